"""A file's records as creatures, with an account of how they were read."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from rules.host import LineRead, ReadingError
from vtt.campaigns.bestiary.columns import Column, Columns
from vtt.campaigns.bestiary.given import Given
from vtt.campaigns.bestiary.meanings import find_meanings
from vtt.campaigns.bestiary.other_sources import CompendiumColumns
from vtt.campaigns.bestiary.records import Record, Records
from vtt.campaigns.bestiary.rows import read_row, write_row
from vtt.campaigns.bestiary.shapes import Abilities, BestiaryItem, Choices, ColumnRead, Unreadable

_MOST_COLUMNS = 1000


class Creature(NamedTuple):
    where: str
    given: Given
    item: BestiaryItem
    """As it would be if it were new."""


class Reading(NamedTuple):
    creatures: list[Creature]
    unreadable: list[Unreadable]
    columns: list[ColumnRead]
    warnings: list[str]
    abilities: Abilities | None
    encoding: str | None = None
    lines: Sequence[LineRead] = ()

    @property
    def items(self) -> list[BestiaryItem]:
        return [creature.item for creature in self.creatures]


def read_records(known: Columns, file: Records, choices: Choices) -> Reading:
    meanings = find_meanings(known, file, choices)
    # A later cell outranks an earlier one, so "STR mod" is put after "STR".
    by_rank = sorted(meanings.columns.items(), key=lambda each: not each[1].unsure)
    columns = {index: column for index, column in by_rank if index not in choices.without}
    is_export = has_every_column(known, columns.values())
    rank = {index: place for place, index in enumerate(columns)}
    creatures, unreadable = [], []
    noted: dict[str, list[str]] = {}
    for record in file.records:
        used = sorted(rank.keys() & record.cells.keys(), key=rank.__getitem__)
        row = [(columns[index], record.cells[index]) for index in used]
        notes = set(record.notes)
        try:
            creatures.append(_creature(known, record, row, notes, is_export))
        except ValueError as error:
            unreadable.append(Unreadable(record.where, _name(record, row), problem_of(error)))
            continue
        for note in sorted(notes):
            noted.setdefault(note, []).append(creatures[-1].item.sheet.name)

    ignored = [h[:40] for i, h in enumerate(file.headings) if h and i not in meanings.columns]
    listed = {"Ignored these columns": ignored, "Skipped lines that hold no creature": file.skipped}
    warnings = [f"{what}: {some(names)}." for what, names in listed.items() if names]
    warnings += [f"{note}: {some(names, 5)}." for note, names in noted.items()]
    if not file.records:
        warnings.append("The file holds no creatures.")
    account = [
        ColumnRead(
            heading[:80], _meaning(known, meanings.columns.get(index)), _example(file, index)
        )
        for index, heading in enumerate(file.headings[:_MOST_COLUMNS])
    ]
    return Reading(creatures, unreadable, account, warnings + meanings.warnings, meanings.abilities)


def has_every_column(known: Columns, columns: Iterable[Column]) -> bool:
    """Whether they are those of an export."""
    in_every_export = write_row(BestiaryItem(sheet=known.kind(name="any")))
    paths = {column.path for column in columns}
    return all(path in paths for path in in_every_export if len(path) == 1)


def problem_of(error: ValueError) -> str:
    return error.fault.message if isinstance(error, ReadingError) else str(error)


def some(names: Sequence[str], most: int = 40) -> str:
    """The first of them, with commas, and how many more there are."""
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def _creature(
    known: Columns, record: Record, row: list[tuple[Column, str]], notes: set[str], is_export: bool
) -> Creature:
    if record.problem:
        raise ValueError(record.problem)
    given = record.read or read_row(known, row, notes)
    if isinstance(known, CompendiumColumns):
        given = known.completed(given, notes)
    fields = given.fields | record.fields
    given = Given(fields.pop("side", given.side), fields, given.parts, given.fresh)
    if "name" not in fields:
        raise ValueError("The creature has no name.")
    item = given.over(known)
    if is_export:  # It has a column for everything, so an empty cell means that there is none.
        given = Given(item.side, msgspec.to_builtins(item.sheet))
    return Creature(record.where, given, item)


def _name(record: Record, row: list[tuple[Column, str]]) -> str:
    named = (cell for column, cell in row if column.path == ("name",))
    return str(next(named, record.fields.get("name", ""))).strip()[:80]


def _meaning(known: Columns, column: Column | None) -> str | None:
    return known.meaning(column) if column else None


def _example(file: Records, index: int) -> str:
    filled = (record.cells.get(index, "").strip() for record in file.records)
    return next(filter(None, filled), "")[:80]
