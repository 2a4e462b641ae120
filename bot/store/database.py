"""What a database driver offers, and the group commit that both drivers share."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

Row = tuple[Any, ...]

CLOSE_SECONDS = 2
FULL_BATCH = 16


class StoreError(Exception):
    """The database could not be read or written. Nothing was changed."""


class DuplicateError(StoreError):
    """A row with that unique key is already there."""


class Statement(NamedTuple):
    sql: str
    values: Sequence[Any] = ()
    many: bool = False
    """`values` holds many rows."""
    guard: bool = False
    """Comes first in its unit; if it changes no row, the rest is not run."""


Unit = Sequence[Statement]


def marks(values: Sequence[object]) -> str:
    """Placeholders for `IN (...)`."""
    return ", ".join("?" * len(values)) or "NULL"


class Database(ABC):
    share_lock = ""
    """What makes a SELECT hold its rows until the commit."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Unit, asyncio.Future[bool]]] = []
        self._flusher: asyncio.Task[None] | None = None

    @abstractmethod
    async def fetch(self, sql: str, *values: Any) -> list[Row]: ...

    async def survey(self, sql: str, *values: Any) -> list[Row]:
        """`fetch` for a query that reads many rows. Drivers give it its own connection, so no click waits for it."""
        return await self.fetch(sql, *values)

    @abstractmethod
    async def _commit(self, units: Sequence[Unit]) -> list[bool]:
        """Run the units in one transaction, and say whether each passed its guard."""

    @abstractmethod
    async def _disconnect(self) -> None: ...

    async def write(self, *unit: Statement) -> bool:
        """Commit the statements, all or none. False if their guard changed no row.

        Units that arrive during a commit share the next one, so a slow disk costs each of them one wait.
        """
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((unit, committed))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        return bool(await committed)

    async def close(self) -> None:
        if self._flusher and not self._flusher.done():
            await asyncio.wait([self._flusher], timeout=CLOSE_SECONDS)
        await self._disconnect()

    async def _flush(self) -> None:
        while self._waiting:
            await self._let_others_join()
            batch, self._waiting = self._waiting, []
            await self._settle(batch)

    async def _let_others_join(self) -> None:
        """While units keep arriving the core is busy, and fewer commits leave more of it for the clicks."""
        joined = 0
        while joined < len(self._waiting) < FULL_BATCH:
            joined = len(self._waiting)
            # A click takes two turns of the event loop to get here.
            await asyncio.sleep(0)
            await asyncio.sleep(0)

    async def _settle(self, batch: list[tuple[Unit, asyncio.Future[bool]]]) -> None:
        try:
            outcomes = await self._commit([unit for unit, _ in batch])
        except Exception as error:
            one_unit_at_fault = isinstance(error, DuplicateError) or not isinstance(error, StoreError)
            for unit, committed in batch:
                if one_unit_at_fault and len(batch) > 1:
                    await self._settle([(unit, committed)])
                elif not committed.done():
                    committed.set_exception(error)
        else:
            for (_, committed), outcome in zip(batch, outcomes, strict=True):
                if not committed.done():
                    committed.set_result(outcome)
