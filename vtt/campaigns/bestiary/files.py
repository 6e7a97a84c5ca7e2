"""A bestiary as a file: CSV or JSON, told apart by content."""

from collections.abc import Iterable
from typing import Any

import msgspec

from rules.host import (
    CODE_PAGES,
    BaseSheet,
    ReadingError,
    convert,
    decode_text,
    read_sheet,
    system_named,
)
from vtt.campaigns.bestiary.columns import Columns
from vtt.campaigns.bestiary.given import read_side
from vtt.campaigns.bestiary.json_records import FORMAT, VERSION, read_json_records
from vtt.campaigns.bestiary.other_sources import CompendiumColumns, record_of
from vtt.campaigns.bestiary.reading import Reading, has_every_column, read_records
from vtt.campaigns.bestiary.records import Records
from vtt.campaigns.bestiary.rows import columns_of
from vtt.campaigns.bestiary.shapes import BestiaryItem, Choices, UnreadItem
from vtt.campaigns.bestiary.spreadsheet import read_csv
from vtt.files.errors import FileError
from vtt.files.kinds import looks_like_json

MAX_BYTES = 16 * 2**20
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_bestiary(data: bytes, system: str) -> Reading:
    """Every creature of a file, or a `FileError` at the first that cannot be read."""
    reading = read_leniently(data, system, Choices())
    if reading.unreadable:
        raise reading.unreadable[0].error()
    return reading


def read_leniently(data: bytes, system: str, choices: Choices) -> Reading:
    """The creatures that can be read, and why the others cannot."""
    if data.startswith(_WORKBOOKS):
        raise FileError("This is a spreadsheet's own kind of file. Save it as CSV and try again.")
    known = columns_of(system_named(system).sheet)
    try:
        text, code_page = decode_text(data, [choices.encoding] if choices.encoding else CODE_PAGES)
        if not text.strip():
            raise FileError("The file is empty.")
        reading = _read(known, text, choices, is_json=looks_like_json(data))
    except ReadingError as error:
        raise FileError(f"The file cannot be read: {error}.") from None
    if code_page and not choices.encoding:
        guess = f"The file is not UTF-8, so was read as {CODE_PAGES[code_page]}. Check its names."
        reading.warnings.insert(0, guess)
    return reading._replace(encoding=code_page)


def _read(known: Columns, text: str, choices: Choices, *, is_json: bool) -> Reading:
    compendium = known.kind.system.compendium
    if is_json:
        return read_records(known, read_json_records(known, text), choices)
    if compendium is None:
        return read_records(known, read_csv(known, text), choices)
    try:
        printed = compendium.read_printed(text)
    except ReadingError as error:
        raise FileError(f"{str(error)[0].upper()}{str(error)[1:]}.") from None
    if printed:
        records = [record_of(f"Line {line}", one) for line, one in printed.creatures.items()]
        return read_records(known, Records([], records), choices)._replace(lines=printed.lines)
    others = CompendiumColumns(known.kind, compendium)
    file = read_csv(others, text)
    is_export = has_every_column(known, filter(None, map(known.find, file.headings)))
    return read_records(known if is_export else others, file, choices)


def write_json(items: Iterable[BestiaryItem | UnreadItem], system: str) -> bytes:
    encode = msgspec.json.encode
    head = encode({"format": FORMAT, "version": VERSION, "system": system})
    lines = b",\n".join(encode({"side": item.side, "sheet": item.sheet}) for item in items)
    return b'%s,"entries":[\n%s\n]}\n' % (head.removesuffix(b"}"), lines)


def read_item(data: object, system: str, stored: BaseSheet | None = None) -> BestiaryItem:
    """`{side, sheet}`, as the API and our own files have it. `stored` is the sheet it replaces."""
    fields = convert(data, dict[str, Any])
    sheet = read_sheet(system_named(system).sheet, fields.get("sheet"), "sheet", stored)
    return BestiaryItem(side=read_side(fields.get("side", "foes")), sheet=sheet)
