"""Whether any process serves this site. One that did would not notice a restore beneath it."""

import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path

from django.conf import settings
from filelock import BaseFileLock, FileLock, Timeout


@cache
def mark_running() -> BaseFileLock:
    """Hold a lock for as long as this process lives, however it ends."""
    lock = FileLock(_folder() / secrets.token_hex(8), thread_local=False)
    lock.acquire()
    return lock


def is_running() -> bool:
    for path in _folder().iterdir():
        try:
            with FileLock(path, blocking=False), suppress(OSError):
                path.unlink()
        except Timeout:
            return True
    return False


def _folder() -> Path:
    folder = Path(settings.DATA_DIR, "running")
    folder.mkdir(exist_ok=True)
    return folder
