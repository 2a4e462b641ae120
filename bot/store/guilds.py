"""What is remembered about a server: its defaults, the cards it has seen, its lessons, and its leaving."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from bot.store.database import Database, Statement, marks
from bot.store.deck_sweep import sweep
from bot.store.friends_sweep import friends_leftovers
from bot.store.open_cards import purge_open_cards
from bot.store.reports import purge_reports

DAYS_KEPT_AFTER_LEAVING = 30
DAYS_A_LAST_GAME_IS_KEPT = 365
_GUILD_TABLES = (
    "games",
    "seen",
    "lessons",
    "results",
    "crowd_results",
    "controls",
    "reserved_decks",
    "calendars",
    "short_days",
    "daily_results",
    "mornings",
    "decks",
    "deck_cards",
    "deck_answers",
    "pictures",
    "friends_policies",
    "friends_cards",
    "friends_pictures",
    "friends_shown",
    "guilds",
)


def known_guild(guild_id: int) -> Statement:
    """Goes with a server's first rows in any table: only a server that is known is erased after it leaves."""
    return Statement("INSERT INTO guilds (guild_id) VALUES (?) ON CONFLICT DO NOTHING", [guild_id])


class Guilds:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def defaults(self, guild_id: int) -> dict[str, Any]:
        rows = await self._database.fetch("SELECT defaults FROM guilds WHERE guild_id = ?", guild_id)
        return dict(json.loads(rows[0][0])) if rows else {}

    async def set_defaults(self, guild_id: int, defaults: dict[str, Any]) -> None:
        await self._database.write(
            Statement(
                "INSERT INTO guilds (guild_id, defaults) VALUES (?, ?)"
                " ON CONFLICT (guild_id) DO UPDATE SET defaults = excluded.defaults",
                [guild_id, json.dumps(defaults)],
            )
        )

    async def seen(self, guild_id: int) -> dict[str, float]:
        rows = await self._database.fetch("SELECT item, seen_at FROM seen WHERE guild_id = ?", guild_id)
        return dict(rows)

    async def lessons(self, guild_id: int, items: Sequence[str]) -> list[tuple[str, str]]:
        sql = f"SELECT item, guess FROM lessons WHERE guild_id = ? AND item IN ({marks(items)}) ORDER BY 1, 2"
        return [(item, guess) for item, guess in await self._database.fetch(sql, guild_id, *items)]

    async def note_presence(self, present: Collection[int], now: float) -> None:
        """Start the countdown for servers that the bot is no longer in, and stop it for those it is back in."""
        rows = await self._database.fetch("SELECT guild_id, left_at FROM guilds")
        changes = [
            (None if guild_id in present else now, guild_id)
            for guild_id, left_at in rows
            if (guild_id in present) != (left_at is None)
        ]
        if changes:
            await self._database.write(
                Statement("UPDATE guilds SET left_at = ? WHERE guild_id = ?", changes, many=True)
            )

    async def set_left(self, guild_id: int, left_at: float | None) -> None:
        await self._database.write(Statement("UPDATE guilds SET left_at = ? WHERE guild_id = ?", [left_at, guild_id]))

    async def purge(self, now: float) -> None:
        long_ago = now - DAYS_KEPT_AFTER_LEAVING * 86400
        last_year = now - DAYS_A_LAST_GAME_IS_KEPT * 86400
        gone = "guild_id IN (SELECT guild_id FROM guilds WHERE left_at <= ?)"
        await self._database.write(
            *(Statement(f"DELETE FROM {table} WHERE {gone}", [long_ago]) for table in _GUILD_TABLES),
            Statement("DELETE FROM games WHERE state = 'unreadable' AND saved_at <= ?", [long_ago]),
            Statement("DELETE FROM games WHERE state = 'over' AND saved_at <= ?", [last_year]),
            Statement("DELETE FROM ledgers WHERE game_id NOT IN (SELECT id FROM games)"),
            *friends_leftovers(now),
        )
        await purge_reports(self._database, now)
        await purge_open_cards(self._database, now)
        await sweep(self._database)
