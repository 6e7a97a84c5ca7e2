"""Where files lie while they are being read."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings

ABANDONED_SECONDS = 24 * 3600
"""Unfinished work this old was left by a crash, and is not another process's."""


@contextmanager
def staging() -> Iterator[Path]:
    """A scratch folder on the data's own disk, from which things move into place in one step."""
    clear_abandoned_scratch()
    with tempfile.TemporaryDirectory(dir=_incoming()) as name:
        yield Path(name)


def lasting(name: str) -> Path:
    """A scratch folder that outlives the request, until it has lain unused for a day."""
    folder = _incoming() / name
    folder.mkdir(exist_ok=True)
    return folder


def clear_abandoned_scratch() -> None:
    for folder in _incoming().iterdir():
        with suppress(OSError):
            if folder.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                shutil.rmtree(folder)


def _incoming() -> Path:
    incoming = Path(settings.DATA_DIR, "incoming")
    incoming.mkdir(exist_ok=True)
    return incoming
