"""Threads of our own for the rules and the database.

Channels would put all such work on one shared thread, where a slow table holds up every other.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import Error as DatabaseError
from django.db import connection

T = TypeVar("T")

_for_rooms = ThreadPoolExecutor(max_workers=4, thread_name_prefix="room")
_for_arrivals = ThreadPoolExecutor(max_workers=1, thread_name_prefix="door")


def for_room(job: Callable[..., T], *arguments: Any) -> "asyncio.Future[T]":
    return asyncio.get_running_loop().run_in_executor(_for_rooms, _run, job, arguments)


def for_arrival(job: Callable[..., T], *arguments: Any) -> "asyncio.Future[T]":
    """A crowd that reconnects at once queues here, and not in front of the tables at play."""
    return asyncio.get_running_loop().run_in_executor(_for_arrivals, _run, job, arguments)


def _run(job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    """A thread keeps its connection, so the first use after a database's restart fails."""
    try:
        return job(*arguments)
    except DatabaseError:
        connection.close()
        return job(*arguments)
