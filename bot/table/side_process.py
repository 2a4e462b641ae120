"""Runs slow work, on a deck or a report, in another process, where it can't hold up a click and can be stopped."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from pebble import ProcessPool

T = TypeVar("T")

TIME_LIMIT_SECONDS = 150
_START_SECONDS = 30
_SECRETS = ("DISCORD_TOKEN", "DATABASE_URL")


class TooSlowError(Exception):
    """The job passed its time limit, and its process was ended."""


class SideProcess:
    """One job at a time. A pool lasts for one job, so that no process or memory is held between them."""

    def __init__(self) -> None:
        # Starting and stopping a pool both block.
        self._waiter = ThreadPoolExecutor(1, thread_name_prefix="side-process")
        self._starting = threading.Lock()
        self._running: Future[Any] | None = None
        self._closed = False

    async def run(self, job: Callable[[], T]) -> T:
        """The job and its result must survive pickling."""
        return await asyncio.get_running_loop().run_in_executor(self._waiter, self._in_a_process, job)

    def close(self) -> None:
        self._waiter.shutdown(wait=False, cancel_futures=True)
        with self._starting:
            self._closed = True
            if self._running:
                self._running.cancel()

    def _in_a_process(self, job: Callable[[], T]) -> T:
        pool = ProcessPool(1, initializer=_step_back, context=multiprocessing.get_context("spawn"))
        try:
            with self._starting:
                if self._closed:
                    raise asyncio.CancelledError
                self._running = running = pool.schedule(job, timeout=TIME_LIMIT_SECONDS)
            # The pool's own clock starts only once a process has taken the job.
            return running.result(TIME_LIMIT_SECONDS + _START_SECONDS)
        except TimeoutError:
            raise TooSlowError from None
        finally:
            self._running = None
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()


def _step_back() -> None:
    """Before a stranger's file is opened: forget the bot's secrets, and let the games go first."""
    for name in [name for name in os.environ if name.upper() in _SECRETS]:
        del os.environ[name]
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # The pool's handler would wait for a decoder to return.
    with suppress(AttributeError, OSError):  # Windows has no such call.
        os.nice(5)
