"""What the GM is shown before an import is kept."""

from msgspec import Struct

from rules.host import CODE_PAGES, LineRead
from vtt.campaigns.bestiary.planning import plan_import
from vtt.campaigns.bestiary.reading import Reading
from vtt.campaigns.bestiary.rows import columns_of, write_row
from vtt.campaigns.bestiary.shapes import (
    Abilities,
    BestiaryEntry,
    BestiaryItem,
    ColumnRead,
    Unreadable,
)


class FieldChange(Struct):
    field: str
    before: str
    after: str


class EntryChange(Struct):
    name: str
    fields: list[FieldChange]


class BestiaryPreview(Struct, kw_only=True):
    columns: list[ColumnRead]
    added: list[BestiaryItem]
    changed: list[EntryChange]
    unchanged: int
    unreadable: list[Unreadable]
    warnings: list[str]
    abilities: Abilities | None
    """What an ability with no sign was taken for, if the file has one."""
    encoding: str | None
    """The code page that it was read in, unless it is Unicode."""
    encodings: dict[str, str]
    lines: list[LineRead]
    """What became of each line, if the file is printed stat blocks."""


def preview(reading: Reading, entries: list[BestiaryEntry]) -> BestiaryPreview:
    plan = plan_import(reading, entries)
    updates = (EntryChange(old.sheet.name, _changes(old, new)) for old, new in plan.updated)
    changed = [update for update in updates if update.fields]
    return BestiaryPreview(
        columns=reading.columns,
        added=plan.added,
        changed=changed,
        unchanged=len(plan.updated) - len(changed),
        unreadable=plan.unreadable,
        warnings=reading.warnings,
        abilities=reading.abilities,
        encoding=reading.encoding,
        encodings=CODE_PAGES,
        lines=list(reading.lines),
    )


def _changes(old: BestiaryItem, new: BestiaryItem) -> list[FieldChange]:
    before, after = write_row(old), write_row(new)
    columns = columns_of(type(old.sheet))
    return [
        FieldChange(columns.title(path), before.get(path, ""), after.get(path, ""))
        for path in before | after
        if before.get(path) != after.get(path)
    ]
