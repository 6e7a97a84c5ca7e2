"""Results cached on the immutable objects that they were worked out from.

Two threads may both work one out. They get equal results, so no lock is needed.
"""

from collections.abc import Callable
from functools import wraps
from operator import is_
from typing import Any, TypeVar

T = TypeVar("T")
Owner = TypeVar("Owner")
Given = TypeVar("Given")

MOST_ANSWERS = 8192


def cached(owner: object, name: object, make: Callable[[], T], *given: object) -> T:
    """`make()`, remembered on `owner` for as long as the `given` objects are the very same."""
    store: dict[object, tuple[tuple[object, ...], T]] = owner.__dict__  # type: ignore[assignment]
    found = store.get(name)
    if found is None or (given and not _same(found[0], given)):
        found = store[name] = (given, make())
    return found[1]


def recalled(owner: Any, work_out: Callable[..., T], *question: Any) -> T:
    """`work_out(owner, *question)`, remembered on `owner` among its latest answers."""
    answers: dict[object, T] | None = owner.__dict__.get(work_out)
    if answers is None or len(answers) >= MOST_ANSWERS:
        answers = owner.__dict__[work_out] = {}
    answer = answers.get(question)
    if answer is None:
        answer = answers[question] = work_out(owner, *question)
    return answer


def cached_on_argument(work_out: Callable[[Owner], T]) -> Callable[[Owner], T]:
    """Decorates a function of one object. Its result, never None, is remembered on that object."""

    @wraps(work_out)
    def recall(owner: Any) -> T:
        found: T | None = owner.__dict__.get(recall)
        if found is None:
            found = owner.__dict__[recall] = work_out(owner)
        return found

    return recall


def cached_method(method: Callable[[Owner, Given], T]) -> Callable[[Owner, Given], T]:
    """Decorates a method of one argument. Its result stands until it is given another object."""

    @wraps(method)
    def recall(owner: Any, given: Given) -> T:
        found: tuple[Given, T] | None = owner.__dict__.get(recall)
        if found is None or found[0] is not given:
            found = owner.__dict__[recall] = given, method(owner, given)
        return found[1]

    return recall


def _same(these: tuple[object, ...], those: tuple[object, ...]) -> bool:
    return len(these) == len(those) and all(map(is_, these, those))
