"""A bestiary as a file: CSV or JSON, told apart by content."""

from collections.abc import Sequence
from typing import Any

import msgspec

from rules.host import CODE_PAGES, ReadingError, convert, decode_text, read_sheet
from rules.systems.sightline import Sheet
from vtt.campaigns.bestiary.json_records import FORMAT, VERSION, read_json_records
from vtt.campaigns.bestiary.reading import Reading, read_records
from vtt.campaigns.bestiary.shapes import BestiaryItem, Choices
from vtt.campaigns.bestiary.spreadsheet import read_csv
from vtt.files.errors import FileError
from vtt.files.kinds import looks_like_json

MAX_BYTES = 16 * 2**20
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_bestiary(data: bytes) -> Reading:
    """Every creature of a file, or a `FileError` at the first that cannot be read."""
    reading = read_leniently(data, Choices())
    if reading.unreadable:
        raise reading.unreadable[0].error()
    return reading


def read_leniently(data: bytes, choices: Choices) -> Reading:
    """The creatures that can be read, and why the others cannot."""
    if data.startswith(_WORKBOOKS):
        raise FileError("This is a spreadsheet's own kind of file. Save it as CSV and try again.")
    try:
        text, code_page = decode_text(data, [choices.encoding] if choices.encoding else CODE_PAGES)
        if not text.strip():
            raise FileError("The file is empty.")
        records = read_json_records(text) if looks_like_json(data) else read_csv(text)
    except ReadingError as error:
        raise FileError(f"The file cannot be read: {error}.") from None
    reading = read_records(records, choices)
    if code_page and not choices.encoding:
        guess = f"The file is not UTF-8, so was read as {CODE_PAGES[code_page]}. Check its names."
        reading.warnings.insert(0, guess)
    return reading._replace(encoding=code_page)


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
