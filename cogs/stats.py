"""`/ilustrado stats` and `/ilustrado forget`."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

import discord
from babel.dates import format_date
from babel.numbers import format_decimal
from discord import app_commands

from bot.days import Period, Season, date_of, last_month, season
from bot.languages import conventions
from bot.rules.actions import Forget
from bot.rules.cards import SUBJECTS
from bot.rules.refusals import RefusedError
from bot.store.boards import HOUSE, TEAMS, Board, Standing
from bot.store.crowds import CROWDS
from bot.store.daily_results import DAILY
from bot.store.results import Record
from bot.ui.cog import GameCog, reply_to
from bot.ui.interactions.commands import localised
from bot.ui.interactions.router import Press
from bot.ui.panels.ids import custom_id
from bot.ui.panels.markup import plain
from bot.ui.panels.screen import GOLD
from bot.ui.panels.widgets import Style, Widget, box, button, divider, rows, text
from bot.ui.text import Text, language_of

BEST_SUBJECTS = 3
_LONGEST_NAME = 44


class Ranking(NamedTuple):
    """How a board is shown. Its title and its line for each person are sentences in the locale files."""

    board: Board
    title: str
    line: str
    size: int = 10
    has_champion: bool = True


RANKINGS = (
    Ranking(TEAMS, "seasons.teams", "seasons.wins_line"),
    Ranking(HOUSE, "stats.house_board", "seasons.wins_line", size=3, has_champion=False),
    Ranking(CROWDS, "crowd.board", "crowd.board_line"),
    Ranking(DAILY, "daily.board", "daily.board_line"),
)
_PERIODS = {period.name.lower(): period for period in Period}


class Stats(GameCog):
    async def cog_load(self) -> None:
        self._one_at_a_time = asyncio.Lock()
        self.add_subcommand("stats", self.stats)
        self.add_subcommand("forget", self.ask_to_forget)
        self.services.router.on(forget=self.forget, season=self.change_season)

    @app_commands.describe(player=localised("option.whose"), period=localised("seasons.option"))
    @app_commands.choices(
        period=[app_commands.Choice(name=localised(f"seasons.{name}"), value=name) for name in _PERIODS]
    )
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None, period: str = "all"
    ) -> None:
        reply, page = reply_to(interaction), await self._page(interaction, player or interaction.user, _PERIODS[period])
        await reply.show(page, public=True) or await reply.show(page)

    async def change_season(self, press: Press) -> None:
        """Whoever presses gets a copy of their own, so that nobody changes what others are reading."""
        reply = press.reply
        page = await self._page(reply.interaction, reply.interaction.user, Period(press.step))
        await (reply.update(page) if reply.on_ephemeral else reply.show(page))

    async def _page(self, interaction: discord.Interaction, person: discord.abc.User, period: Period) -> list[Widget]:
        """A crowd's count and the daily card share the boards' connection, and so wait for one query at most."""
        async with self._one_at_a_time:
            return await self._read_page(interaction, person, period)

    async def _read_page(
        self, interaction: discord.Interaction, person: discord.abc.User, period: Period
    ) -> list[Widget]:
        store, guild_id, now = self.services.store, interaction.guild_id or 0, self.table.now()
        say, calendar = Text(language_of(interaction.locale)), await store.calendars.of(guild_id)
        parts = [text(f"{say('stats.leaderboard')} · {say(f'seasons.{period.name.lower()}')}")]
        for ranking in RANKINGS:
            standings = await store.boards.top(ranking.board, guild_id, ranking.size, season(period, calendar, now))
            lines = _lines(say, ranking, standings)
            if not lines and ranking.board is TEAMS:
                lines = [say("stats.empty" if period == Period.ALL else "seasons.empty")]
            if ranking.has_champion:
                lines += await self._champions(say, ranking.board, guild_id, last_month(calendar, now))
            if lines:
                parts.append(text(say(ranking.title), *lines))
        periods = [
            button(custom_id("season", 0, int(each)), say(f"seasons.{name}"), disabled=each == period)
            for name, each in _PERIODS.items()
        ]
        record = _record(say, await store.results.record(guild_id, person.id))
        if (crowds := await store.crowds.record(guild_id, person.id)).games:
            record.append(say("crowd.record", totals=_totals(say, crowds, "crowd.board_line")))
        record += await self._daily_record(say, guild_id, person.id, calendar.today(now))
        title = say("stats.record", name=plain(person.display_name))
        return box([*parts, *rows(periods), divider(), text(title, *record or [say("stats.no_games")])], GOLD)

    async def _daily_record(self, say: Text, guild_id: int, person: int, today: int) -> list[str]:
        results = self.services.store.daily_results
        if not (record := await results.record(guild_id, person)).tries:
            return []
        average = format_decimal(record.average, "0.#", conventions(say.language))
        streak = await results.streak(person, today)
        line = say("daily.record", count=record.tries, average=average)
        return [line, say("daily.streak", count=streak) if streak else ""]

    async def _champions(self, say: Text, board: Board, guild_id: int, month: Season) -> list[str]:
        names = [
            f"**{plain(name, _LONGEST_NAME)}**"
            for name in await self.services.store.boards.champions(board, guild_id, month)
        ]
        when = format_date(date_of(month.days.start), "LLLL", conventions(say.language))
        return [say("seasons.champion", count=len(names), month=when, names=say.join(names))] if names else []

    async def ask_to_forget(self, interaction: discord.Interaction) -> None:
        say = Text(language_of(interaction.locale))
        confirm = button(custom_id("forget"), say("forget.confirm"), Style.BAD)
        await reply_to(interaction).show(box([text(say("forget.ask")), *rows([confirm])]))

    async def forget(self, press: Press) -> None:
        store, person = self.services.store, press.actor.id
        for guild_id in await store.friends.forget(person, self.table.now()):
            await self.services.restock(guild_id)
        # First, or a reveal could put the name back in a top ten.
        await store.crowds.forget(person)
        await store.open_cards.forget(person)
        for game_id in await store.games.mentioning(person):
            with suppress(RefusedError):
                await self.table.act(game_id, Forget(person))
        await store.results.forget(person)
        await store.tries.forget(person, self.table.now())
        await store.reports.forget(person)
        self.services.client.dispatch("forgotten")
        await press.reply.update(box([text(Text(language_of(press.reply.interaction.locale))("forget.done"))]))


def _lines(say: Text, ranking: Ranking, standings: list[Standing]) -> list[str]:
    return [
        f"`{place}` **{plain(row.name, _LONGEST_NAME)}** · {_totals(say, row, ranking.line)}"
        for place, row in enumerate(standings, start=1)
    ]


def _totals(say: Text, row: Standing, line: str) -> str:
    return say(
        line,
        wins=say("stats.wins", count=row.wins),
        any_wins=f" · {say('stats.wins', count=row.wins)}" if row.wins else "",
        games=say("stats.games", count=row.games),
        points=say("seasons.points", count=row.points),
        days=say("seasons.days", count=row.games),
    )


def _record(say: Text, record: Record) -> list[str]:
    if not record.games and not record.house_games:
        return []
    best = [
        f"{say(f'subject.{subject}')} {round(100 * record.right[subject] / record.asked[subject])}%"
        for subject in record.best_subjects(len(record.right))
        if subject in SUBJECTS
    ]
    return [
        f"{say('stats.games', count=record.games)} · {say('stats.wins', count=record.wins)}" if record.games else "",
        say("stats.duels", won=record.duels_won, played=record.duels) if record.duels else "",
        say("stats.house", won=record.house_wins, played=record.house_games) if record.house_games else "",
        say("stats.best", subjects=", ".join(best[:BEST_SUBJECTS])) if best else "",
    ]
