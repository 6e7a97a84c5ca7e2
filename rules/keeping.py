"""Large cached results, which all count against one limit in bytes for the whole process."""

import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable
from itertools import count
from typing import Any, Generic, TypeVar
from weakref import ref

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

MOST_BYTES = 160_000_000
_BOOKKEEPING = 500
"""About how many bytes an entry takes besides its value."""


class Keep(Generic[K, V]):
    """A cache that goes with its owner. Past the limit, the least lately used of any are lost."""

    def __init__(self) -> None:
        self._values: dict[K, V] = {}
        self._serial, self._account = next(_serials), _account

    def get(self, key: K) -> V | None:
        value = self._values.get(key)
        if value is not None:
            self._account.touch((self._serial, key))
        return value

    def put(self, key: K, value: V, size: int) -> V:
        """Returns the value. `size` is about how many bytes it takes."""
        self._values[key] = value
        self._account.enter((self._serial, key), self, size + _BOOKKEEPING)
        return value

    def lose(self, key: K) -> None:
        self._values.pop(key, None)

    def __del__(self) -> None:
        # The collector may run this while the account's lock is held, so it only leaves word.
        self._account.gone.extend([(self._serial, key) for key in self._values])


class _Account:
    """Every entry of every `Keep` with its size, the least lately used first."""

    def __init__(self) -> None:
        self.gone: deque[tuple[int, Any]] = deque()
        self._entries: OrderedDict[tuple[int, Any], tuple[ref[Keep[Any, Any]], int]] = OrderedDict()
        self._total = 0
        self._lock = threading.Lock()

    def touch(self, entry: tuple[int, Any]) -> None:
        with self._lock:
            if entry in self._entries:
                self._entries.move_to_end(entry)

    def enter(self, entry: tuple[int, Any], keep: Keep[Any, Any], size: int) -> None:
        with self._lock:
            self._strike(entry)
            self._entries[entry] = ref(keep), size
            self._total += size
            self._settle()

    def total(self) -> int:
        with self._lock:
            self._settle()
            return self._total

    def _settle(self) -> None:
        while self.gone or self._total > MOST_BYTES:
            if self.gone:
                self._strike(self.gone.popleft())
                continue
            oldest, (owner, _) = next(iter(self._entries.items()))
            self._strike(oldest)
            if keep := owner():
                keep.lose(oldest[1])

    def _strike(self, entry: tuple[int, Any]) -> None:
        if found := self._entries.pop(entry, None):
            self._total -= found[1]


_serials, _account = count(), _Account()


def kept(size_of: Callable[[V], int]) -> Callable[[Callable[..., V]], Callable[..., V]]:
    """Like `lru_cache`, for a function whose results vary greatly in size."""

    def decorate(work_out: Callable[..., V]) -> Callable[..., V]:
        answers: Keep[Hashable, V] = Keep()

        def answer(*question: Hashable) -> V:
            if (found := answers.get(question)) is None:
                found = work_out(*question)
                answers.put(question, found, size_of(found))
            return found

        return answer

    return decorate


def bytes_kept() -> int:
    return _account.total()
