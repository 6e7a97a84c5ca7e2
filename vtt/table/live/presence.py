"""Who is at a table, across all processes."""

import time
from typing import NamedTuple

REPEAT_SECONDS = 10
FORGET_SECONDS = 3 * REPEAT_SECONDS


class Crowd(NamedTuple):
    online: tuple[int, ...] = ()
    watching: int = 0
    sockets: int = 0


class Elsewhere:
    """What the other processes last said. One that falls silent has died, with its sockets."""

    def __init__(self) -> None:
        self._crowds: dict[str, tuple[Crowd, float]] = {}

    def hear(self, process: str, crowd: Crowd) -> bool:
        """Whether that process is new here, and so has yet to hear from this one."""
        new = process not in self._crowds
        self._crowds[process] = (crowd, time.monotonic())
        if not crowd.sockets:
            del self._crowds[process]
        return new and crowd.sockets > 0

    def plus(self, here: Crowd) -> Crowd:
        stale = time.monotonic() - FORGET_SECONDS
        self._crowds = {name: heard for name, heard in self._crowds.items() if heard[1] > stale}
        crowds = [here, *(crowd for crowd, _ in self._crowds.values())]
        return Crowd(
            online=tuple(sorted({seat for crowd in crowds for seat in crowd.online})),
            watching=sum(crowd.watching for crowd in crowds),
            sockets=sum(crowd.sockets for crowd in crowds),
        )
