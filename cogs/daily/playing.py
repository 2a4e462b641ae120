"""`/ilustrado daily`: the cover, the pad, the result and sharing it."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.days import earliest_day_ends
from bot.languages import LANGUAGES, Language
from bot.rules.daily import Try
from bot.rules.open_card import OpenCard, OpenSheet
from bot.rules.refusals import RefusedError, Why
from bot.table.daily import Daily
from bot.ui.cog import reply_to
from bot.ui.interactions.commands import LANGUAGE_CHOICES, localised
from bot.ui.interactions.explain import TellError
from bot.ui.interactions.reply import Reply, no_files
from bot.ui.interactions.router import Press
from bot.ui.open_pads import OpenPadCog
from bot.ui.panels.open_pad import pad_picture
from bot.ui.panels.widgets import box, text
from bot.ui.services import Services
from bot.ui.text import Text, language_of
from bot.ui.wire.failures import AUTOMOD
from cogs.daily import screens


class DailyCard(OpenPadCog):
    """In its buttons' ids the step is the day."""

    prefix = "daily"
    done_is_final = True

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._store = services.store
        self._daily = Daily(services.store, services.open_cards, services.new_seed, self.table.now)
        self._pads: dict[tuple[int, int], Reply] = {}
        """The latest pad of each running try, which turns into its result when time is up."""

    async def cog_load(self) -> None:
        await super().cog_load()
        self.add_subcommand("daily", self.daily)
        self.services.router.on(daily=self.open, daily_start=self.start, daily_share=self.share)

    @app_commands.describe(language=localised("daily.language"))
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def daily(self, interaction: discord.Interaction, language: str | None = None) -> None:
        reply, defaults = reply_to(interaction), await self._store.guilds.defaults(interaction.guild_id or 0)
        spoken = language_of(language or defaults.get("language") or interaction.locale)
        await self._open(Press(reply, reply.actor, 0, 0, (), {}), spoken)

    async def open(self, press: Press) -> None:
        """Only the cover's own buttons say whether it is text only."""
        language, *text_only = press.args
        await self._open(press, LANGUAGES[language], *map(bool, text_only))

    async def _open(self, press: Press, language: Language, text_only: bool | None = None) -> None:
        today, results = await self._today(press.reply), self._store.daily_results
        if attempt := await self._daily.current(press.actor.id, today):
            await self._resume(press, attempt)
            return
        streak, turnout = await results.streak(press.actor.id, today), await results.turnout(_guild(press.reply), today)
        if text_only is None:
            text_only = bool((await self._store.guilds.defaults(_guild(press.reply))).get("text_only"))
        await self.replace_pad(press, screens.cover(Text(language), today, streak, turnout.tries, text_only=text_only))

    async def start(self, press: Press) -> None:
        today, language, text_only = await self._today(press.reply), LANGUAGES[press.args[0]], bool(press.args[1])
        if (attempt := await self._daily.current(press.actor.id, today)) is None:
            # Drawn first, so that drawing takes none of the player's time.
            card = await self._daily.card(language, today, text_only=text_only)
            await self.services.gallery.files(0, [pad_picture(Text(language), card.face)])
            attempt = await self._daily.begin(press.actor.id, today, language, text_only=text_only)
        await self._resume(press, attempt)

    async def _resume(self, press: Press, attempt: Try) -> None:
        if attempt.state == "running":
            self._finish_when_due(attempt)
        if attempt.state != "forgotten":
            await self._daily.count_in(_guild(press.reply), press.actor, attempt)
        if self._daily.takes_answers(attempt):
            card = await self._daily.open_card(attempt)
            sheet = await self.services.open_cards.open(card, press.actor)
            if not sheet.done:
                await self.show_pad(replace(press, step=attempt.day), card, sheet)
                return
        await self._show_result(press.reply, attempt)

    async def card_for(self, press: Press) -> OpenCard:
        attempt = await self._daily.find(press.actor.id, press.step)
        if attempt.state == "forgotten":
            raise RefusedError(Why.PAD_GONE)
        card = await self._daily.open_card(attempt)
        if not self._daily.takes_answers(attempt):
            raise RefusedError(Why.TIME_UP)
        return card

    def heading(self, press: Press, card: OpenCard) -> str:
        return f"-# {screens.title(Text(card.options.language), press.step)}"

    async def show_pad(self, press: Press, card: OpenCard, sheet: OpenSheet, note: str = "") -> None:
        self._pads[press.actor.id, press.step] = press.reply
        await super().show_pad(press, card, sheet, note)

    async def after_done(self, press: Press, card: OpenCard) -> None:
        await self._show_result(press.reply, await self._daily.find(press.actor.id, press.step))

    async def closed(self, press: Press, refusal: RefusedError) -> None:
        attempt = await self._store.tries.get(press.actor.id, press.step)
        if attempt is None or refusal.why != Why.TIME_UP:
            await super().closed(press, refusal)
            return
        note = Text(attempt.language)("daily.too_late") if press.fields else ""
        await self._show_result(press.reply, attempt, note)

    async def _show_result(self, reply: Reply, attempt: Try, note: str = "", *, in_place: bool = False) -> None:
        """A try that hasn't been marked is marked now."""
        attempt, guild_id = await self._daily.finish(attempt), _guild(reply)
        self._pads.pop((attempt.person, attempt.day), None)
        next_card = (await self._store.calendars.of(guild_id)).day_ends(self.table.now())
        show = reply.update if in_place or reply.on_ephemeral else reply.show
        if attempt.state == "forgotten":
            say = Text(language_of(reply.interaction.locale))
            await show(box([text(say("daily.forgotten"), screens.next_one(say, next_card))]), no_files)
            return
        card, here = await self._daily.open_card(attempt), await self._so_far(guild_id, attempt)
        sheet = await self._store.open_cards.sheet(card.key, attempt.person)
        streak = await self._store.daily_results.streak(attempt.person, attempt.day)
        files = partial(self.services.gallery.files, 0, [screens.answers_picture(Text(attempt.language), card.card)])
        page = partial(screens.result, attempt, card.card, streak, next_card, note)
        if not await show(page(sheet.answers if sheet else (), here), files) and reply.refusal in AUTOMOD:
            await show(page((), here._replace(best=())), files)

    async def _so_far(self, guild_id: int, attempt: Try) -> screens.SoFar:
        results, two_cards = self._store.daily_results, await self._daily.has_pictures(attempt.language, attempt.day)
        return screens.SoFar(
            await results.turnout(guild_id, attempt.day),
            await results.best(guild_id, attempt.day, len(screens.MEDALS)),
            await results.place(guild_id, attempt),
            await results.shares_right(guild_id, attempt, two_cards=two_cards),
        )

    async def share(self, press: Press) -> None:
        """Only where the person could have written it themselves, and once."""
        reply, results, guild_id = press.reply, self._store.daily_results, _guild(press.reply)
        attempt = await self._store.tries.get(press.actor.id, press.step)
        if attempt is None or attempt.state != "marked":
            raise TellError("daily.nothing_to_share")
        say, streak = Text(attempt.language), await results.streak(attempt.person, attempt.day)
        if _may_write_here(reply.interaction):
            if not await results.set_shared(guild_id, attempt, reply.interaction.channel_id or 0):
                await reply.private(say("daily.already_shared"))
                return
            if await reply.show(screens.shared(press.actor.name, attempt, streak), public=True):
                return
            await results.set_shared(guild_id, attempt, 0)
        await reply.private(f"{say('daily.share_elsewhere')}\n{screens.grid(attempt, streak)}")

    @commands.Cog.listener()
    async def on_took_over(self) -> None:
        self.table.chores.now("daily tries", self._pick_up_tries)
        await self.on_forgotten()

    @commands.Cog.listener()
    async def on_forgotten(self) -> None:
        self.table.chores.now("forgotten tries", self._erase_forgotten)

    async def _pick_up_tries(self) -> None:
        for attempt in await self._store.tries.running():
            self._finish_when_due(attempt)

    def _finish_when_due(self, attempt: Try) -> None:
        name, chore = ("daily try", attempt.person, attempt.day), partial(self._time_up, attempt.person, attempt.day)
        if (wait := attempt.closes - self.table.now()) > 0:
            self.table.chores.later(name, wait, chore)
        else:
            self.table.chores.now(name, chore)

    async def _time_up(self, person: int, day: int) -> None:
        pad = self._pads.pop((person, day), None)
        attempt = await self._daily.finish(await self._daily.find(person, day))
        if pad:
            await self._show_result(pad, attempt, in_place=True)

    async def _erase_forgotten(self) -> None:
        now = self.table.now()
        if await self._store.tries.erase_forgotten(now):
            self.table.chores.later("forgotten tries", earliest_day_ends(now) - now, self._erase_forgotten)

    async def _today(self, reply: Reply) -> int:
        return (await self._store.calendars.of(_guild(reply))).today(self.table.now())


def _guild(reply: Reply) -> int:
    return reply.interaction.guild_id or 0


def _may_write_here(interaction: discord.Interaction) -> bool:
    granted, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    return granted.administrator or (granted.send_messages_in_threads if in_thread else granted.send_messages)
