"""The PostgreSQL driver."""

import asyncio
import itertools
import logging
import re
from collections.abc import Awaitable, Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

import asyncpg

from bot.store.database import Database, DuplicateError, Row, StoreError, Unit

log = logging.getLogger(__name__)

T = TypeVar("T")

TIMEOUT_SECONDS = 10
# Hosts put these in the addresses that they hand out. asyncpg would pass them on as settings, which the server refuses.
_OTHER_CLIENTS_OPTIONS = re.compile(
    r"channel_binding|connect_timeout|keepalives\w*|tcp_user_timeout|gssencmode|sslcompression|sslsni"
    r"|fallback_application_name|load_balance_hosts|connection_limit|pool_timeout|supa|pgbouncer"
)
_CONNECTION_LOST = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
)


@lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)


def _without_unknown_options(url: str) -> str:
    address, _, query = url.partition("?")
    options = [option for option in query.split("&") if option]
    if "channel_binding=require" in options:
        log.warning("The PostgreSQL driver has no channel binding. To check the server, use sslmode=verify-full.")
    known = [option for option in options if not _OTHER_CLIENTS_OPTIONS.fullmatch(option.partition("=")[0])]
    return f"{address}?{'&'.join(known)}" if known else address


class _Line:
    """One connection, opened again whenever the server has dropped it."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._connection: asyncpg.Connection | None = None
        self._turn = asyncio.Lock()

    async def run(self, work: Callable[["asyncpg.Connection"], Awaitable[T]]) -> T:
        """A lost connection gets one more try, which is safe because every write here can be repeated."""
        async with self._turn:
            try:
                try:
                    return await work(await self._open())
                except _CONNECTION_LOST:
                    self.drop()
                    return await work(await self._open())
            except asyncpg.UniqueViolationError as error:
                raise DuplicateError(str(error.constraint_name)) from None
            except (asyncpg.DuplicateTableError, asyncpg.DuplicateObjectError) as error:
                raise DuplicateError(str(error)) from None
            except (*_CONNECTION_LOST, asyncpg.PostgresError) as error:
                self.drop()
                # Only the first line: the details may quote a row, and so a player's text.
                raise StoreError(f"{type(error).__name__}: {str(error).partition(chr(10))[0]}") from None

    async def fetch(self, sql: str, values: Sequence[Any]) -> list[Row]:
        return [tuple(row) for row in await self.run(lambda connection: connection.fetch(_numbered(sql), *values))]

    async def _open(self) -> "asyncpg.Connection":
        if self._connection is None or self._connection.is_closed():
            try:
                # No named statements: behind a pooler, each transaction may meet another of the server's connections.
                self._connection = await asyncpg.connect(
                    self._url, statement_cache_size=0, timeout=TIMEOUT_SECONDS, command_timeout=TIMEOUT_SECONDS
                )
            except (ValueError, OverflowError):
                raise StoreError("DATABASE_URL is not a valid PostgreSQL address") from None
        return self._connection

    def drop(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
            self._connection = None


class Postgres(Database):
    share_lock = " FOR SHARE"

    def __init__(self, url: str) -> None:
        super().__init__()
        url = _without_unknown_options(url)
        self._reader = _Line(url)
        self._surveyor = _Line(url)
        self._writer = _Line(url)

    async def fetch(self, sql: str, *values: Any) -> list[Row]:
        return await self._reader.fetch(sql, values)

    async def survey(self, sql: str, *values: Any) -> list[Row]:
        return await self._surveyor.fetch(sql, values)

    async def _commit(self, units: Sequence[Unit]) -> list[bool]:
        async def transact(connection: "asyncpg.Connection") -> list[bool]:
            async with connection.transaction():
                return [await _run(connection, unit) for unit in units]

        return await self._writer.run(transact)

    async def _disconnect(self) -> None:
        self._reader.drop()
        self._surveyor.drop()
        self._writer.drop()


async def _run(connection: "asyncpg.Connection", unit: Unit) -> bool:
    for statement in unit:
        if statement.many:
            await connection.executemany(_numbered(statement.sql), statement.values)
            continue
        status = await connection.execute(_numbered(statement.sql), *statement.values)
        if statement.guard and status.endswith(" 0"):
            return False
    return True
