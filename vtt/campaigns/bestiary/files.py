"""A bestiary as a file: CSV or JSON, told apart by content."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import msgspec

from rules.host import (
    CODE_PAGES,
    ReadingError,
    convert,
    decode_text,
    line_of,
    read_json,
    read_sheet,
)
from rules.systems.sightline import Sheet
from vtt.campaigns.bestiary.columns import find_column
from vtt.campaigns.bestiary.rows import read_row
from vtt.campaigns.bestiary.shapes import MAX_ENTRIES, BestiaryItem, Reading, too_many
from vtt.campaigns.bestiary.spreadsheet import read_csv
from vtt.files.errors import FileError
from vtt.files.kinds import looks_like_json

FORMAT = "sightline-bestiary"
VERSION = 1
MAX_BYTES = 16 * 2**20
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LISTS = ("entries", "creatures", "monsters", "bestiary")


def read_bestiary(data: bytes) -> Reading:
    if data.startswith(_WORKBOOKS):
        raise FileError("This is a spreadsheet's own kind of file. Save it as CSV and try again.")
    warnings: list[str] = []
    try:
        text, code_page = decode_text(data, CODE_PAGES)
        if not text.strip():
            raise FileError("The file is empty.")
        if code_page:
            warnings.append(f"The file is not UTF-8, so was read as {code_page}. Check its names.")
        data = text.encode()
        is_json = looks_like_json(data)
        found = _read_json(data, warnings) if is_json else read_csv(text, warnings)
        items = list(islice(found, MAX_ENTRIES + 1))
    except ReadingError as error:
        raise FileError(f"The file cannot be read: {error}.") from None
    if len(items) > MAX_ENTRIES:
        raise too_many()
    if not items:
        warnings.append("The file holds no creatures.")
    return Reading(items, warnings)


def write_json(items: Sequence[BestiaryItem]) -> bytes:
    lines = b",\n".join(
        msgspec.json.encode(BestiaryItem(side=i.side, sheet=i.sheet)) for i in items
    )
    return b'{"format": "%s", "version": %d, "entries": [\n%s\n]}\n' % (
        FORMAT.encode(),
        VERSION,
        lines,
    )


def read_item(data: object) -> BestiaryItem:
    """`{side, sheet}`, as the API and our own files have it."""
    fields = convert(data, dict[str, Any])
    return convert(
        fields | {"sheet": read_sheet(Sheet, fields.get("sheet"), "sheet")}, BestiaryItem
    )


def _read_json(data: bytes, warnings: list[str]) -> Iterator[BestiaryItem]:
    records, place = read_json(data), ""
    if isinstance(records, dict):
        if records.get("format") == FORMAT and records.get("version") != VERSION:
            raise FileError("This bestiary was saved by a newer Sightline. Upgrade to read it.")
        place = next((key for key in _LISTS if key in records), "")
        records = records[place] if place else [records]
    ignored: dict[str, None] = {}
    for index, record in enumerate(convert(records, list[dict[str, Any]], place)):
        try:
            yield read_item(record) if "sheet" in record else _read_flat(record, ignored)
        except ValueError as error:
            line = line_of(data, f"{place}[{index}]")
            raise FileError(f"Creature {index + 1}, on line {line}: {error}") from None
    if ignored:
        warnings.append(f"Ignored these keys: {', '.join(islice(ignored, 20))}.")


def _read_flat(record: dict[str, Any], ignored: dict[str, None]) -> BestiaryItem:
    """A creature of a scenario, or a row of a spreadsheet that was turned into JSON."""
    row, given = [], {}
    if "max_health" in record:
        record.pop("health", None)
    for key, value in record.items():
        column = find_column(key)
        if key in ("modifiers", "powers") or (column and isinstance(value, list | dict)):
            given[str(column.path[0]) if column else key] = value
        elif column and value is not None:
            row.append((column, str(value)))
        elif not column and key not in ("id", "at"):
            ignored[key[:40]] = None
    if "id" in record and not any(column.path == ("name",) for column, _ in row):
        given["name"] = str(record["id"])
    return read_row(row, given)
