"""A file's creatures as headings and cells, before any cell is understood."""

from typing import Any, NamedTuple


class Record(NamedTuple):
    where: str
    cells: dict[int, str]
    """By the number of their heading."""
    fields: dict[str, Any] = {}
    """Fields of the sheet that JSON gives as they are."""
    problem: str | None = None


class Records(NamedTuple):
    headings: list[str]
    records: list[Record]
    skipped: list[str] = []
    """Lines that hold no creature."""
