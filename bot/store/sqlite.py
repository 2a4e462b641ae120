"""The SQLite driver."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.database import Database, DuplicateError, Row, StoreError, Unit

# Short enough to tell the player, within Discord's three seconds, that the database is locked.
LOCK_WAIT_SECONDS = 1.5


class SQLite(Database):
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, cursor: aiosqlite.Cursor) -> None:
        super().__init__()
        self._writer = writer
        self._reader = reader
        self._cursor = cursor

    @classmethod
    async def connect(cls, path: str) -> "SQLite":
        """Reads get their own connection, so they neither wait for a commit nor see half of one."""
        opened: list[aiosqlite.Connection] = []
        in_memory = path == ":memory:"
        try:
            if not in_memory:
                Path(path).parent.mkdir(parents=True, exist_ok=True)
                Path(path).touch()
            for _ in range(1 if in_memory else 2):
                opened.append(await aiosqlite.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level="IMMEDIATE"))
                await _configure(opened[-1])
        except (sqlite3.Error, OSError) as error:
            for connection in opened:
                await connection.close()
            raise StoreError(f"{path}: {error}") from error
        return cls(opened[0], opened[-1], await opened[0].cursor())

    async def fetch(self, sql: str, *values: Any) -> list[Row]:
        try:
            return [tuple(row) for row in await self._reader.execute_fetchall(sql, values)]
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    def as_text(self, text: str | bytes) -> str | bytes:
        """SQLite casts bytes to text as they are, which saves decoding and encoding a whole game."""
        return text

    async def _commit(self, units: Sequence[Unit]) -> list[bool]:
        # One trip to aiosqlite's thread for the whole transaction; its public calls make one for each statement.
        outcomes: list[bool] = await self._writer._execute(_transact, self._cursor._cursor, units)  # type: ignore[no-untyped-call]
        return outcomes

    async def _disconnect(self) -> None:
        await self._reader.close()
        await self._writer.close()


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


def _transact(cursor: sqlite3.Cursor, units: Sequence[Unit]) -> list[bool]:
    try:
        with cursor.connection:
            return [_run(cursor, unit) for unit in units]
    except sqlite3.IntegrityError as error:
        raise DuplicateError(str(error)) from error
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


def _run(cursor: sqlite3.Cursor, unit: Unit) -> bool:
    for statement in unit:
        run = cursor.executemany if statement.many else cursor.execute
        if run(statement.sql, statement.values).rowcount == 0 and statement.guard:
            return False
    return True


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
