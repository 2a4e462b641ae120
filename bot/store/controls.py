"""What a server's managers restrict: who starts games, where, and which decks are kept back."""

import json
from typing import NamedTuple

from bot.store.database import Database, Statement


class Limits(NamedTuple):
    role: int = 0
    """With one, only its holders and managers start games, and its holders also manage decks."""
    channels: tuple[int, ...] = ()
    """With any, games are played only there."""


class Controls:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def limits(self, guild_id: int) -> Limits:
        rows = await self._database.fetch("SELECT role_id, channels FROM controls WHERE guild_id = ?", guild_id)
        return Limits(rows[0][0], tuple(json.loads(rows[0][1]))) if rows else Limits()

    async def set_limits(self, guild_id: int, limits: Limits) -> None:
        await self._database.write(
            Statement(
                "INSERT INTO controls VALUES (?, ?, ?)"
                " ON CONFLICT (guild_id) DO UPDATE SET role_id = excluded.role_id, channels = excluded.channels",
                [guild_id, limits.role, json.dumps(limits.channels)],
            ),
            Statement("INSERT INTO guilds (guild_id) VALUES (?) ON CONFLICT DO NOTHING", [guild_id]),
        )

    async def reserved(self, guild_id: int) -> set[int]:
        """By id, which a deck keeps when it is replaced."""
        rows = await self._database.fetch("SELECT deck_id FROM reserved_decks WHERE guild_id = ?", guild_id)
        return {deck_id for (deck_id,) in rows}

    async def reserve(self, guild_id: int, deck_id: int, *, reserved: bool) -> None:
        add = "INSERT INTO reserved_decks VALUES (?, ?) ON CONFLICT DO NOTHING"
        drop = "DELETE FROM reserved_decks WHERE guild_id = ? AND deck_id = ?"
        await self._database.write(Statement(add if reserved else drop, [guild_id, deck_id]))
