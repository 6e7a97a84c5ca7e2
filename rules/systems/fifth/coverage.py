"""How much of the SRD the table judges, and what it leaves to the GM."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from textwrap import shorten
from typing import NamedTuple

from rules.systems.fifth.characters.coverage import class_features
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.monsters import understood
from rules.systems.fifth.spells import spell_named, spell_names
from rules.systems.fifth.srd.monster_blocks import monster_block
from rules.systems.fifth.srd.source import records
from rules.systems.fifth.statblocks.block import Entry
from rules.systems.fifth.statblocks.features import NO_BEARING
from rules.systems.fifth.statblocks.wording import pattern, squashed

ROLLS = "Monsters’ attacks and saving-throw actions"
TRAITS = "Monsters’ traits that bear on a fight"
_SECTIONS = {
    "trait": TRAITS,
    "reaction": "Monsters’ reactions",
    "legendary": "Monsters’ other legendary actions",
}
_LEFT = {"partly": "in part", "not": "by the GM"}
_SHOWN = 110
"""In characters, of what is left of one feature."""


class Counted(NamedTuple):
    group: str
    owner: str
    """Its monster or class; empty for a spell."""
    feature: Feature


def of_monsters() -> Iterator[Counted]:
    """Each entry of each stat block, save those that have no bearing on a fight."""
    for name in records("creatures"):
        block = monster_block(name)
        for entry, feature in zip(block.entries, understood(name).entries, strict=True):
            if feature.left_to_gm != NO_BEARING:
                yield Counted(_group(entry), name, feature)


def _group(entry: Entry) -> str:
    if entry.section in ("trait", "reaction"):
        return _SECTIONS[entry.section]
    if pattern("(attack roll|saving throw):").search(squashed(entry.text)):
        return ROLLS
    if entry.title.startswith(("Multiattack", "Spellcasting")):
        return f"Monsters’ {entry.title.split()[0]}"
    return _SECTIONS.get(entry.section, "Monsters’ other actions and Bonus Actions")


def of_spells() -> Iterator[Counted]:
    for spell in filter(None, map(spell_named, spell_names())):
        low = spell.spell and spell.spell.level <= 3
        yield Counted(f"Spells of levels {'0 to 3' if low else '4 to 9'}", "", spell)


def of_classes() -> Iterator[Counted]:
    for name, level, feature in class_features():
        yield Counted(
            f"Class features of levels {'1 to 5' if level <= 5 else '6 to 20'}", name, feature
        )


def report() -> str:
    """A Markdown table of the figures, and then each feature that is not judged in full."""
    groups: dict[str, list[Counted]] = defaultdict(list)
    for each in (*of_monsters(), *of_spells(), *of_classes()):
        groups[each.group].append(each)
    lines = ["| what | all | in full | in part | by the GM |", "| --- | --- | --- | --- | --- |"]
    for group, members in groups.items():
        judged = Counter(each.feature.judged for each in members)
        full = f"{judged['full']} ({judged['full'] / len(members):.1%})"
        lines.append(
            f"| {group} | {len(members)} | {full} | {judged['partly']} | {judged['not']} |"
        )
    for group, members in groups.items():
        if left := [_line(each) for each in members if each.feature.judged != "full"]:
            lines += ["", f"{group}:", *left]
    return "\n".join(lines)


def _line(counted: Counted) -> str:
    feature = counted.feature
    name = ": ".join(filter(None, (counted.owner, feature.name)))
    left = shorten(feature.left_to_gm, _SHOWN, placeholder="…")
    return f"- {name} ({_LEFT[feature.judged]}). {left}".rstrip()
