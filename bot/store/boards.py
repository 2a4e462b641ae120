"""Leaderboards, for a season or for all time. Each kind of play has a `Board` that says where its results are."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.days import Season
from bot.store.database import Database, Row

_DISCORD_EPOCH = 1_420_070_400
_MOST_CHAMPIONS = 8


class Standing(NamedTuple):
    name: str
    wins: int
    games: int
    points: int


def game_ids(season: Season) -> tuple[int, int]:
    """A game's id is that of the interaction that opened it, and Discord's ids begin with their time."""
    first, end = (season.calendar.moment(day) - _DISCORD_EPOCH for day in (season.days.start, season.days.stop))
    return int(first * 1000) << 22, int(end * 1000) << 22


@dataclass(frozen=True)
class Board:
    """Pieces of SQL. The table has `guild_id`, `user_id`, `name` and `score`, and should have a covering index."""

    table: str
    counted: str
    """Which of its rows are this board's."""
    won: str = "won"
    merit: tuple[str, str] = ("SUM(won)", "SUM(score)")
    """What ranks people, and what breaks a tie. More is better."""
    dated_by: str = "game_id"
    bounds: Callable[[Season], tuple[int, int]] = game_ids
    """A season's first value of that column, and the first that is past it."""


TEAMS = Board("results", "against_house = 0")
HOUSE = replace(TEAMS, counted="against_house = 1")


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def top(self, board: Board, guild_id: int, most: int, season: Season | None = None) -> list[Standing]:
        return [Standing(*row[:4]) for row in await self._ranked(board, guild_id, most, season)]

    async def champions(self, board: Board, guild_id: int, season: Season) -> list[str]:
        """Team-mates who always play together are level, and share the title."""
        rows = await self._ranked(board, guild_id, _MOST_CHAMPIONS, season)
        return [row[0] for row in rows if row[4] and row[4:] == rows[0][4:]]

    async def _ranked(self, board: Board, guild_id: int, most: int, season: Season | None) -> list[Row]:
        within = f" AND {board.dated_by} >= ? AND {board.dated_by} < ?" if season else ""
        order = "ORDER BY merit DESC, tie_break DESC, user_id"
        return await self._database.survey(
            f"SELECT (SELECT name FROM {board.table} latest WHERE guild_id = ? AND latest.user_id = best.user_id"
            f" ORDER BY {board.dated_by} DESC LIMIT 1), wins, games, points, merit, tie_break"
            f" FROM (SELECT user_id, SUM({board.won}) AS wins, COUNT(*) AS games, SUM(score) AS points,"
            f" {board.merit[0]} AS merit, {board.merit[1]} AS tie_break FROM {board.table}"
            f" WHERE guild_id = ? AND {board.counted}{within} GROUP BY user_id {order} LIMIT ?) best {order}",
            guild_id,
            guild_id,
            *(board.bounds(season) if season else ()),
            most,
        )
