"""Keeps results while the immutable things that they came from are the same objects."""

from collections.abc import Callable
from operator import is_
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class LastResult(Generic[T]):
    """Calls `make` again only when an argument is another object than last time."""

    def __init__(self, make: Callable[..., T]) -> None:
        self._make = make
        self._last: tuple[tuple[Any, ...], T] | None = None

    def __call__(self, *arguments: Any) -> T:
        last = self._last
        if last is None or len(arguments) != len(last[0]) or not all(map(is_, arguments, last[0])):
            last = self._last = (arguments, self._make(*arguments))
        return last[1]
