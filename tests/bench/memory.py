"""What the process holds, and how much of that is in use rather than kept by an allocator for later."""

import ctypes
import gc
import os
import re
import sys
import tempfile

import psutil

_COUNTS = ("arena", "ordblks", "smblks", "hblks", "hblkhd", "usmblks", "fsmblks", "uordblks", "fordblks", "keepcost")


class _MallocInfo(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in _COUNTS]


def resident_kb():
    gc.collect()
    return psutil.Process().memory_info().rss / 1000


def bytes_in_use():
    """By glibc's count and Python's together, so SQLite's share is included. None without glibc."""
    if sys.platform != "linux" or not (mallinfo := getattr(ctypes.CDLL(None), "mallinfo2", None)):
        return None
    mallinfo.restype = _MallocInfo
    info = mallinfo()
    return info.uordblks + info.hblkhd + _in_small_objects()


def _in_small_objects():
    """Python only prints this figure."""
    with tempfile.TemporaryFile() as report:
        stderr = os.dup(2)
        os.dup2(report.fileno(), 2)
        sys._debugmallocstats()
        os.dup2(stderr, 2)
        os.close(stderr)
        report.seek(0)
        found = re.search(rb"bytes in allocated blocks += +([\d,]+)", report.read())
    return int(found[1].replace(b",", b"")) if found else 0
