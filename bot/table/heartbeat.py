"""The lease holder's signs of life. After a crash, the last beat says how much time each clock had left."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.store.database import StoreError
from bot.table.lease import Lease

HEARTBEAT_SECONDS = 5


class Heartbeat:
    """It beats for as long as any game's clock runs, and otherwise once whenever it is started."""

    def __init__(self, lease: Lease, check_the_gateway: Callable[[], Awaitable[None]]) -> None:
        self.ticking: set[int] = set()
        self._lease = lease
        self._check_the_gateway = check_the_gateway
        self._beating: asyncio.Task[None] | None = None
        self._stopped = False

    def note(self, game_id: int, *, ticking: bool) -> None:
        if ticking:
            self.ticking.add(game_id)
            self.start()
        else:
            self.ticking.discard(game_id)

    def start(self) -> None:
        if not self._stopped and (self._beating is None or self._beating.done()):
            self._beating = asyncio.create_task(self._beat())

    def stop(self) -> None:
        self._stopped = True
        if self._beating:
            self._beating.cancel()

    async def _beat(self) -> None:
        running = True
        while running or self.ticking:
            running = bool(self.ticking)
            if running:
                await self._check_the_gateway()
            with suppress(StoreError):
                await self._lease.beat(clocks_running=running)
            await asyncio.sleep(HEARTBEAT_SECONDS)
