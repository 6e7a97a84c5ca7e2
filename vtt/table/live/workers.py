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

_for_rooms = [ThreadPoolExecutor(1, f"room{number}") for number in range(_MOST_THREADS)]
_for_arrivals = ThreadPoolExecutor(max_workers=1, thread_name_prefix="door")


class _SlowJobs:
    """While there are any, threads change over sooner: a quick job waits after every query."""

    def __init__(self) -> None:
        self._count, self._usual = 0, 0.0

    def begin(self) -> None:
        if not self._count:
            self._usual = sys.getswitchinterval()
            sys.setswitchinterval(_HURRIED_SWITCH)
        self._count += 1

    def end(self) -> None:
        self._count -= 1
        if not self._count:
            sys.setswitchinterval(self._usual)


_slow = _SlowJobs()


class _Crew:
    """The rooms' threads, as one event loop hands them out."""

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(AT_ONCE)
        # The thread that worked last is the quickest: its connection has the newest pages cached.
        self._idle = asyncio.LifoQueue[ThreadPoolExecutor]()
        for thread in _for_rooms:
            self._idle.put_nowait(thread)

    async def run(self, job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        loop, is_slow = asyncio.get_running_loop(), False

        def give_way() -> None:
            nonlocal is_slow
            is_slow = True
            self._places.release()
            _slow.begin()

        await self._places.acquire()
        patience = loop.call_later(SLOW_SECONDS, give_way)
        try:
            thread = await self._idle.get()
            try:
                return await loop.run_in_executor(thread, _run, job, arguments)
            finally:
                self._idle.put_nowait(thread)
        finally:
            patience.cancel()
            if is_slow:
                _slow.end()
            else:
                self._places.release()


_crews: WeakKeyDictionary[asyncio.AbstractEventLoop, _Crew] = WeakKeyDictionary()


async def for_room(job: Callable[..., T], *arguments: Any) -> T:
    loop = asyncio.get_running_loop()
    if loop not in _crews:
        _crews[loop] = _Crew()
    return await _crews[loop].run(job, arguments)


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
