"""Threads of our own for the rules and the database.

Channels would put all such work on one shared thread, where a slow table holds up every other.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from django.db import Error as DatabaseError
from django.db import connection

T = TypeVar("T")

AT_ONCE = 4
"""More would only take turns at the interpreter. A job that proves slow is no longer counted."""
SLOW_SECONDS = 0.03
_MOST_THREADS = 14
"""With the requests' threads, no more than the pool has connections."""
_HURRIED_SWITCH = 0.00005

_for_rooms = ThreadPoolExecutor(max_workers=_MOST_THREADS, thread_name_prefix="room")
_for_arrivals = ThreadPoolExecutor(max_workers=1, thread_name_prefix="door")
_places: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Semaphore] = WeakKeyDictionary()


class _SlowJobs:
    """While there are any, threads change over sooner: a quick job waits after every query."""

    def __init__(self) -> None:
        self._count, self._usual = 0, 0.0

    def __enter__(self) -> None:
        if not self._count:
            self._usual = sys.getswitchinterval()
            sys.setswitchinterval(_HURRIED_SWITCH)
        self._count += 1

    def __exit__(self, *error: object) -> None:
        self._count -= 1
        if not self._count:
            sys.setswitchinterval(self._usual)


_slow = _SlowJobs()


async def for_room(job: Callable[..., T], *arguments: Any) -> T:
    loop = asyncio.get_running_loop()
    if loop not in _places:
        _places[loop] = asyncio.Semaphore(AT_ONCE)
    async with _places[loop]:
        running = loop.run_in_executor(_for_rooms, _run, job, arguments)
        await asyncio.wait([running], timeout=SLOW_SECONDS)
    if running.done():
        return running.result()
    with _slow:
        return await running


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
