"""Bounded caches for what every turn of every fight asks again."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Kept(dict[K, V]):
    """A dict that works out a missing value with `make`, and starts afresh at `most` entries."""

    def __init__(self, make: Callable[[K], V], most: int) -> None:
        self._make, self._most = make, most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._make(key)
        return value


class KeptByIdentity(Generic[V]):
    """For owners such as sheets, which can neither be hashed nor hold a cache of their own."""

    def __init__(self, most: int = 1024) -> None:
        self._found: dict[tuple[int, object], tuple[object, V]] = {}
        self._most = most

    def get(self, owner: object, name: object, make: Callable[..., V], *arguments: Any) -> V:
        """`make(*arguments)`, the first time that this very `owner` comes with this `name`."""
        found = self._found.get((id(owner), name))
        if found is None:
            if len(self._found) >= self._most:
                self._found.clear()
            # Holding the owner keeps its id from being given to another object.
            found = self._found[id(owner), name] = owner, make(*arguments)
        return found[1]
