"""A creature as one row of cells, and back."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from vtt.campaigns.bestiary import cells
from vtt.campaigns.bestiary.attacks import UNARMED, read_attacks
from vtt.campaigns.bestiary.columns import Column, Path, heading_of, join_names
from vtt.campaigns.bestiary.given import Given
from vtt.campaigns.bestiary.shapes import BestiaryItem
from vtt.campaigns.bestiary.speeds import read_speeds


def read_row(row: Iterable[tuple[Column, str]], notes: set[str]) -> Given:
    """Raises ValueError, naming the column. What is left out or assumed is added to `notes`."""
    fields: dict[Any, Any] = {}
    parts: dict[Any, Any] = {}
    for column, cell in row:
        # A creature may well be called "Null" or "Na".
        text = cells.unwrap(cell) or (cell.strip() if column.path == ("name",) else None)
        try:
            for path, value in _values(column, text, notes) if text else ():
                branch = parts if path[1:] else fields
                for step in path[:-1]:
                    branch = branch.setdefault(step, {})
                branch[path[-1]] = value
        except ValueError as error:
            raise ValueError(f"“{cell[:80]}” under {heading_of(column.path)} {error}.") from None
    return Given(fields.pop("side", None), fields, parts)


def _values(column: Column, text: str, notes: set[str]) -> Iterator[tuple[Path, Any]]:
    if column.path == ("speed",):
        yield from (((field,), feet) for field, feet in read_speeds(text, notes).items())
    elif column.path != ("weapons",):
        yield column.path, column.read(text)
    elif re.fullmatch(r"'?[+−-]?\d+", text):
        yield ("weapons", 0, "bonus"), cells.whole_number(text)
    else:
        yield column.path, read_attacks(text, notes)


def write_row(item: BestiaryItem) -> dict[Path, str]:
    """Cells by column, safe to open in a spreadsheet."""
    sheet = msgspec.to_builtins(item.sheet)
    row = dict(_cells({"name": sheet.pop("name"), "side": item.side, **sheet}, ()))
    return row if item.sheet.weapons else row | {("weapons",): UNARMED}


def _cells(value: Any, path: Path) -> Iterator[tuple[Path, str]]:
    match value:
        case dict():
            for key, inner in value.items():
                yield from _cells(inner, (*path, key))
        case [dict(), *_]:
            yield from _cells(dict(enumerate(value)), path)
        case [int(normal), int(long)]:
            yield path, f"{normal}/{long} ft"  # Without the unit, 5/10 would become a date.
        case [str(), *_]:
            yield path, cells.protect(join_names(value))
        case bool():
            yield path, "yes" if value else "no"
        case int():  # With its sign, a modifier cannot be taken for a score or a speed.
            yield path, f"{value:+}" if path[0] == "modifiers" else str(value)
        case str() if value:
            yield path, cells.protect(value)
