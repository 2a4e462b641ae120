"""Where images are drawn: a thread by default, and other processes for a bot under load."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from typing import Any

from pebble import ProcessExpired, ProcessPool

log = logging.getLogger(__name__)

DRAW_SECONDS = 10
START_SECONDS = 10


def _serve_the_bot() -> None:
    """Give way to its clicks, and leave when it does."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    # The pool's own handler would wait for a drawing library to return.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=watch, daemon=True).start()


class Painter:
    def __init__(self, processes: int = 0) -> None:
        """With no processes, a thread draws. That saves their memory, but it shares the interpreter with clicks,
        and can't be stopped if it hangs."""
        self._processes = processes
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="painter")
        self._pool: ProcessPool | None = None
        self._turns = asyncio.Semaphore(processes)

    async def draw(self, draw: Callable[..., bytes], *args: Any) -> bytes:
        if not self._processes:
            return await asyncio.get_running_loop().run_in_executor(self._thread, draw, *args)
        async with self._turns:
            try:
                return await self._in_a_process(draw, args)
            except (TimeoutError, ProcessExpired, BrokenExecutor) as error:
                log.warning("A drawing process hung or died (%s). Another takes its place.", type(error).__name__)
                return await self._in_a_process(draw, args)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._close_the_pool()

    async def _in_a_process(self, draw: Callable[..., bytes], args: tuple[Any, ...]) -> bytes:
        if self._pool is None or not self._pool.active:
            self._close_the_pool()
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(self._processes, initializer=_serve_the_bot, context=spawn)
        # The pool's time limit starts once a process has taken the job, which one that hangs while idle never does.
        pool, patience = self._pool, asyncio.timeout(DRAW_SECONDS + START_SECONDS)
        try:
            async with patience:
                return await asyncio.wrap_future(pool.schedule(draw, args, timeout=DRAW_SECONDS))
        finally:
            if patience.expired() and pool is self._pool:
                self._close_the_pool()

    def _close_the_pool(self) -> None:
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            threading.Thread(target=pool.join, name="closing-the-pool").start()
