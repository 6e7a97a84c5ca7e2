"""What a system's compendium reads: printed stat blocks, other programs' JSON, and spreadsheets."""

from collections.abc import Iterator
from typing import Any

from rules.host import BaseSheet, Compendium, Imported, ReadingError
from vtt.campaigns.bestiary.columns import Column, Columns, Path, words_of
from vtt.campaigns.bestiary.given import Given
from vtt.campaigns.bestiary.records import Record


def given_by(found: Imported) -> Given:
    """A stated field such as `abilities.str` is one key of a map."""
    fields = {name: value for name, value in found.sheet.items() if name in found.stated}
    parts: dict[str, Any] = {}
    for field, key in (name.split(".") for name in found.stated if "." in name):
        parts.setdefault(field, {})[key] = found.sheet[field][key]
    return Given(None if found.belongings is None else "party", fields, parts, found.sheet)


def record_of(where: str, found: Imported) -> Record:
    return Record(where, {}, read=given_by(found), notes=tuple(found.notes))


def problem_in(error: ReadingError) -> str:
    said = f"{error.problem[0].upper()}{error.problem[1:]}"
    return f"{said} (under “{error.place[:80]}”)." if error.place else f"{said}."


class CompendiumColumns(Columns):
    """The columns of other people's spreadsheets, which the system reads a row at a time."""

    def __init__(self, kind: type[BaseSheet], compendium: Compendium) -> None:
        super().__init__(kind)
        self.compendium = compendium

    def find(self, heading: str) -> Column | None:
        title = None if ":" in heading else self.compendium.columns.get(words_of(heading))
        return Column((title,), str) if title else super().find(heading)

    def read_cell(self, column: Column, text: str, notes: set[str]) -> Iterator[tuple[Path, Any]]:
        if column.path[0] in self.compendium.columns.values():
            yield column.path, text
        else:
            yield from super().read_cell(column, text, notes)

    def completed(self, given: Given, notes: set[str]) -> Given:
        """What the system makes of the cells of its own columns, which `given` holds as text."""
        if "name" not in given.fields:
            return given
        titles = set(self.compendium.columns.values())
        row = {title: text for title, text in given.fields.items() if title in titles}
        try:
            found = self.compendium.read_row(row | {"Name": given.fields["name"]})
        except ReadingError as error:
            raise ValueError(problem_in(error)) from None
        notes.update(found.notes)
        read = given_by(found)
        fields = read.fields | {key: one for key, one in given.fields.items() if key not in titles}
        return Given(given.side, fields, read.parts | given.parts, read.fresh)
