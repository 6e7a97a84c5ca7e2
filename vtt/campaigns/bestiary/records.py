"""A file's creatures as headings and cells, before any cell is understood."""

from typing import Any, NamedTuple

from vtt.campaigns.bestiary.given import Given


class Record(NamedTuple):
    where: str
    cells: dict[int, str]
    """By the number of their heading."""
    fields: dict[str, Any] = {}
    """Fields of the sheet that JSON gives as they are."""
    problem: str | None = None
    read: Given | None = None
    """The whole creature, if its system has read it."""
    notes: tuple[str, ...] = ()


class Records(NamedTuple):
    headings: list[str]
    records: list[Record]
    skipped: list[str] = []
    """Lines that hold no creature."""
