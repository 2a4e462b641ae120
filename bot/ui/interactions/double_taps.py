"""A tap often brings up a new button on the same spot. One that acts for good must not take the second half of a
double tap."""

import math
from collections.abc import Callable
from typing import NamedTuple

from cachetools import TTLCache

# No sooner can a new button reach a phone and be tapped, and no later is a tap still unmeant.
QUICKEST_SECONDS, SLOWEST_SECONDS = 0.2, 1.2


class Tap(NamedTuple):
    channel_id: int | None
    message_id: int
    wait: str
    """What the game was waiting for, which changes with the buttons on offer."""


class DoubleTaps:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._last: TTLCache[int, tuple[Tap, float]] = TTLCache(math.inf, SLOWEST_SECONDS, now)

    def is_second(self, person: int, tap: Tap) -> bool:
        """Note the tap, and say whether it closely follows one on another panel in the same place."""
        now = self._now()
        last, at = self._last.get(person, (tap, now))
        self._last[person] = tap, now
        return last != tap and last.channel_id == tap.channel_id and now - at >= QUICKEST_SECONDS
