"""Keeping the garbage collector from stalling clicks."""

import gc
import sys


def calm_the_collector() -> None:
    """Every collection stalls clicks. Leave out the decks and libraries, which stay for good, and scan what clicks
    have just made often, in small pieces, but all the games together only seldom."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(700, 0, 20_000)
    # SQLite's thread needs the interpreter several times in a commit, and by default waits 5 ms for it each time.
    sys.setswitchinterval(0.0001)
