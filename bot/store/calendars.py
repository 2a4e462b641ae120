"""Each server's time zone, and the days that a change of zone cut short."""

from collections.abc import Iterable

from bot.days import Calendar
from bot.store.database import Database, Statement
from bot.store.guilds import known_guild


class Calendars:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int) -> Calendar:
        sql = "SELECT zone, held_day, held_until FROM calendars WHERE guild_id = ?"
        rows = await self._database.fetch(sql, guild_id)
        return Calendar(*rows[0]) if rows else Calendar()

    async def set(self, guild_id: int, calendar: Calendar, cut_short: Iterable[int] = ()) -> None:
        await self._database.write(
            known_guild(guild_id),
            Statement("DELETE FROM calendars WHERE guild_id = ?", [guild_id]),
            Statement(
                "INSERT INTO calendars VALUES (?, ?, ?, ?)",
                [guild_id, calendar.zone, calendar.held_day, calendar.held_until],
            ),
            *(
                Statement("INSERT INTO short_days VALUES (?, ?) ON CONFLICT DO NOTHING", [guild_id, day])
                for day in cut_short
            ),
        )
