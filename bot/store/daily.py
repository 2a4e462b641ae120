"""Each day's card, and each person's try at it."""

import asyncio
from collections.abc import Sequence

from bot.days import earliest_day
from bot.languages import FALLBACK
from bot.library.daily import Past, past_of
from bot.rules.cards import DealtCard, Language
from bot.rules.daily import Try
from bot.store.database import Database, Row, Statement
from bot.store.guilds import known_guild

_PAGE = 500

_TRIES = "SELECT user_id, day, state, language, started_at, marks, seconds, text_only FROM daily_tries WHERE "


class DailyCards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, language: Language, day: int, *, stands_in: bool = False) -> DealtCard | None:
        sql = "SELECT card FROM daily_cards WHERE language = ? AND day = ? AND stands_in = ?"
        rows = await self._database.fetch(sql, language, day, int(stands_in))
        return DealtCard.model_validate_json(rows[0][0]) if rows else None

    async def history(self, language: Language, *, with_stand_ins: bool) -> list[Past]:
        sql = "SELECT day, card FROM daily_cards WHERE language = ? AND stands_in <= ?"
        rows = await self._database.survey(sql, language, int(with_stand_ins))
        return await asyncio.to_thread(
            lambda: [past_of(day, DealtCard.model_validate_json(card)) for day, card in rows]
        )

    async def fix(self, language: Language, day: int, card: DealtCard, *, stands_in: bool) -> None:
        """Unless that day already has one."""
        sql = "INSERT INTO daily_cards VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
        row = [language, day, int(stands_in), card.model_dump_json(exclude_defaults=True)]
        await self._database.write(Statement(sql, row))


class Tries:
    """Every write here can be repeated, and none undoes `forget`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, person: int, day: int) -> Try | None:
        rows = await self._database.fetch(_TRIES + "user_id = ? AND day = ?", person, day)
        return _try(rows[0]) if rows else None

    async def running(self, person: int | None = None) -> list[Try]:
        whose, values = ("", []) if person is None else (" AND user_id = ?", [person])
        return [_try(row) for row in await self._database.fetch(f"{_TRIES}state = 'running'{whose}", *values)]

    async def begin(self, person: int, day: int, language: Language, now: float, *, text_only: bool) -> None:
        """Unless they have already had that day's."""
        sql = (
            "INSERT INTO daily_tries (user_id, day, state, language, text_only, started_at)"
            " VALUES (?, ?, 'running', ?, ?, ?) ON CONFLICT DO NOTHING"
        )
        await self._database.write(Statement(sql, [person, day, language, int(text_only), now]))

    async def count_in(self, guild_id: int, name: str, attempt: Try, seen: Sequence[str], now: float) -> None:
        """Make it one of this server's results, and its card one that the server has seen."""
        await self._database.write(
            Statement(
                "INSERT INTO daily_results (user_id, day, guild_id, name, score, seconds)"
                " SELECT user_id, day, CAST(? AS BIGINT), CAST(? AS TEXT), score, seconds FROM daily_tries"
                " WHERE user_id = ? AND day = ? AND state <> 'forgotten' ON CONFLICT DO NOTHING",
                [guild_id, name, attempt.person, attempt.day],
                guard=True,
            ),
            known_guild(guild_id),
            Statement(
                "INSERT INTO seen VALUES (?, ?, ?)"
                " ON CONFLICT (guild_id, item) DO UPDATE SET seen_at = excluded.seen_at",
                [(guild_id, key, now) for key in seen],
                many=True,
            ),
        )

    async def mark(self, attempt: Try) -> None:
        """Unless it has been marked."""
        marks = "".join("01"[mark] for mark in attempt.marks)
        values = [attempt.points, attempt.seconds, attempt.person, attempt.day]
        result = "score = ?, seconds = ? WHERE user_id = ? AND day = ?"
        await self._database.write(
            Statement(
                f"UPDATE daily_tries SET state = 'marked', marks = ?, {result} AND state = 'running'",
                [marks, *values],
                guard=True,
            ),
            Statement(f"UPDATE daily_results SET {result}", values),
        )

    async def forget(self, person: int, now: float) -> None:
        """All but the fact of a try on a date that can still be played somewhere."""
        await self._database.write(
            Statement("DELETE FROM daily_results WHERE user_id = ?", [person]),
            Statement("DELETE FROM daily_tries WHERE user_id = ? AND day < ?", [person, earliest_day(now)]),
            Statement(
                "UPDATE daily_tries SET state = 'forgotten', language = NULL, started_at = NULL, marks = NULL,"
                " text_only = NULL, score = NULL, seconds = NULL WHERE user_id = ?",
                [person],
            ),
        )

    async def erase_forgotten(self, now: float) -> bool:
        """Those whose date has ended everywhere. True if others remain."""
        forgotten = "FROM daily_tries WHERE state = 'forgotten'"
        ((first, last),) = await self._database.fetch(f"SELECT MIN(day), MAX(day) {forgotten}")
        if first is not None and first < earliest_day(now):
            await self._database.write(Statement(f"DELETE {forgotten} AND day < ?", [earliest_day(now)]))
        return last is not None and last >= earliest_day(now)

    async def purge(self, now: float) -> None:
        """Tries that count in no server any more."""
        stray = await self._database.survey(
            "SELECT user_id, day FROM daily_tries t WHERE day < ? AND NOT EXISTS"
            " (SELECT 1 FROM daily_results r WHERE r.user_id = t.user_id AND r.day = t.day)",
            earliest_day(now),
        )
        for first in range(0, len(stray), _PAGE):
            sql = "DELETE FROM daily_tries WHERE user_id = ? AND day = ?"
            await self._database.write(Statement(sql, stray[first : first + _PAGE], many=True))


def _try(row: Row) -> Try:
    person, day, state, language, started_at, marks, seconds, text_only = row
    marked = tuple(mark == "1" for mark in marks or "")
    return Try(person, day, state, language or FALLBACK, started_at or 0, marked, seconds or 0, bool(text_only))
