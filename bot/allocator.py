"""Giving memory back to the system."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3
_LARGE_BYTES = 2**16


def give_back_large_blocks() -> None:
    """Once glibc has freed a large block, it keeps later ones of that size for itself, apart for each thread.

    Pictures come and go in such blocks. A drawing process goes without this, as it would take a quarter longer.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
