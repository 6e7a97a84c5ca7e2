"""Compares and merges edits of a sheet, as plain data, and of a text."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rules.host import plain
from vtt.table.state import Character

Place = tuple[str, ...]
"""Keys from the sheet down. An entry of a list goes by its name."""
_ABSENT: Any = object()


class Difference(NamedTuple):
    """`before` or `after` is None where there is no such entry."""

    place: Place
    before: Any
    after: Any


def _by_key(value: Any) -> dict[str, Any] | None:
    """A dict, or a list whose entries each have a name of their own. None for anything else."""
    if isinstance(value, dict):
        return value
    if isinstance(value, list) and all(isinstance(e, dict) and "name" in e for e in value):
        named = {str(entry["name"]): entry for entry in value}
        return named if len(named) == len(value) else None
    return None


def differences(before: Any, after: Any, place: Place = ()) -> Iterator[Difference]:
    old, new = _by_key(before), _by_key(after)
    if old is not None and new is not None:
        for key in old | new:
            yield from differences(old.get(key), new.get(key), (*place, key))
    elif before != after:
        yield Difference(place, before, after)


def merged(base: Any, mine: Any, theirs: Any, clashes: list[Place], place: Place = ()) -> Any:
    """`theirs`, with what `mine` changes in `base`.

    Where both have changed one value, `mine` is taken and its place is added to `clashes`.
    """
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    old, one, other = _by_key(base), _by_key(mine), _by_key(theirs)
    if old is None or one is None or other is None:
        clashes.append(place)
        return mine
    entries = {}
    for key in one | other:
        was, own, others = (each.get(key, _ABSENT) for each in (old, one, other))
        entries[key] = merged(was, own, others, clashes, (*place, key))
    kept = {key: value for key, value in entries.items() if value is not _ABSENT}
    return kept if isinstance(mine, dict) else list(kept.values())


def merged_text(base: str, mine: str, theirs: str) -> str:
    """`mine`, followed by the lines that `theirs` has added to `base`."""
    known = {*base.splitlines(), *mine.splitlines()}
    added = [line for line in theirs.splitlines() if line not in known]
    return "\n".join([mine.rstrip("\n"), *added]).lstrip("\n") if added else mine


def proposed_sheet(character: Character) -> dict[str, Any]:
    """Its sheet as it stands, with any changes that wait for approval."""
    sheet: dict[str, Any] = plain(character.creature.sheet)
    if proposal := character.proposal:
        sheet = merged(proposal.base, proposal.sheet, sheet, [])
    return sheet
