"""Reads a Multiattack into the routines that it allows."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.sheet import Attacks, Routine
from rules.systems.fifth.statblocks.text.names import LIST, listed, marked
from rules.systems.fifth.statblocks.text.reading import Sentence
from rules.systems.fifth.statblocks.wording import number, pattern

_JOIN = "(?P<other>or|alternatively)? (?:and|then|@|it(?!s)|can|makes?|also)*"
_PART = rf"""{_JOIN} (?:
    <count:COUNT> (?:other)? (?P<kind>melee|ranged)? (?:
        (?P<heading>attacks?:)
        | (?:attacks?)? (?:using|with|to) (?P<using>{LIST}) (?:in any combination)?
        | (?P<named>{LIST}) attacks?
        | attacks? )
    | uses? (?P<used>{LIST}) (?P<twice>twice)? )"""
_SWAP = rf"""(?:it|@) can replace (?:<count:COUNT>|(?P<any>any)|the (?P<old>{LIST})) attacks?
    with (?:a use of|an?) (?P<new>{LIST}) (?:attack)?"""
_MOST = 20
"""Of routines, of the parts of one, and of the names in a part."""


def read_multiattack(
    sentences: Sequence[Sentence], known: Mapping[str, Feature], groups: Mapping[str, list[str]]
) -> tuple[tuple[Routine, ...], list[str]]:
    """Its routines, and the sentences that were not wholly understood.

    `groups` has the features that one name stands for, such as the spells of "Spellcasting".
    """

    def names(text: str) -> tuple[str, ...]:
        return tuple(one for name in listed(known, text) for one in groups.get(name, [name]))

    def of_kind(kind: str | None) -> tuple[str, ...]:
        attacks = (each for each in known.values() if each.attack and kind)
        return tuple(
            one.name for one in attacks if one.attack and one.attack.kind in (kind, "either")
        )

    routines: list[list[Attacks]] = [[]]
    left = []
    for sentence in sentences:
        said, at = marked(known, sentence.said), 0
        if (swap := pattern(_SWAP).fullmatch(said)) and routines[0]:
            count = None if swap["any"] else number(swap["count"] or "one")
            routines += _swapped(routines[0], count, names(swap["old"] or ""), names(swap["new"]))
            continue
        while found := pattern(_PART).match(said, at):
            if said.startswith(("if", "only"), found.end()):
                break
            at = found.end()
            if found["other"] and routines[-1]:
                routines.append([])
            if not found["heading"]:
                using = names(found["using"] or found["named"] or found["used"] or "")
                count = number(found["count"] or ("two" if found["twice"] else "one"))
                routines[-1].append(
                    Attacks(count=count, using=(using or of_kind(found["kind"]))[: 2 * _MOST])
                )
        if at < len(said):
            left.append(sentence.text)
    return tuple(Routine(parts=tuple(parts[:_MOST])) for parts in routines[:_MOST] if parts), left


def _swapped(
    parts: list[Attacks], count: int | None, old: tuple[str, ...], new: tuple[str, ...]
) -> list[list[Attacks]]:
    """The routine in which one use of `new` replaces `count` attacks, or with None each of them."""
    for at, part in enumerate(parts):
        if (not old or part.using == old) and part.count >= (count or 1):
            if count is None:
                changed = [replace(part, using=(*part.using, *new))]
            else:
                changed = [replace(part, count=part.count - count), Attacks(using=new)]
            return [[*parts[:at], *(one for one in changed if one.count), *parts[at + 1 :]]]
    return []
