"""Keeping the garbage collector from stalling clicks."""

import asyncio
import gc
import sys

COLLECT_SECONDS = 300


def calm_the_collector() -> None:
    """Every collection stalls clicks. Leave out the decks and libraries, which stay for good, and scan what clicks
    have just made often, in small pieces, but all the games together only seldom."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(700, 0, 20_000)
    # SQLite's thread needs the interpreter several times in a commit, and by default waits 5 ms for it each time.
    sys.setswitchinterval(0.0001)


async def keep_collecting() -> None:
    """The calmed collector could leave a cycle for hours, and each command makes one."""
    while True:
        await asyncio.sleep(COLLECT_SECONDS)
        gc.collect()
