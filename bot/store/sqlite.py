"""The SQLite driver."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.database import Database, DuplicateError, Row, StoreError, Unit

# Short enough to tell the player, within Discord's three seconds, that the database is locked.
LOCK_WAIT_SECONDS = 1.5


@dataclass(slots=True)
class _Batch:
    units: Sequence[Unit]
    outcomes: list[bool] = field(default_factory=list)


class _Batching(sqlite3.Connection):
    """Runs the oldest waiting batch as it commits. A transaction is then one trip to SQLite's thread, where a trip
    for each statement would queue behind the clicks every time."""

    def __init__(self, batches: deque[_Batch], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._batches = batches

    def commit(self) -> None:
        batch = self._batches.popleft()
        try:
            batch.outcomes = [self._run(unit) for unit in batch.units]
            super().commit()
        except BaseException:
            self.rollback()
            raise

    def _run(self, unit: Unit) -> bool:
        for statement in unit:
            run = self.executemany if statement.many else self.execute
            if run(statement.sql, statement.values).rowcount == 0 and statement.guard:
                return False
        return True


class SQLite(Database):
    def __init__(
        self,
        batches: deque[_Batch],
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        surveyor: aiosqlite.Connection,
    ) -> None:
        super().__init__()
        self._batches = batches
        self._writer = writer
        self._reader = reader
        self._surveyor = surveyor

    @classmethod
    async def connect(cls, path: str) -> "SQLite":
        """Reads get their own connection, so they neither wait for a commit nor see half of one."""
        opened: list[aiosqlite.Connection] = []
        batches: deque[_Batch] = deque()
        how: dict[str, Any] = {"timeout": LOCK_WAIT_SECONDS, "isolation_level": "IMMEDIATE"}
        in_memory = path == ":memory:"
        try:
            if not in_memory:
                Path(path).parent.mkdir(parents=True, exist_ok=True)
                Path(path).touch()
            for _ in range(1 if in_memory else 3):
                opened.append(await aiosqlite.connect(path, factory=partial(_Batching, batches), **how))
                await _configure(opened[-1])
        except (sqlite3.Error, OSError) as error:
            for connection in opened:
                await connection.close()
            raise StoreError(f"{path}: {error}") from error
        return cls(batches, *(opened * 3 if in_memory else opened))

    async def fetch(self, sql: str, *values: Any) -> list[Row]:
        return await _fetch(self._reader, sql, values)

    async def survey(self, sql: str, *values: Any) -> list[Row]:
        return await _fetch(self._surveyor, sql, values)

    async def _commit(self, units: Sequence[Unit]) -> list[bool]:
        self._batches.append(batch := _Batch(units))
        try:
            await self._writer.commit()
        except sqlite3.IntegrityError as error:
            raise DuplicateError(str(error)) from error
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error
        return batch.outcomes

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
