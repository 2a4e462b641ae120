"""Which of two overlapping processes runs the games: the one that connected last."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress

from bot.store.database import StoreError
from bot.store.lease import LeaseRow

log = logging.getLogger(__name__)

TRUSTED_SECONDS = 1.0
CHECK_SECONDS = 0.4
SILENT_HOLDER_SECONDS = 60
# A holder shows a sign of life this soon after any command, give or take the difference between two hosts' clocks.
REACTION_SECONDS = 5
CLOCK_SKEW_SECONDS = 20


class LeaseLostError(Exception):
    """Another process runs the games now, and will answer instead of this one."""


class Lease:
    """Every save checks the lease in its own transaction; anything else checks it if a second has passed."""

    def __init__(self, row: LeaseRow, now: Callable[[], float], on_lost: Callable[[], None]) -> None:
        self.holder = secrets.token_hex(8)
        self.held = False
        self._on_lost = on_lost
        self._taking = False
        self._demand_at: float | None = None
        self._row = row
        self._now = now
        self._checked_at = 0.0
        self._checking: asyncio.Task[None] | None = None

    async def take(self) -> float:
        """Take over, and give the last time that the previous holder was known to be alive."""
        self._taking, self._demand_at = True, None
        await self._row.take(self.holder)
        return (await self._row.read()).alive_at

    def observe(self, *, held: bool) -> None:
        was_held, self.held, self._checked_at = self.held, held, self._now()
        self._taking &= not held
        if was_held and not held:
            log.warning("Another process has taken over the games. This one stands by.")
            self._on_lost()

    def note_demand(self) -> None:
        """Someone has asked for something. Every connected process hears it, so the holder can be seen to react."""
        if not self.held and self._demand_at is None:
            self._demand_at = self._now()

    async def confirm(self) -> bool:
        """A database that fails or hangs counts as a yes: nobody else can take over, and players must be told."""
        if self.held and self._now() - self._checked_at >= TRUSTED_SECONDS:
            if self._checking is None or self._checking.done():
                self._checking = asyncio.create_task(self._check())
            await asyncio.wait([self._checking], timeout=CHECK_SECONDS)
        return self.held

    async def _check(self) -> None:
        with suppress(StoreError):
            still_ours = (await self._row.read()).holder == self.holder
            self.observe(held=self.held and still_ours)

    async def beat(self, *, clocks_running: bool) -> None:
        if self.held:
            renewed = await self._row.renew(self.holder, self._now(), clocks_running=clocks_running)
            self.observe(held=self.held and renewed)

    async def is_vacant(self) -> bool:
        holder, alive_at, clocks_running = await self._row.read()
        silent = clocks_running and self._now() - alive_at > SILENT_HOLDER_SECONDS
        if self._demand_at is not None and self._now() - self._demand_at >= REACTION_SECONDS:
            silent |= alive_at < self._demand_at - CLOCK_SKEW_SECONDS
            self._demand_at = None
        return holder in ("", self.holder) or silent

    async def release(self) -> None:
        if self.held or self._taking:
            self.held = self._taking = False
            await self._row.release(self.holder, self._now())
