"""The figures of the class tables, by level."""

from collections.abc import Mapping
from typing import NamedTuple

MOST_LEVEL = 20
EXPERIENCE = (
    *(0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000),
    *(85_000, 100_000, 120_000, 140_000, 165_000, 195_000, 225_000, 265_000, 305_000, 355_000),
)
"""What each level takes, from the first."""

Steps = Mapping[int, int]
"""A column of a table, as each level at which it changes with the new value."""


def at(steps: Steps, level: int) -> int:
    """The column's value at that level; 0 before its first."""
    return steps.get(max((each for each in steps if each <= level), default=0), 0)


def _column(*values: int) -> Steps:
    return dict(enumerate(values, 1))


PROFICIENCY = {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}
CANTRIP_DICE = {1: 1, 5: 2, 11: 3, 17: 4}
_SLOTS: tuple[Steps, ...] = (
    {1: 2, 2: 3, 3: 4},
    {3: 2, 4: 3},
    {5: 2, 6: 3},
    {7: 1, 8: 2, 9: 3},
    {9: 1, 10: 2, 18: 3},
    {11: 1, 19: 2},
    {13: 1, 20: 2},
    {15: 1},
    {17: 1},
)
_PREPARED = _column(4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22)
_HALF_PREPARED = _column(2, 3, 4, 5, 6, 6, 7, 7, 9, 9, 10, 10, 11, 11, 12, 12, 14, 14, 15, 15)
_FEW_CANTRIPS, _MORE_CANTRIPS = {1: 2, 4: 3, 10: 4}, {1: 3, 4: 4, 10: 5}
_FROM_SECOND = {level: level for level in range(2, MOST_LEVEL + 1)}


class ClassTable(NamedTuple):
    best: str
    """The six abilities, from the one that it needs most."""
    columns: Mapping[str, Steps]
    """In the order that the SRD prints them."""
    feats: tuple[int, ...] = (4, 8, 12, 16, 19)
    """The levels that give a feat."""


TABLES = {
    "Barbarian": ClassTable(
        "str con dex wis cha int",
        {
            "Rages": {1: 2, 3: 3, 6: 4, 12: 5, 17: 6},
            "Rage Damage": {1: 2, 9: 3, 16: 4},
            "Weapon Mastery": {1: 2, 4: 3, 10: 4},
        },
    ),
    "Bard": ClassTable(
        "cha dex con wis int str",
        {
            "Bardic Die": {1: 6, 5: 8, 10: 10, 15: 12},
            "Cantrips": _FEW_CANTRIPS,
            "Prepared Spells": _PREPARED,
        },
    ),
    "Cleric": ClassTable(
        "wis con str dex cha int",
        {
            "Channel Divinity": {2: 2, 6: 3, 18: 4},
            "Cantrips": _MORE_CANTRIPS,
            "Prepared Spells": _PREPARED,
        },
    ),
    "Druid": ClassTable(
        "wis con dex int cha str",
        {
            "Wild Shape": {2: 2, 6: 3, 17: 4},
            "Cantrips": _FEW_CANTRIPS,
            "Prepared Spells": _PREPARED,
        },
    ),
    "Fighter": ClassTable(
        "str con dex wis cha int",
        {"Second Wind": {1: 2, 4: 3, 10: 4}, "Weapon Mastery": {1: 3, 4: 4, 10: 5, 16: 6}},
        feats=(4, 6, 8, 12, 14, 16, 19),
    ),
    "Monk": ClassTable(
        "dex wis con str int cha",
        {
            "Martial Arts": {1: 6, 5: 8, 11: 10, 17: 12},
            "Focus Points": _FROM_SECOND,
            "Unarmored Movement": {2: 10, 6: 15, 10: 20, 14: 25, 18: 30},
        },
    ),
    "Paladin": ClassTable(
        "str cha con wis dex int",
        {"Channel Divinity": {3: 2, 11: 3}, "Prepared Spells": _HALF_PREPARED},
    ),
    "Ranger": ClassTable(
        "dex wis con str int cha",
        {"Favored Enemy": PROFICIENCY, "Prepared Spells": _HALF_PREPARED},
    ),
    "Rogue": ClassTable(
        "dex con int wis cha str",
        {"Sneak Attack": {2 * dice - 1: dice for dice in range(1, 11)}},
        feats=(4, 8, 10, 12, 16, 19),
    ),
    "Sorcerer": ClassTable(
        "cha con dex wis int str",
        {
            "Sorcery Points": _FROM_SECOND,
            "Cantrips": {1: 4, 4: 5, 10: 6},
            "Prepared Spells": {**_PREPARED, 1: 2, 2: 4},
        },
    ),
    "Warlock": ClassTable(
        "cha con dex wis int str",
        {
            "Eldritch Invocations": {1: 1, 2: 3, 5: 5, 7: 6, 9: 7, 12: 8, 15: 9, 18: 10},
            "Cantrips": _FEW_CANTRIPS,
            "Prepared Spells": _column(
                2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15
            ),
            "Spell Slots": {1: 1, 2: 2, 11: 3, 17: 4},
            "Slot Level": {1: 1, 3: 2, 5: 3, 7: 4, 9: 5},
        },
    ),
    "Wizard": ClassTable(
        "int con dex wis cha str",
        {
            "Cantrips": _MORE_CANTRIPS,
            "Prepared Spells": {
                **_PREPARED,
                **dict(enumerate((18, 19, 21, 22, 23, 24, 25), 14)),
            },
        },
    ),
}


def column(class_name: str, name: str, level: int) -> int:
    """0 if the class's table has no such column."""
    return at(TABLES[class_name].columns.get(name, {}), level)


def spell_slots(class_name: str, level: int) -> dict[int, int]:
    """How many slots it has of each spell level that it has any of."""
    if class_name == "Warlock":
        return {column(class_name, "Slot Level", level): column(class_name, "Spell Slots", level)}
    if "Prepared Spells" not in TABLES[class_name].columns:
        return {}
    as_full = (level + 1) // 2 if class_name in ("Paladin", "Ranger") else level
    return {rank: count for rank, steps in enumerate(_SLOTS, 1) if (count := at(steps, as_full))}


def level_earned(experience: int) -> int:
    return sum(experience >= needed for needed in EXPERIENCE)
