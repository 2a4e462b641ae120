"""How a server and its people have done at the daily card. Whatever grows with a server is read by `survey`."""

from typing import NamedTuple

from bot.days import streak
from bot.rules.cards import SLOTS
from bot.rules.daily import Try
from bot.store.boards import Board
from bot.store.database import Database, Statement

DAILY = Board(
    "daily_results",
    "score IS NOT NULL",
    won=f"CASE WHEN score = {SLOTS} THEN 1 ELSE 0 END",
    merit=("SUM(score)", "-SUM(seconds)"),
    dated_by="day",
    bounds=lambda season: (season.days.start, season.days.stop),
)

_THAT_DAY = "FROM daily_results WHERE guild_id = ? AND day = ? AND score IS NOT NULL"


class Finisher(NamedTuple):
    name: str
    points: int
    seconds: int


class TrySummary(NamedTuple):
    tries: int
    average: float


class DailyResults:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def turnout(self, guild_id: int, day: int) -> TrySummary:
        ((players, points),) = await self._database.survey(f"SELECT COUNT(*), SUM(score) {_THAT_DAY}", guild_id, day)
        return TrySummary(players, points / players if players else 0)

    async def best(self, guild_id: int, day: int, most: int) -> list[Finisher]:
        sql = f"SELECT name, score, seconds {_THAT_DAY} AND score > 0 ORDER BY score DESC, seconds, user_id LIMIT ?"
        return [Finisher(*row) for row in await self._database.survey(sql, guild_id, day, most)]

    async def place(self, guild_id: int, attempt: Try) -> int:
        sql = f"SELECT COUNT(*) {_THAT_DAY} AND (score > ? OR score = ? AND seconds < ?)"
        rows = await self._database.survey(sql, guild_id, attempt.day, attempt.points, attempt.points, attempt.seconds)
        return int(rows[0][0]) + 1

    async def shares_right(self, guild_id: int, attempt: Try, *, two_cards: bool) -> list[float]:
        """For each item, among those here who had the same card. Empty unless someone else did."""
        same_card = f" AND text_only = {attempt.text_only:d}" if two_cards else ""
        rows = await self._database.survey(
            "SELECT marks, COUNT(*) FROM daily_results r JOIN daily_tries t ON t.user_id = r.user_id AND t.day = r.day"
            " WHERE guild_id = ? AND r.day = ? AND language = ? AND marks IS NOT NULL"
            f"{same_card} GROUP BY marks",
            guild_id,
            attempt.day,
            attempt.language,
        )
        players = sum(count for _, count in rows)
        slots = range(SLOTS if players > 1 else 0)
        return [sum(count for marks, count in rows if marks[slot] == "1") / players for slot in slots]

    async def last_day(self, guild_id: int) -> int:
        """0 if the server has never played."""
        rows = await self._database.fetch("SELECT MAX(day) FROM daily_results WHERE guild_id = ?", guild_id)
        return rows[0][0] or 0

    async def server_streak(self, guild_id: int, today: int) -> int:
        played = await self._days("SELECT DISTINCT day FROM daily_results WHERE guild_id = ?", guild_id)
        return streak(played, today, await self._days("SELECT day FROM short_days WHERE guild_id = ?", guild_id))

    async def streak(self, person: int, today: int) -> int:
        """It follows the person from server to server. A short day in any of theirs is excused."""
        played = await self._days("SELECT day FROM daily_tries WHERE user_id = ? AND state <> 'forgotten'", person)
        theirs = "SELECT day FROM short_days WHERE guild_id IN (SELECT guild_id FROM daily_results WHERE user_id = ?)"
        return streak(played, today, await self._days(theirs, person))

    async def record(self, guild_id: int, person: int) -> TrySummary:
        """The cards that they have played here, and their average."""
        sql = "SELECT COUNT(score), SUM(score) FROM daily_results WHERE guild_id = ? AND user_id = ?"
        ((cards, points),) = await self._database.survey(sql, guild_id, person)
        return TrySummary(cards, points / cards if cards else 0)

    async def set_shared(self, guild_id: int, attempt: Try, channel_id: int) -> bool:
        """False if that is where it was last shared."""
        sql = "UPDATE daily_results SET shared_in = ? WHERE user_id = ? AND day = ? AND guild_id = ? AND shared_in <> ?"
        values = [channel_id, attempt.person, attempt.day, guild_id, channel_id]
        return await self._database.write(Statement(sql, values, guard=True))

    async def _days(self, sql: str, owner: int) -> set[int]:
        return {day for (day,) in await self._database.survey(sql, owner)}
