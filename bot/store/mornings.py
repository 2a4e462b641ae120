"""Which servers want a morning post, and when each is next due."""

from typing import NamedTuple

from bot.languages import Language
from bot.store.database import Database, Statement
from bot.store.guilds import known_guild
from bot.store.lease import fence


class Morning(NamedTuple):
    guild_id: int
    channel_id: int
    language: Language
    """That of whoever asked for it. The server's own default comes first."""
    since_day: int
    due_at: float


_ON = "SELECT guild_id, channel_id, language, since_day, due_at FROM mornings WHERE channel_id IS NOT NULL"


class Mornings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._fence = fence(database)

    async def of(self, guild_id: int) -> Morning | None:
        return next((Morning(*row) for row in await self._database.fetch(f"{_ON} AND guild_id = ?", guild_id)), None)

    async def soonest(self, most: int) -> list[Morning]:
        return [Morning(*row) for row in await self._database.survey(f"{_ON} ORDER BY due_at LIMIT ?", most)]

    async def set(self, morning: Morning) -> None:
        sql = (
            "INSERT INTO mornings (guild_id, channel_id, language, since_day, due_at, last_day)"
            " VALUES (?, ?, ?, ?, ?, 0) ON CONFLICT (guild_id) DO UPDATE SET channel_id = excluded.channel_id,"
            " language = excluded.language, since_day = excluded.since_day, due_at = excluded.due_at"
        )
        await self._database.write(known_guild(morning.guild_id), Statement(sql, morning))

    async def stop(self, morning: Morning) -> None:
        """Unless it has since moved to another channel."""
        sql = "UPDATE mornings SET channel_id = NULL WHERE guild_id = ? AND channel_id = ?"
        await self._database.write(Statement(sql, [morning.guild_id, morning.channel_id]))

    async def put_off(self, morning: Morning, due_at: float) -> None:
        """Unless its time has been changed since it was read."""
        sql = "UPDATE mornings SET due_at = ? WHERE guild_id = ? AND due_at = ?"
        await self._database.write(Statement(sql, [due_at, morning.guild_id, morning.due_at]))

    async def claim(self, morning: Morning, day: int, holder: str) -> bool:
        """True once for each server and day, and only for the process that runs the games."""
        sql = (
            f"UPDATE mornings SET last_day = ? WHERE guild_id = ? AND channel_id = ? AND last_day < ? AND {self._fence}"
        )
        values = [day, morning.guild_id, morning.channel_id, day, holder]
        return await self._database.write(Statement(sql, values, guard=True))
