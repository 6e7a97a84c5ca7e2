"""Twisted and the REST framework import whatever optional packages they find, used or not."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

UNUSED = ("OpenSSL", "click", "psycopg", "pygments", "requests", "yaml")


@contextmanager
def declined() -> Iterator[None]:
    """Hides them while the server loads, which saves it 20 MB.

    Enter it after `django.setup()`, by when psycopg is in if the database needs it.
    """
    hidden = [name for name in UNUSED if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]
