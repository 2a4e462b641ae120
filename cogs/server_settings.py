"""`/ilustrado settings`: a server's defaults for new games, and who may do what there."""

import discord
from discord import app_commands

from bot.library.friends.cards import Policy
from bot.rules.cards import COUNTRIES
from bot.rules.options import HOUSE_RULES, MAX_SECONDS, MIN_SECONDS, Options
from bot.store.controls import Limits
from bot.ui.cog import GameCog, reply_to
from bot.ui.day_settings import DAY_OPTIONS, change_days, day_changes, day_lines, suggest_zones
from bot.ui.interactions import access
from bot.ui.interactions.commands import COUNTRY_CHOICES, LANGUAGE_CHOICES, localised
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.reply import Reply
from bot.ui.text import Text, language_of, name_of

_SERVER_OPTIONS = ("language", "seconds", *HOUSE_RULES, "text_only", "add_country", "remove_country", "reset")
_POLICY_CHOICES = [app_commands.Choice(name=localised(f"friends.policy.{each}"), value=each.value) for each in Policy]


class ServerSettings(GameCog):
    async def cog_load(self) -> None:
        self.add_subcommand("settings", self.server_defaults)

    @app_commands.describe(**{name: localised(f"option.{name}") for name in _SERVER_OPTIONS})
    @app_commands.describe(**{name: localised(f"days.{name}") for name in DAY_OPTIONS})
    @app_commands.autocomplete(timezone=suggest_zones)
    @app_commands.describe(role=localised("controls.role_option"), channel=localised("controls.channel_option"))
    @app_commands.choices(language=LANGUAGE_CHOICES, add_country=COUNTRY_CHOICES, remove_country=COUNTRY_CHOICES)
    @app_commands.describe(friends_cards=localised("option.friends_cards"))
    @app_commands.choices(friends_cards=_POLICY_CHOICES)
    async def server_defaults(
        self,
        interaction: discord.Interaction,
        language: str | None = None,
        seconds: app_commands.Range[int, MIN_SECONDS, MAX_SECONDS] | None = None,
        pencil: bool | None = None,
        duel_minimum: bool | None = None,
        text_only: bool | None = None,
        add_country: str | None = None,
        remove_country: str | None = None,
        timezone: str | None = None,
        morning_post: bool | None = None,
        morning_channel: discord.TextChannel | None = None,
        friends_cards: str | None = None,
        duels_at_once: bool | None = None,
        role: discord.Role | None = None,
        channel: discord.TextChannel | discord.VoiceChannel | discord.ForumChannel | None = None,
        reset: bool = False,
    ) -> None:
        reply, guilds, guild_id = reply_to(interaction), self.services.store.guilds, interaction.guild_id or 0
        asked = {
            "language": language,
            "seconds": seconds,
            "pencil": pencil,
            "duel_minimum": duel_minimum,
            "text_only": text_only,
            "duels_at_once": duels_at_once,
        }
        changes: dict[str, object] = {name: value for name, value in asked.items() if value is not None}
        days = await day_changes(interaction, timezone, morning_channel, morning_post, reset=reset)
        defaults = {} if reset else await guilds.defaults(guild_id)
        if add_country or remove_country:
            chosen = {*defaults.get("countries", ()), add_country} - {remove_country}
            changes["countries"] = [code for code in COUNTRIES if code in chosen]
        defaults |= changes
        controls = self.services.store.controls
        limits = access.changed_limits(
            interaction, Limits() if reset else await controls.limits(guild_id), role, channel
        )
        if changes or reset or role or channel:
            if not reply.actor.manager:
                raise TellError("error.managers_only")
            await guilds.set_defaults(guild_id, defaults)
            await controls.set_limits(guild_id, limits)
        await change_days(self.services, interaction, days)
        policy = await self._friends_policy(reply, guild_id, friends_cards)
        say, options = Text(language_of(interaction.locale)), Options.model_validate(defaults)
        lines = {
            "language": name_of(options.language) if "language" in defaults else say("defaults.hosts_language"),
            "seconds": options.seconds,
            **{name: say("yes" if getattr(options, name) else "no") for name in (*HOUSE_RULES, "text_only")},
            "countries": say.countries(options.countries) or say("defaults.no_countries"),
            "friends_cards": say(f"friends.policy.{policy}"),
        }
        listed = [f"- {say(f'setting.{name}')}: **{value}**" for name, value in lines.items()]
        listed += access.limit_lines(say, limits)
        listed += [say("defaults.rematch"), *await day_lines(self.services, guild_id, say)]
        await reply.private("\n".join([say("defaults.title"), *listed, say("defaults.how")]))

    async def _friends_policy(self, reply: Reply, guild_id: int, asked: str | None) -> Policy:
        """`reset` leaves it alone, so that cards that were turned off don't come back by accident."""
        if asked:
            if not reply.actor.manager:
                raise TellError("error.managers_only")
            await self.services.store.friends.set_policy(guild_id, Policy(asked))
            await self.services.restock(guild_id)
        return await self.services.store.friends.policy(guild_id)
