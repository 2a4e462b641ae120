"""Runs slow work in another process, where it can't hold up a click and can be stopped."""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar, cast

T = TypeVar("T")

TIME_LIMIT_SECONDS = 150
_SECRETS = ("DISCORD_TOKEN", "DATABASE_URL")


class TooSlowError(Exception):
    """The job passed its time limit, and its process was ended."""


class WorkerError(Exception):
    """The process ended without an answer. Its traceback, if it has one, is on standard error."""


class Worker:
    """One job at a time, each in a new process, so that its memory goes back to the system."""

    def __init__(self) -> None:
        self._waiter = ThreadPoolExecutor(1, thread_name_prefix="deck-worker")
        self._starting = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    async def run(self, job: Callable[[], T]) -> T:
        """The job and its result must survive pickling."""
        return await asyncio.get_running_loop().run_in_executor(self._waiter, self._in_a_process, job)

    def close(self) -> None:
        self._waiter.shutdown(wait=False, cancel_futures=True)
        with self._starting:
            self._closed = True
            if self._process:
                self._process.kill()

    def _in_a_process(self, job: Callable[[], T]) -> T:
        with self._start() as process:
            try:
                answer, _ = process.communicate(pickle.dumps(job), timeout=TIME_LIMIT_SECONDS)
            except subprocess.TimeoutExpired:
                raise TooSlowError from None
            finally:
                process.kill()
                self._process = None
        if process.returncode:
            raise asyncio.CancelledError if self._closed else WorkerError(f"exit status {process.returncode}")
        return cast(T, pickle.loads(answer))

    def _start(self) -> "subprocess.Popen[bytes]":
        environment = {name: value for name, value in os.environ.items() if name.upper() not in _SECRETS}
        environment.pop("PYTHONMALLOC", None)  # Python's own allocator is quicker, and this process soon ends.
        with self._starting:
            if self._closed:
                raise asyncio.CancelledError
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
                # Ctrl+C is for the bot, which then ends this process itself.
                start_new_session=True,
            )
            return self._process


def _do_one_job() -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    job = pickle.load(sys.stdin.buffer)
    with suppress(AttributeError, OSError):
        # On a single core, the games go first. Windows has no such call.
        os.nice(5)
    pickle.dump(job(), answers)
    answers.flush()


if __name__ == "__main__":
    _do_one_job()
