"""discord.py's HTTP client, held to the budget and kept out of its own traps. Interactions don't pass through it."""

import asyncio
from typing import Any

import aiohttp
import discord
from discord.ext import commands
from discord.http import HTTPClient, Ratelimit, Route

from bot.ui.wire.budget import Budget, Claim, claim
from bot.ui.wire.refusals import Refusals

# The least that discord.py allows. A longer rate limit raises, and the publisher backs off instead.
LONGEST_WAIT = 30
REOPEN_SECONDS = 1
BUCKETS_BETWEEN_SWEEPS = 64


class _Bucket(Ratelimit):
    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        """discord.py refuses to use a bucket that resets later than the longest wait, even with requests left in it.
        Such a bucket is left to Discord, whose 429 says when it really is empty."""
        super().update(response, use_clock=use_clock)
        if self.reset_after > LONGEST_WAIT:
            self.reset_after, self.expires = 0, None

    def is_inactive(self) -> bool:
        """discord.py keeps one for five minutes, though ours have all reset after the longest wait."""
        is_stale = self._loop.time() - self._last_request >= 2 * LONGEST_WAIT
        return is_stale and not (self.outgoing or self._pending_requests)


class PacedHTTP(HTTPClient):
    def __init__(self, loop: asyncio.AbstractEventLoop, budget: Budget, trace: aiohttp.TraceConfig | None) -> None:
        super().__init__(loop, http_trace=trace, max_ratelimit_timeout=LONGEST_WAIT)
        self._budget = budget
        self._held_at_the_gate = False
        self._refusals = Refusals(lambda: asyncio.get_running_loop().time())

    def get_ratelimit(self, key: str) -> Ratelimit:
        if key not in self._buckets:
            # discord.py looks through them all for each new one, and busy games have thousands.
            if len(self._buckets) % BUCKETS_BETWEEN_SWEEPS == 0:
                self._try_clear_expired_ratelimits()
            self._buckets[key] = _Bucket(LONGEST_WAIT)
        return self._buckets[key]

    async def request(self, route: Route, **options: Any) -> Any:
        by, where = claim.get() or Claim(int(route.guild_id or route.channel_id or 0)), f"{route.method} {route.url}"
        self._refusals.check(by.owner, where)
        await self._budget.spend(by)
        # After a global 429, discord.py would release all who waited at once, and earn the next.
        while not self._global_over.is_set():
            if not self._held_at_the_gate:
                self._held_at_the_gate = True
                self._budget.slow_down()
            await self._global_over.wait()
            self._held_at_the_gate = False
            await self._budget.spend(by._replace(minor=True))
        try:
            return await super().request(route, **options)
        except (discord.HTTPException, discord.RateLimited) as error:
            self._refusals.note(by.owner, where, error)
            raise
        except asyncio.CancelledError:
            # The request that closes the gate is the one to open it, and this may be that request.
            if not self._global_over.is_set():
                asyncio.get_running_loop().call_later(REOPEN_SECONDS, self._global_over.set)
            raise


class PacedBot(commands.AutoShardedBot):
    def __init__(self, budget: Budget, **options: Any) -> None:
        self.budget = budget
        super().__init__(**options)

    def _get_state(self, **options: Any) -> Any:
        """Called between the making of the HTTP client and its first use."""
        self.http = PacedHTTP(self.loop, self.budget, self.http.http_trace)
        return super()._get_state(**options)
