"""Virtual time: an event loop that jumps to its next timer, and stand-ins for what would run in other threads."""

import asyncio
import selectors
import sqlite3
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from functools import wraps
from unittest.mock import patch

from bot.store.database import Database, DuplicateError
from bot.store.sqlite import SQLite
from bot.ui.gallery import Gallery

EPOCH = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
COMMIT_SECONDS = 0.004
PICTURE_SECONDS = 0.045
_PICTURE_BYTES = 100_000


class _Jumping(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything is waiting, and no timer is set"
        # A little past the timer, as a real loop is, so that a clock with fewer digits has passed it too.
        self.now += timeout and timeout + 1e-5
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._jumping = _Jumping()
        super().__init__(self._jumping)

    def time(self):
        return self._jumping.now

    def run_in_executor(self, executor, function, *args):
        done = self.create_future()
        done.set_result(function(*args))
        return done


def clock():
    """What the bot's own clock reads."""
    return EPOCH + asyncio.get_running_loop().time()


class InMemory(Database):
    """Real SQLite, without its thread. It outlives the bots that use it."""

    def __init__(self):
        super().__init__()
        self.connection = sqlite3.connect(":memory:")
        self.read_seconds = 0

    async def fetch(self, sql, *values):
        await asyncio.sleep(self.read_seconds)
        return self.connection.execute(sql, values).fetchall()

    async def _commit(self, units):
        await asyncio.sleep(COMMIT_SECONDS)
        try:
            with self.connection:
                return [all(map(self._passes, unit)) for unit in units]
        except sqlite3.IntegrityError as error:
            raise DuplicateError(str(error)) from error

    def _passes(self, statement):
        run = self.connection.executemany if statement.many else self.connection.execute
        return run(statement.sql, statement.values).rowcount != 0 or not statement.guard

    async def _disconnect(self):
        pass


class QueuePainter:
    """Takes a drawing's time, one picture after another, and gives a drawing's bytes."""

    def __init__(self):
        self._turn = asyncio.Lock()

    async def draw(self, draw, *args):
        async with self._turn:
            await asyncio.sleep(PICTURE_SECONDS)
        return b"." * _PICTURE_BYTES

    def close(self):
        pass


def _cold_for_every_server(gallery, guild_id, picture):
    return guild_id, picture.draw.__name__, repr(picture.args)


@contextmanager
def as_the_model_needs():
    """The bot reads `clock`, and no server finds another's picture in the cache."""
    with (
        patch("discord.utils.utcnow", lambda: datetime.fromtimestamp(clock(), UTC)),
        patch.object(Gallery, "_key", _cold_for_every_server),
    ):
        yield


def run_in_virtual_time(main):
    database = InMemory()

    async def connect(path):
        return database

    with ExitStack() as stack:
        stack.callback(database.connection.close)
        stack.enter_context(as_the_model_needs())
        stack.enter_context(patch.object(SQLite, "connect", connect))
        return stack.enter_context(asyncio.Runner(loop_factory=VirtualLoop)).run(main)


def in_virtual_time(test):
    """For an async test, which fails if it takes over two hours."""

    @wraps(test)
    def run(**fixtures):
        run_in_virtual_time(asyncio.wait_for(test(**fixtures), 7200))

    return run
