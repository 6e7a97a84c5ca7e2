"""Two ways in which `vtt serve` keeps its process small."""

import ctypes
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from vtt.site.limits import MB

EXTRAS = ("OpenSSL", "cbor2", "click", "psycopg", "pygments", "requests", "yaml")
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8


@contextmanager
def without_extras() -> Iterator[None]:
    """Twisted and the REST framework import any of these that they find: 26 MB that we never use.

    Enter it after `django.setup()`, by when psycopg is in if the database needs it.
    """
    hidden = [name for name in EXTRAS if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]


def give_back_large_blocks() -> None:
    """Left to itself, glibc keeps the 19 MB of a password's hashing, once for each thread."""
    if platform.libc_ver()[0] == "glibc":
        tune = ctypes.CDLL(None).mallopt
        tune(M_MMAP_THRESHOLD, 4 * MB)
        tune(M_TRIM_THRESHOLD, 8 * MB)
        tune(M_ARENA_MAX, 2)
