"""A creature as one row of cells, and back."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec

from rules.host import BaseSheet
from rules.systems.sightline import Sheet
from vtt.campaigns.bestiary import cells
from vtt.campaigns.bestiary.columns import Column, Columns, Path
from vtt.campaigns.bestiary.given import Given
from vtt.campaigns.bestiary.shapes import BestiaryItem
from vtt.campaigns.bestiary.stat_blocks import StatBlockColumns


@cache
def columns_of(kind: type[BaseSheet]) -> Columns:
    return StatBlockColumns() if kind is Sheet else Columns(kind)


def read_row(columns: Columns, row: Iterable[tuple[Column, str]], notes: set[str]) -> Given:
    """Raises ValueError, naming the column. What is left out or assumed is added to `notes`."""
    fields: dict[Any, Any] = {}
    parts: dict[Any, Any] = {}
    for column, cell in row:
        # A creature may well be called "Null" or "Na".
        text = cells.unwrap(cell) or (cell.strip() if column.path == ("name",) else None)
        try:
            for path, value in columns.read_cell(column, text, notes) if text else ():
                branch = parts if path[1:] else fields
                for step in path[:-1]:
                    branch = branch.setdefault(step, {})
                branch[path[-1]] = value
        except ValueError as error:
            heading = columns.heading(column.path)
            raise ValueError(f"“{cell[:80]}” under {heading} {error}.") from None
    return Given(fields.pop("side", None), fields, parts)


def write_row(item: BestiaryItem) -> dict[Path, str]:
    """Cells by column, safe to open in a spreadsheet."""
    columns, sheet = columns_of(type(item.sheet)), msgspec.to_builtins(item.sheet)
    row: dict[Path, str] = {("name",): cells.protect(sheet.pop("name")), ("side",): item.side}
    for name, value in sheet.items():
        row |= columns.write_field(name, value)
    return row
