"""The one budget for all requests that count against Discord's global rate limit, and who gets the next of them."""

import asyncio
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

# Requests that leave evenly spaced don't arrive so.
SHARE_OF_THE_LIMIT = 0.9
BURST_SECONDS = 0.05
# Each global 429 takes this share off the pace, down to half, and it comes back over this long.
SLOWING, RECOVERY_SECONDS = 0.04, 300
# However busy the bot is, tidying up gets one turn in this many.
MINOR_TURN = 16
RECENT_SECONDS = 30
# Past this share of the budget, queues for cards and prompts begin to grow.
SPENT = 0.93
# No server counts for more than this share of it when another asks whether there is room.
LARGEST_SHARE = 0.1
# Roughly, for three teams.
LOBBY_SECONDS, REQUESTS_TO_START, REQUESTS_IN_A_GAME, GAME_SECONDS = 45, 16, 100, 1260

_Log = deque[tuple[float, int]]
"""When, and for whom."""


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


def _since(log: _Log, seconds: float) -> _Log:
    too_old = asyncio.get_running_loop().time() - seconds
    while log and log[0][0] < too_old:
        log.popleft()
    return log


class _Turns:
    """A queue in which owners take turns, however many places each holds."""

    def __init__(self) -> None:
        self._waiting: dict[int, deque[asyncio.Future[None]]] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def owners(self) -> Counter[int]:
        return Counter(owner for owner, turns in self._waiting.items() for turn in turns if not turn.done())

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
        self.per_second = self._full_pace = limit * SHARE_OF_THE_LIMIT
        self._burst = max(1.5, self.per_second * BURST_SECONDS)
        self._saved, self._saved_at = self._burst, 0.0
        self._requests, self._minor_jobs = _Turns(), _Turns()
        self._served = 0
        self._timer: asyncio.TimerHandle | None = None
        self._use: _Log = deque()
        self._admitted: _Log = deque()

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

    def slow_down(self) -> None:
        """Discord counts more strictly than expected, and each of its global 429s stops everything for a while."""
        self.per_second = max(self.per_second - self._full_pace * SLOWING, self._full_pace / 2)

    def admit(self, guild_id: int) -> bool:
        """Count a new game in this server, unless it would slow down those that are running."""
        whole = self.per_second * RECENT_SECONDS
        used = Counter(owner for _, owner in self._recent_use()) + self._requests.owners()
        own = used.pop(guild_id, 0)
        load = own + sum(min(count, whole * LARGEST_SHARE) for count in used.values())
        # A game asks for nothing until its lobby starts, so a rush of them would all be let in on the same spare room.
        newcomers = {owner for _, owner in _since(self._admitted, LOBBY_SECONDS)}
        rush = len(newcomers) - self.per_second * LOBBY_SECONDS / REQUESTS_IN_A_GAME
        if load > whole / 2:
            load += max(0, rush) * REQUESTS_TO_START
        if load > whole * SPENT:
            return False
        self._admitted.append((asyncio.get_running_loop().time(), guild_id))
        return True

    def inherit(self, guild_ids: Sequence[int]) -> None:
        """Take a resumed game in each of these servers to have used its share, or the bot would seem idle."""
        count = len(guild_ids) * RECENT_SECONDS * REQUESTS_IN_A_GAME // GAME_SECONDS
        since = asyncio.get_running_loop().time() - RECENT_SECONDS
        self._use = deque((since + RECENT_SECONDS * n / count, guild_ids[n % len(guild_ids)]) for n in range(count))

    def share_used(self) -> float:
        """By all but minor requests, lately."""
        return len(self._recent_use()) / (self.per_second * RECENT_SECONDS)

    def waiting(self) -> tuple[int, int]:
        """Requests, and minor jobs."""
        return self._requests.owners().total(), self._minor_jobs.owners().total()

    def _recent_use(self) -> _Log:
        return _since(self._use, RECENT_SECONDS)

    def _balance(self) -> float:
        now = asyncio.get_running_loop().time()
        passed, self._saved_at = max(0, now - self._saved_at), now
        self._saved = min(self._burst, self._saved + passed * self.per_second)
        self.per_second = min(self._full_pace, self.per_second + self._full_pace * SLOWING * passed / RECOVERY_SECONDS)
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
