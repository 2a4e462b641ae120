"""Work that a game's state calls for and that is too slow for its lock, such as counting a closed card."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

from bot.rules.refusals import RefusedError
from bot.store.database import StoreError
from bot.table.lease import LeaseLostError
from bot.table.tasks import Tasks

log = logging.getLogger(__name__)

RETRY_SECONDS = 10

Chore = Callable[[], Awaitable[object]]
"""It must look at the game afresh, and be safe to repeat."""


class Chores:
    """Nothing here is saved: after a restart, the games ask again."""

    def __init__(self) -> None:
        self._tasks = Tasks()
        self._timers: dict[Hashable, asyncio.TimerHandle] = {}
        self._running: dict[Hashable, Chore | None] = {}
        """With what was asked for meanwhile."""

    def now(self, name: Hashable, chore: Chore) -> None:
        """At once, or else when the run under that name has ended."""
        if name in self._running:
            self._running[name] = chore
        else:
            self._running[name] = None
            self._tasks.start(self._run(name, chore))

    def later(self, name: Hashable, seconds: float, chore: Chore) -> None:
        """Unless it is already due."""
        if name not in self._timers:
            self._timers[name] = asyncio.get_running_loop().call_later(seconds, self._ring, name, chore)

    def cancel(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        self._timers.clear()
        self._running.clear()
        self._tasks.cancel()

    def _ring(self, name: Hashable, chore: Chore) -> None:
        del self._timers[name]
        self.now(name, chore)

    async def _run(self, name: Hashable, chore: Chore) -> None:
        try:
            await chore()
        except StoreError as error:
            log.warning("%s: the database failed (%s)", name, error)
            self.later(name, RETRY_SECONDS, chore)
        except (RefusedError, LeaseLostError):
            pass
        except Exception:
            log.exception("%s crashed", name)
        if again := self._running.pop(name, None):
            self.now(name, again)
