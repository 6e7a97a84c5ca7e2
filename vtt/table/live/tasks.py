"""Work that goes on whatever becomes of the socket or request that began it."""

import asyncio
import contextvars
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from django.db import Error as DatabaseError

logger = logging.getLogger(__name__)
T = TypeVar("T")
_running: set["asyncio.Task[Any]"] = set()


def detach(work: Coroutine[Any, Any, T]) -> "asyncio.Task[T]":
    # An empty context: a request's own would tie the task to a thread that is about to end.
    task = asyncio.get_running_loop().create_task(work, context=contextvars.Context())
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: "asyncio.Task[Any]") -> None:
    _running.discard(task)
    error = None if task.cancelled() else task.exception()
    if isinstance(error, DatabaseError):
        logger.warning("A room could not reach the database: %s", error)
    elif error is not None:
        logger.error("A room's work failed", exc_info=error)
