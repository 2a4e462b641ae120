"""The one budget for all requests that count against Discord's global rate limit, and who gets the next of them."""

import asyncio
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

# Requests that leave evenly spaced don't arrive so.
SHARE_OF_THE_LIMIT = 0.9
BURST_SECONDS = 0.05
# However busy the bot is, tidying up gets one turn in this many.
MINOR_TURN = 16
RECENT_SECONDS = 30
# Past this share of the budget, queues for cards and prompts begin to grow.
SPENT = 0.9
# No server counts for more than this share of it when another asks whether there is room.
LARGEST_SHARE = 0.1


class Claim(NamedTuple):
    owner: int
    """A server, or else the channel or DM that the request is for."""
    minor: bool = False


claim: ContextVar[Claim | None] = ContextVar("claim", default=None)


@contextmanager
def on_behalf_of(guild_id: int, *, minor: bool = False) -> Iterator[None]:
    """Charge the requests made inside to this server."""
    token = claim.set(Claim(guild_id, minor))
    try:
        yield
    finally:
        claim.reset(token)


class _Turns:
    """A queue in which owners take turns, however many places each holds."""

    def __init__(self) -> None:
        self._waiting: dict[int, deque[asyncio.Future[None]]] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def count(self) -> int:
        return sum(not turn.done() for turns in self._waiting.values() for turn in turns)

    def join(self, owner: int) -> asyncio.Future[None]:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(owner, deque()).append(turn)
        return turn

    def call_next(self) -> bool:
        """False if everyone has left."""
        while self._waiting:
            turns = self._waiting.pop(owner := next(iter(self._waiting)))
            turn = turns.popleft()
            if turns:
                self._waiting[owner] = turns
            if not turn.done():
                turn.set_result(None)
                return True
        return False


class Budget:
    def __init__(self, limit: int) -> None:
        """`limit` is the requests a second that Discord allows."""
        self.per_second = limit * SHARE_OF_THE_LIMIT
        self._burst = max(1.5, self.per_second * BURST_SECONDS)
        self._saved, self._saved_at = self._burst, 0.0
        self._requests, self._minor_jobs = _Turns(), _Turns()
        self._served = 0
        self._timer: asyncio.TimerHandle | None = None
        self._use: deque[tuple[float, int]] = deque()

    async def spend(self, by: Claim) -> None:
        """Wait until one more request may be sent."""
        if self._requests or self._balance() < 1:
            self._serve_soon()
            await self._requests.join(by.owner)
        else:
            self._saved -= 1
        if not by.minor:
            self._recent_use().append((asyncio.get_running_loop().time(), by.owner))

    def wait_for_room(self, owner: int) -> asyncio.Future[None] | None:
        """For work that can wait until no request does. None if it needn't; cancel the future to leave the queue."""
        if not (self._requests or self._minor_jobs) and self._balance() >= 1:
            return None
        self._serve_soon()
        return self._minor_jobs.join(owner)

    def is_spent(self, guild_id: int) -> bool:
        """Whether another game in this server would slow down those that are running."""
        whole = self.per_second * RECENT_SECONDS
        used = Counter(owner for _, owner in self._recent_use())
        own = used.pop(guild_id, 0)
        return own + sum(min(count, whole * LARGEST_SHARE) for count in used.values()) > whole * SPENT

    def share_used(self) -> float:
        """By all but minor requests, lately."""
        return len(self._recent_use()) / (self.per_second * RECENT_SECONDS)

    def waiting(self) -> tuple[int, int]:
        """Requests, and minor jobs."""
        return self._requests.count(), self._minor_jobs.count()

    def _recent_use(self) -> deque[tuple[float, int]]:
        too_old = asyncio.get_running_loop().time() - RECENT_SECONDS
        while self._use and self._use[0][0] < too_old:
            self._use.popleft()
        return self._use

    def _balance(self) -> float:
        now = asyncio.get_running_loop().time()
        self._saved = min(self._burst, self._saved + (now - self._saved_at) * self.per_second)
        self._saved_at = now
        return self._saved

    def _serve_soon(self) -> None:
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(1 / self.per_second, self._serve)

    def _serve(self) -> None:
        self._timer = None
        while self._balance() >= 1 and self._requests.call_next():
            self._saved -= 1
            self._served += 1
            if self._served % MINOR_TURN == 0:
                self._minor_jobs.call_next()
        if self._saved >= 1:
            self._minor_jobs.call_next()
        if self._requests or self._minor_jobs:
            self._serve_soon()
