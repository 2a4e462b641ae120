"""Discord bans an address that earns 10,000 responses of 401, 403 or 429 in ten minutes. Nobody may run those up."""

import math
from collections.abc import Callable

import discord
from cachetools import TTLCache

SAME_REFUSALS, SAME_REFUSAL_SECONDS = 5, 30
OWNERS_REFUSALS, OWNERS_SECONDS = 200, 600


class Refusals:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._by_route: TTLCache[str, tuple[int, discord.HTTPException]] = TTLCache(math.inf, SAME_REFUSAL_SECONDS, now)
        self._by_owner: TTLCache[int, list[float]] = TTLCache(math.inf, OWNERS_SECONDS, now)

    def note(self, owner: int, route: str, error: discord.HTTPException | discord.RateLimited) -> None:
        if isinstance(error, discord.RateLimited) or error.status in (401, 403, 429):
            self._by_owner[owner] = [*self._by_owner.get(owner, [])[1 - OWNERS_REFUSALS :], self._now()]
        if isinstance(error, discord.Forbidden):
            self._by_route[route] = self._by_route.get(route, (0,))[0] + 1, error

    def check(self, owner: int, route: str) -> None:
        """Refuse in Discord's place what it has just refused again and again, and all that a persistent owner asks."""
        if (last := self._by_route.get(route)) and last[0] >= SAME_REFUSALS:
            raise discord.Forbidden(last[1].response, {"code": last[1].code})
        times = self._by_owner.get(owner, [])
        if len(times) == OWNERS_REFUSALS and (wait := times[0] + OWNERS_SECONDS - self._now()) > 0:
            raise discord.RateLimited(wait)
