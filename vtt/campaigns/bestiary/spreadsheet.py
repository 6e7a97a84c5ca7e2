"""A bestiary as CSV, read as spreadsheets really save it."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from rules.host import BaseSheet
from vtt.campaigns.bestiary.cells import is_total
from vtt.campaigns.bestiary.columns import Column, Columns, Path
from vtt.campaigns.bestiary.records import Record, Records
from vtt.campaigns.bestiary.rows import columns_of, write_row
from vtt.campaigns.bestiary.shapes import MAX_ENTRIES, BestiaryItem, too_many
from vtt.files.errors import FileError

_ROWS_ABOVE_HEADER = 50
_READ_IN_TWO_WAYS = ("modifiers", "darkvision")
_NAME = Column(("name",), str)


class _Header(NamedTuple):
    delimiter: str
    line: int
    headings: list[str]
    columns: dict[int, Column]


def read_csv(known: Columns, text: str) -> Records:
    header = _find_header(known, text)
    _check_header(header)
    width = len(header.headings)
    records, skipped = [], []
    for line, row in _rows(text, header.delimiter):
        if line <= header.line or row == header.headings:
            continue
        problem = None
        cells = [(column, row[i]) for i, column in header.columns.items() if i < len(row)]
        is_sum = any(is_total(cell) for column, cell in cells if column == _NAME)
        if any(cell.strip() for cell in row[width:]):
            problem = (
                "It has more cells than the header. "
                f"Put quotes around any cell that holds a “{header.delimiter}”."
            )
        elif is_sum or (len(header.columns) > 1 and not _has_statistics(cells)):
            skipped.append(str(line))
            continue
        records.append(Record(f"Line {line}", dict(enumerate(row[:width])), problem=problem))
        if len(records) > MAX_ENTRIES:
            raise too_many()
    return Records([heading.strip() for heading in header.headings], records, skipped)


def _has_statistics(cells: list[tuple[Column, str]]) -> bool:
    """Otherwise it is a heading between groups, or a footnote."""
    filled = [column for column, cell in cells if cell.strip()]
    return len(filled) > 1 or any(column not in (cells[0][0], _NAME) for column in filled)


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the line that it starts on."""
    # A last line of our own shows whether a stray quote has swallowed the rest of the file.
    lines = io.StringIO(f"{text}\n.", newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line, row = 0, [""]
    with suppress(csv.Error):
        while True:
            start = reader.line_num + 1
            following = next(reader, None)
            if following is None:
                break
            if any(cell.strip() for cell in row):
                yield line, row
            line, row = start, following
    if row != ["."]:
        raise FileError(f"Line {line or 1} or the next has a quotation mark that is never closed.")


def _find_header(known: Columns, text: str) -> _Header:
    """Of the first rows, split in each likely way, the one that names most columns."""
    column_of = lru_cache(maxsize=None)(known.find)
    candidates = []
    for delimiter in ",;\t|":
        with suppress(FileError):
            for line, row in islice(_rows(text, delimiter), _ROWS_ABOVE_HEADER):
                columns = {i: column for i, cell in enumerate(row) if (column := column_of(cell))}
                if _NAME in columns.values():
                    candidates.append(_Header(delimiter, line, row, columns))
    if not candidates:
        usual = ", ac, speed, weapon, bonus, damage" if known.find("weapon") else ", speed"
        block = " A stat block needs lines such as “AC 15” and “HP 22”."
        raise FileError(
            "No header row was found. The file needs a row of headings with a column called "
            f"“name”, such as: name, health{usual}.{block if known.kind.system.compendium else ''}"
        )
    return max(candidates, key=lambda header: len(header.columns))


def _check_header(header: _Header) -> None:
    """Two columns may not mean the same. "STR" beside "STR mod" does not, nor "senses"."""
    seen: dict[tuple[Path, object], str] = {}
    for index, column in header.columns.items():
        heading = header.headings[index].strip()
        key = column.path, column.path[0] in _READ_IN_TWO_WAYS and column
        if key in seen:
            raise FileError(
                f"Line {header.line}: the columns “{seen[key]}” and “{heading}” "
                "mean the same thing. Remove or rename one."
            )
        seen[key] = heading


def write_csv(items: Sequence[BestiaryItem]) -> bytes:
    """With a byte order mark, without which Excel misreads names in other scripts."""
    known = columns_of(type(items[0].sheet) if items else BaseSheet)
    rows = [write_row(item) for item in items]
    paths = dict.fromkeys([("name",), ("side",), *(path for row in rows for path in row)])
    ordered = sorted(paths, key=known.place)
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(map(known.heading, ordered))
    writer.writerows([row.get(path, "") for path in ordered] for row in rows)
    return out.getvalue().encode("utf-8-sig")
