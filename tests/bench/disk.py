"""How long the disk takes over each commit, since no click that waits for one can be answered sooner."""

import time
from contextlib import contextmanager
from unittest.mock import patch

from bot.store.sqlite import SQLite


@contextmanager
def timed_commits():
    seconds, commit = [], SQLite._commit

    async def timed(database, units):
        started = time.perf_counter()
        outcomes = await commit(database, units)
        seconds.append(time.perf_counter() - started)
        return outcomes

    with patch.object(SQLite, "_commit", timed):
        yield seconds
