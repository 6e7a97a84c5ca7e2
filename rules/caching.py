"""Results cached on the immutable objects that they were worked out from.

Two threads may both work one out. They get equal results, so no lock is needed.
"""

from collections.abc import Callable
from operator import is_
from typing import Any, TypeVar

T = TypeVar("T")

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


def _same(these: tuple[object, ...], those: tuple[object, ...]) -> bool:
    return len(these) == len(those) and all(map(is_, these, those))
