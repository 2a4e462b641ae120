"""The SQLite driver."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.database import Database, DuplicateError, Row, StoreError, Unit

# Short enough to tell the player, within Discord's three seconds, that the database is locked.
LOCK_WAIT_SECONDS = 1.5


class SQLite(Database):
    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, surveyor: aiosqlite.Connection
    ) -> None:
        super().__init__()
        self._writer = writer
        self._reader = reader
        self._surveyor = surveyor

    @classmethod
    async def connect(cls, path: str) -> "SQLite":
        """Reads get their own connection, so they neither wait for a commit nor see half of one."""
        opened: list[aiosqlite.Connection] = []
        in_memory = path == ":memory:"
        try:
            if not in_memory:
                Path(path).parent.mkdir(parents=True, exist_ok=True)
                Path(path).touch()
            for _ in range(1 if in_memory else 3):
                opened.append(await aiosqlite.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level="IMMEDIATE"))
                await _configure(opened[-1])
        except (sqlite3.Error, OSError) as error:
            for connection in opened:
                await connection.close()
            raise StoreError(f"{path}: {error}") from error
        return cls(*(opened * 3 if in_memory else opened))

    async def fetch(self, sql: str, *values: Any) -> list[Row]:
        return await _fetch(self._reader, sql, values)

    async def survey(self, sql: str, *values: Any) -> list[Row]:
        return await _fetch(self._surveyor, sql, values)

    async def _commit(self, units: Sequence[Unit]) -> list[bool]:
        # Dropping a cursor resets its statement, which SQLite's thread may be running again for another unit.
        cursors: list[aiosqlite.Cursor] = []
        try:
            try:
                outcomes = await self._run_all(units, cursors)
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise
        except sqlite3.IntegrityError as error:
            raise DuplicateError(str(error)) from error
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
        return outcomes

    async def _run_all(self, units: Sequence[Unit], cursors: list[aiosqlite.Cursor]) -> list[bool]:
        """The first unit waits for the file's lock. After it, lone statements needn't wait for each other's results."""
        outcomes = [await self._run(units[0], cursors)]
        for lone, group in groupby(units[1:], lambda unit: len(unit) == 1):
            runs = (self._run(unit, cursors) for unit in group)
            outcomes += await asyncio.gather(*runs) if lone else [await run for run in runs]
        return outcomes

    async def _run(self, unit: Unit, cursors: list[aiosqlite.Cursor]) -> bool:
        for statement in unit:
            run = self._writer.executemany if statement.many else self._writer.execute
            cursors.append(cursor := await run(statement.sql, statement.values))
            if cursor.rowcount == 0 and statement.guard:
                return False
        return True

    async def _disconnect(self) -> None:
        await self._surveyor.close()
        await self._reader.close()
        await self._writer.close()


async def _fetch(connection: aiosqlite.Connection, sql: str, values: Sequence[Any]) -> list[Row]:
    try:
        return [tuple(row) for row in await connection.execute_fetchall(sql, values)]
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


async def _configure(connection: aiosqlite.Connection) -> None:
    """Switching a new file to WAL fails at once, without waiting for the lock, if another process is doing the same."""
    for pause in (0.05, 0.2, 0.5, None):
        try:
            await connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
            )
        except sqlite3.OperationalError as error:
            if pause is None or error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            await asyncio.sleep(pause)
        else:
            return


def back_up(source: Path, target: Path) -> None:
    """Copy a database as it is at one instant, even while a bot is writing to it."""
    unfinished = target.with_name(target.name + ".part")
    try:
        live = sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)
        with closing(live), closing(sqlite3.connect(unfinished)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        unfinished.replace(target)
    except (sqlite3.Error, OSError) as error:
        with suppress(OSError):
            unfinished.unlink()
        raise StoreError(str(error)) from error
