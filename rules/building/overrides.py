"""Figures that are set by hand, in place of those that a build gives."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Protocol, TypeVar

from rules.building.asking import folded
from rules.reading.fields import ReadingError, no_such

BY_HAND = "Set by hand"

Fields = dict[str, Any]
"""Of a sheet, as plain data."""


def override(
    data: Fields, overrides: Fields, *, fixed: Collection[str], by_key: Collection[str]
) -> dict[str, str]:
    """Writes the overrides into `data`, and gives their workings.

    The `fixed` fields take none. In the maps of `by_key`, only the keys that are given change.
    """
    allowed = data.keys() - set(fixed)
    workings: dict[str, str] = {}
    for key, value in overrides.items():
        if key not in allowed:
            raise ReadingError(no_such("figure", key, allowed), "build.overrides")
        if key in by_key and isinstance(value, dict):
            data[key] = (data[key] or {}) | value
            workings |= {f"{key}.{part}": BY_HAND for part in value}
        else:
            data[key], workings[key] = value, BY_HAND
    return workings


def edited(keys: Iterable[str], given: Fields, was: Fields, now: Fields) -> Fields:
    """The fields that are neither as they were nor as the build now gives them."""
    return {key: given[key] for key in sorted(keys) if given[key] not in (was[key], now[key])}


def with_edits(
    overrides: Fields, edits: Fields, was: Fields, now: Fields, *, by_key: Collection[str]
) -> Fields:
    """The overrides with the `edited` fields. Of a map in `by_key`, only its edited keys count."""
    overrides = dict(overrides)
    for key, value in edits.items():
        if key in by_key and isinstance(value, dict):
            others = was[key] or {}, now[key] or {}
            changed = {
                part: one
                for part, one in value.items()
                if all(one != other.get(part) for other in others)
            }
            overrides[key] = (overrides.get(key) or {}) | changed
        else:
            overrides[key] = value
    return {key: one for key, one in overrides.items() if one != {}}


class Named(Protocol):
    @property
    def name(self) -> str: ...


Entry = TypeVar("Entry", bound=Named)


def edited_entries(
    own: Sequence[Entry],
    without: Sequence[str],
    *,
    given: Sequence[Entry],
    was: Sequence[Entry],
    now: Sequence[Entry],
) -> tuple[tuple[Entry, ...], tuple[str, ...]]:
    """After an edit of a list: the entries that are written by hand, and the names left out."""
    names, had = {one.name for one in given}, {one.name for one in was}
    gone = [one.name for one in now if one.name in had - names]
    new = [one for one in given if one not in (*was, *now)]
    replaced, written = {*gone, *(one.name for one in new)}, {one.name for one in own}
    return (
        (*(one for one in own if one.name not in replaced), *new),
        (
            *(name for name in without if name not in names),
            *(name for name in gone if name not in written),
        ),
    )


def entries(worked: Iterable[Entry], own: Iterable[Entry], without: Iterable[str]) -> list[Entry]:
    """A list of the sheet. Each of `own` replaces any that has its name."""
    by_name = {folded(one.name): one for one in (*worked, *own)}
    lacking = set(map(folded, without))
    return [one for key, one in by_name.items() if key not in lacking]
