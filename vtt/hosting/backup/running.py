"""Whether any process serves this site. One that did would not notice a restore beneath it."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from django.conf import settings
from filelock import BaseFileLock, FileLock, Timeout

_ADDRESS = ".address"


@cache
def mark_running() -> BaseFileLock:
    """Hold a lock for as long as this process lives, however it ends."""
    lock = FileLock(_folder() / secrets.token_hex(8), thread_local=False)
    lock.acquire()
    return lock


def note_address(origin: str) -> None:
    """Tells other commands where this process serves."""
    Path(mark_running().lock_file).with_suffix(_ADDRESS).write_text(origin, "utf-8")


def running_address() -> str | None:
    notes = (path.with_suffix(_ADDRESS) for path in _held_locks())
    return next((note.read_text("utf-8") for note in notes if note.exists()), None)


def is_running() -> bool:
    return any(_held_locks())


def _held_locks() -> Iterator[Path]:
    """It clears away what ended processes have left."""
    for path in _folder().iterdir():
        if path.suffix != _ADDRESS:
            try:
                with FileLock(path, blocking=False), suppress(OSError):
                    path.with_suffix(_ADDRESS).unlink(missing_ok=True)
                    path.unlink()
            except Timeout:
                yield path


def _folder() -> Path:
    folder = Path(settings.DATA_DIR, "running")
    folder.mkdir(exist_ok=True)
    return folder
