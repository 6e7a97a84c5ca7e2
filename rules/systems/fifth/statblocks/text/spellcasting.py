"""Reads the spells that an entry lets a creature cast: a list of them, or a few by name."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.outcomes import Extra
from rules.systems.fifth.model.sheet import Casting
from rules.systems.fifth.model.using import Aim
from rules.systems.fifth.spells import spell_named, spell_names
from rules.systems.fifth.statblocks.wording import pattern, squashed

_GROUP = re.compile(
    r"(?:Cantrips? ?\( ?)?at will ?\)? ?:|(\d) ?/ ?day(?: each)? ?:"
    r"|(\d) ?[a-z]{2} level ?\( ?(\d) slots? ?\) ?:",
    re.IGNORECASE,
)
_CASTS = r"""(?:@ touches another creature <ANY> and|@|it) (?:casts|uses spellcasting to
    cast|can innately cast) (?:the)?
    (?P<names>.+?) (?:spell)? (?P<itself>on itself)? (?:on that creature|in response to the
    spell's trigger)?
    (?:requiring no [a-z]+? components)? (?:and)?
    (?:using (?:<ABILITY> as the spellcasting ability|the same spellcasting ability as
    spellcasting))?
    (?:\(spell save dc <N>\))? (?P<rest>and (?:it|the) .*)?"""
_LONGEST = 10_000
_NOTE = r"\((?P<note>[^()]*)\)"
_HARMLESS_NOTE = r"level \d version | self only | included in ac | <N> hour duration"


class Spells(NamedTuple):
    features: list[Feature]
    left: list[str]
    """Spells that the SRD does not have, and any remark after the list."""
    slots: tuple[int, ...] = ()


def read_casting(said: str) -> Casting | None:
    """The ability, DC and bonus, if squashed text names a spellcasting ability."""
    ability = pattern("using (<ABILITY>) as | ability is (<ABILITY>)").search(said)
    if not ability or "spellcasting" not in said:
        return None
    dc = pattern("save dc (<N>)").search(said)
    bonus = pattern("(<SIGNED>) to hit").search(said)
    return Casting(
        ability=(ability[1] or ability[2])[:3],  # type: ignore[arg-type]
        dc=min(int(dc[1]), 100) if dc else None,
        bonus=int(bonus[1]) if bonus else None,
    )


def read_spell_list(text: str) -> Spells | None:
    """The spells under headings such as "At Will:" or "2nd level (3 slots):", if it has any."""
    groups = list(_GROUP.finditer(text))
    found, slots = Spells([], []), [0] * 9
    for group, following in zip(groups, [*groups[1:], None], strict=False):
        uses, level = group[1] and int(group[1]), int(group[2] or 0)
        if level:
            slots[level - 1] = int(group[3])
        listing = text[group.end() : following.start() if following else None]
        listing, _, remark = re.sub(r"(?<=[a-z)]) (?=The \w+ casts)", ". ", listing).partition(". ")
        for item in filter(None, map(str.strip, re.split(r",(?![^()]*\))", listing))):
            spell = _spell(squashed(item).rstrip("."), slotless=not level)
            if spell is None:
                found.left.append(item)
                continue
            feature = _with_note(spell[0], item) if spell[1] else spell[0]
            found.features.append(replace(feature, uses=uses or None))
        found.left.extend(filter(None, [remark.strip()]))
    while slots and not slots[-1]:
        slots.pop()
    return found._replace(slots=tuple(slots)) if groups else None


def read_casts(said: str) -> tuple[list[Feature], bool] | None:
    """The spells that one sentence casts by name, and whether it says more than that."""
    found = pattern(_CASTS).fullmatch(said)
    spells = list(_named_spells(found["names"])) if found else []
    if not found or not spells or None in spells:
        return None
    features = [each[0] for each in spells if each]
    if "requiringnospellcomponents" in said:
        features = [replace(x, spell=x.spell and replace(x.spell, wordless=True)) for x in features]
    if found["itself"]:
        features = [_on_itself(each) for each in features]
    flies = pattern("and it can fly up to half its fly speed").fullmatch(found["rest"] or "")
    if flies:
        features = [
            replace(x, outcomes=(*x.outcomes, Extra(speed_percent=50, to="self"))) for x in features
        ]
    return features, bool(found["rest"] and not flies) or any(each[1] for each in spells if each)


def _named_spells(said: str) -> Iterator[tuple[Feature, bool] | None]:
    while said:
        name = next((key for key in _names() if said.startswith(key)), "")
        note = pattern(_NOTE).match(said, len(name))
        end = note.end() if note else len(name)
        yield _spell(said[:end], slotless=True)
        said = said[end:].removeprefix("or") if name else ""


def _spell(said: str, *, slotless: bool) -> tuple[Feature, bool] | None:
    """The spell of that squashed name, and whether its bracketed note was not understood."""
    key, _, note = said.removesuffix(")").partition("(")
    # The older rules put a wizard's name in front of a few.
    name = _names().get(key) or _names().get(key.partition("'s")[2])
    spell = spell_named(name) if name else None
    if not spell or not spell.spell:
        return None
    level = pattern(r"level (\d)").match(note)
    changes: dict[str, Any] = {"slotless": slotless and bool(spell.spell.level)}
    if level and slotless:
        changes["cast_at"] = int(level[1])
    spell = replace(spell, spell=replace(spell.spell, **changes))
    if note.startswith("selfonly"):
        spell = _on_itself(spell)
    return spell, bool(note) and not pattern(_HARMLESS_NOTE).fullmatch(note)


def _with_note(spell: Feature, note: str) -> Feature:
    if spell.judged == "not":
        return replace(spell, text=f"{note}\n\n{spell.text}"[:_LONGEST])
    return replace(
        spell, judged="partly", left_to_gm=f"{spell.left_to_gm} {note}".strip()[:_LONGEST]
    )


def _on_itself(spell: Feature) -> Feature:
    return replace(spell, aim=Aim(at="self")) if spell.aim.at == "creatures" else spell


@cache
def _names() -> dict[str, str]:
    """By squashed name, the longest first."""
    return {squashed(name): name for name in sorted(spell_names(), key=len, reverse=True)}
