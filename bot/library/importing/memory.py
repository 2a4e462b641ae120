"""A ceiling on the memory of a process that reads a file. Each reader has limits too; this catches what they miss."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.allocator import give_back_large_blocks
from bot.library.importing.limits import MAX_MEMORY_BYTES, MAX_READING_BYTES
from bot.library.importing.report import DeckError, Problem

_STATUS = Path("/proc/self/status")
_LARGEST_AT_START = 140_000_000


@contextmanager
def memory_ceiling() -> Iterator[None]:
    """Only Linux enforces it. It binds every thread, so a process already large with other work goes without."""
    status = _STATUS.read_text() if _STATUS.exists() else ""
    sizes = {name: int(size) * 1024 for name, size in re.findall(r"(VmData|VmRSS):\s*(\d+) kB", status)}
    if sys.platform != "linux" or len(sizes) < 2 or sizes["VmRSS"] > _LARGEST_AT_START:
        yield
        return
    import resource

    give_back_large_blocks()
    ceiling = sizes["VmData"] + min(MAX_READING_BYTES, MAX_MEMORY_BYTES - sizes["VmRSS"])
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    resource.setrlimit(resource.RLIMIT_DATA, (ceiling if soft == resource.RLIM_INFINITY else min(soft, ceiling), hard))
    try:
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
    except MemoryError:
        raise DeckError(Problem.TOO_MUCH_MEMORY) from None
