"""What an import would do to a bestiary."""

from typing import NamedTuple

from vtt.campaigns.bestiary.cells import plain
from vtt.campaigns.bestiary.reading import Reading, problem_of
from vtt.campaigns.bestiary.rows import columns_of
from vtt.campaigns.bestiary.shapes import (
    MAX_ENTRIES,
    BestiaryEntry,
    BestiaryItem,
    Unreadable,
    too_many,
)


class Plan(NamedTuple):
    added: list[BestiaryItem]
    updated: list[tuple[BestiaryEntry, BestiaryItem]]
    """Each entry as it is, and as it would be."""
    unreadable: list[Unreadable]


def plan_import(reading: Reading, entries: list[BestiaryEntry]) -> Plan:
    """Each creature updates the oldest entry of its name that no other has, or else is added."""
    known: dict[str, list[BestiaryEntry]] = {}
    for entry in entries:
        known.setdefault(plain(entry.sheet.name), []).append(entry)
    plan = Plan([], [], list(reading.unreadable))
    for where, given, item in reading.creatures:
        if not (namesakes := known.get(plain(item.sheet.name))):
            plan.added.append(item)
            continue
        old = namesakes.pop(0)
        try:
            plan.updated.append((old, given.over(columns_of(type(old.sheet)), old)))
        except ValueError as error:
            plan.unreadable.append(Unreadable(where, item.sheet.name, problem_of(error)))
    if len(entries) + len(plan.added) > MAX_ENTRIES:
        raise too_many()
    return plan
