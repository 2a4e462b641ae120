"""Each server's turn at the deck process."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot.table.side_process import TooSlowError
from bot.ui.interactions.explain import TellError

MOST_JOBS = 4
MOST_JOBS_PER_SERVER = 2


class Turns:
    """Bounds the files that are waiting for the process."""

    def __init__(self) -> None:
        self._jobs: Counter[int] = Counter()

    @contextmanager
    def take(self, guild_id: int) -> Iterator[None]:
        if self._jobs.total() >= MOST_JOBS or self._jobs[guild_id] >= MOST_JOBS_PER_SERVER:
            raise TellError("deck.queue_full")
        self._jobs += Counter([guild_id])
        try:
            yield
        except TooSlowError:
            raise TellError("deck.too_slow") from None
        finally:
            self._jobs -= Counter([guild_id])
