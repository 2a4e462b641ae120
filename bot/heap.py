"""Keeping the process's memory from stalling clicks, and from staying at its peak."""

import ctypes
import gc
import sys
from functools import _lru_cache_wrapper

GAMES_WORTH_A_TRIM = 50


def calm_the_collector() -> None:
    """Every collection stalls clicks. Leave out the decks and libraries, which stay for good, and scan what clicks
    have just made often, in small pieces, but all the games together only seldom."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(700, 0, 20_000)
    # SQLite's thread needs the interpreter some twenty times in a commit, and by default waits 5 ms for it each time.
    sys.setswitchinterval(0.0001)


def _trim() -> None:
    """A page that still holds one object can't be returned, so whatever was cached among the games must go too."""
    _empty_our_caches()
    # Python's own cache of attribute lookups keeps the names that discord.py makes up for each event.
    (getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache)()
    gc.collect()
    # glibc keeps freed memory until asked. Other allocators have no such call.
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)


def _empty_our_caches() -> None:
    """Those with a size limit, which fill during play. The others hold decks and sentences."""
    for name, module in list(sys.modules.items()):
        for cached in vars(module).values() if name.startswith("bot.") else ():
            if isinstance(cached, _lru_cache_wrapper) and cached.cache_info().maxsize:
                cached.cache_clear()


class Tide:
    """Gives freed memory back to the system each time that the number of games has halved, and when the last ends."""

    def __init__(self) -> None:
        self._peak = 0
        self._ebbing = False

    def note(self, games: int) -> None:
        self._peak = max(self._peak, games)
        halved = self._peak >= GAMES_WORTH_A_TRIM and games <= self._peak // 2
        if halved or (self._ebbing and not games):
            self._peak, self._ebbing = games, games > 0
            _trim()
