"""Settings: a lobby's two forms, and a server's defaults for new games."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.library.bundled import countries_with_cards
from bot.library.friends.cards import Policy
from bot.rules.actions import Configure
from bot.rules.cards import COUNTRIES, LANGUAGES, SUBJECTS
from bot.rules.engine import apply
from bot.rules.game import Game
from bot.rules.lobby import occupied
from bot.rules.options import MAX_SECONDS, MIN_SECONDS, Options
from bot.rules.stages import RULEBOOK
from bot.store.controls import Limits
from bot.ui.cog import GameCog, reply_to
from bot.ui.day_settings import DAY_OPTIONS, change_days, day_changes, day_lines, suggest_zones
from bot.ui.interactions import access
from bot.ui.interactions.commands import COUNTRY_CHOICES, LANGUAGE_CHOICES, localised
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.forms import changed, form_id
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import Press
from bot.ui.panels.markup import cleaned
from bot.ui.panels.teams import team_label
from bot.ui.panels.widgets import Form, Widget, checkboxes, field, line_input, option, select
from bot.ui.text import Text, language_of, name_of

_HOUSE_RULES = ("pencil", "duel_minimum", "duels_at_once")
_SETTINGS = (*_HOUSE_RULES, "seconds", "language", "starting_team")
_CARD_SETTINGS = ("left_out", "text_only", "bundled", "decks", "easy", "countries")
_SERVER_OPTIONS = ("language", "seconds", *_HOUSE_RULES, "text_only", "add_country", "remove_country", "reset")
_YOUNGEST = "youngest"
_OURS = "bundled"
_POLICY_CHOICES = [app_commands.Choice(name=localised(f"friends.policy.{each}"), value=each.value) for each in Policy]


class SettingsForms(GameCog):
    async def cog_load(self) -> None:
        self.add_subcommand("settings", self.server_defaults)
        self.services.router.on(
            settings=self.ask_settings,
            set_settings=self.set_settings,
            cards=self.ask_cards,
            set_cards=self.set_cards,
        )

    async def ask_settings(self, press: Press) -> None:
        game = await self._configurable(press)
        options, say = game.options, Text(game.options.language)
        languages = [option(code, name_of(code), chosen=code == options.language) for code in LANGUAGES]
        teams = [option(t.id, team_label(say, t.id), chosen=t.id == options.starting_team) for t in occupied(game)]
        youngest = option(_YOUNGEST, say("setting.youngest"), chosen=not any(team["default"] for team in teams))
        rounds = [option(kind, say(f"{kind}.name"), chosen=kind in game.rounds) for kind in RULEBOOK]
        seconds_hint = say("setting.seconds_hint", least=MIN_SECONDS, most=MAX_SECONDS)
        fields = [
            field(say("setting.seconds"), line_input("seconds", str(options.seconds), 5), seconds_hint),
            field(say("setting.language"), select("language", languages, least=0)),
            field(say("setting.starting_team"), select("starting_team", [youngest, *teams], least=0)),
            field(say("setting.house_rules"), checkboxes("rules", _switches(say, options, _HOUSE_RULES))),
            field(say("setting.rounds"), checkboxes("rounds", rounds)),
        ]
        shown = options.but(starting_team=None if youngest["default"] else options.starting_team)
        address = form_id(
            press, "set_settings", opened_with=[*(getattr(shown, name) for name in _SETTINGS), _in_order(game.rounds)]
        )
        await press.reply.form(Form(address, say("lobby.settings"), fields))

    async def set_settings(self, press: Press) -> None:
        fields = press.fields
        sent: dict[str, object] = {name: name in fields.get("rules", ()) for name in _HOUSE_RULES}
        if typed := "".join(fields.get("seconds", ())).strip().removesuffix("s").strip():
            if not typed.isdecimal() or not MIN_SECONDS <= int(typed) <= MAX_SECONDS:
                raise TellError("error.seconds", least=MIN_SECONDS, most=MAX_SECONDS)
            sent["seconds"] = int(typed)
        for language in fields.get("language", ()):
            sent["language"] = language
        for team in fields.get("starting_team", ()):
            sent["starting_team"] = None if team == _YOUNGEST else int(team)
        rounds = _in_order(fields.get("rounds", ()))
        touched = changed(press, {name: sent.get(name) for name in _SETTINGS} | {"rounds": rounds})
        changes = {name: value for name, value in touched.items() if name in sent}
        await self._configure(press, changes, rounds if "rounds" in touched else None)

    async def ask_cards(self, press: Press) -> None:
        game = await self._configurable(press)
        options, say = game.options, Text(game.options.language)
        subjects = [option(name, say(f"subject.{name}"), chosen=name in options.left_out) for name in SUBJECTS]
        fields = [
            field(say("setting.left_out"), select("left_out", subjects, least=0, most=len(subjects))),
            _country_field(say, options),
            field(say("setting.difficulty"), checkboxes("difficulty", _switches(say, options, ["easy"]))),
            field(say("setting.access"), checkboxes("access", _switches(say, options, ["text_only"]))),
        ]
        if own := await access.playable_decks(press.reply.interaction, self.services.store):
            decks = [option(_OURS, say("setting.our_deck"), chosen=options.bundled)]
            for deck in own:
                size = say("setting.deck_size", blue=deck.blue, pink=deck.pink)
                decks.append(option(deck.id, cleaned(deck.name), chosen=deck.id in options.decks, hint=size))
            fields.insert(0, field(say("setting.decks"), select("decks", decks, least=0, most=len(decks))))
        address = form_id(press, "set_cards", opened_with=[getattr(options, name) for name in _CARD_SETTINGS])
        await press.reply.form(Form(address, say("lobby.cards"), fields))

    async def set_cards(self, press: Press) -> None:
        fields = press.fields
        decks = fields.get("decks") or [_OURS]
        sent = {
            "left_out": tuple(name for name in SUBJECTS if name in fields.get("left_out", ())),
            "text_only": "text_only" in fields.get("access", ()),
            "easy": "easy" in fields.get("difficulty", ()),
            "countries": tuple(code for code in COUNTRIES if code in fields.get("countries", ())),
            "bundled": _OURS in decks,
            "decks": tuple(sorted(int(deck) for deck in decks if deck != _OURS)),
        }
        changes = changed(press, {name: sent[name] for name in _CARD_SETTINGS})
        await self._configure(press, changes | {"top_up": False} if changes else {})

    async def _configurable(self, press: Press) -> Game:
        """The game, if this person may change its settings: nobody should fill in a form in vain."""
        game = await self.table.find(press.game_id)
        apply(game, Configure(press.actor, {}), self.table.now())
        return game

    async def _configure(self, press: Press, changes: dict[str, object], rounds: tuple[str, ...] | None = None) -> None:
        game = apply(await self.table.find(press.game_id), Configure(press.actor, changes), self.table.now())
        supply = await self.services.dealer.supply(game.guild_id, game.options)
        await self.play(press, Configure(press.actor, changes, supply, rounds))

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
            **{name: say("yes" if getattr(options, name) else "no") for name in (*_HOUSE_RULES, "text_only")},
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


def _in_order(rounds: Sequence[str]) -> tuple[str, ...]:
    return tuple(kind for kind in RULEBOOK if kind in rounds)


def _switches(say: Text, options: Options, names: Sequence[str]) -> list[Widget]:
    return [
        option(name, say(f"setting.{name}"), chosen=getattr(options, name), hint=say(f"option.{name}"))
        for name in names
    ]


def _country_field(say: Text, options: Options) -> Widget:
    """A country that is already chosen is offered even if it has no cards in this language, so that it stays chosen."""
    offered = sorted({*countries_with_cards(options.language), *options.countries}, key=say.country)
    countries = [option(code, say.country(code), chosen=code in options.countries) for code in offered]
    control = select("countries", countries, least=0, most=len(countries))
    return field(say("setting.countries"), control, say("setting.countries_hint"))
