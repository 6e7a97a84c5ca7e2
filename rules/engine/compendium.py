"""What a system with published creatures offers the bestiary, and the files that it can read."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct


class LineRead(Struct, frozen=True):
    """A line of printed text, with what became of it."""

    number: int
    text: str
    mark: Literal["understood", "partly", "gm", "unread"]


class Imported(NamedTuple):
    """One creature of another program's file, of printed text, or of a spreadsheet."""

    sheet: dict[str, Any]
    """What it is if it is new."""
    stated: frozenset[str]
    """The fields that its source speaks of, which replace a namesake's."""
    notes: Sequence[str] = ()
    """What was left out or assumed, each as a sentence without its full stop."""
    belongings: dict[str, Any] | None = None
    """For a player's character: its `gear`, `money` and `notes`."""


class Printed(NamedTuple):
    creatures: dict[int, Imported]
    """By the line on which each starts."""
    lines: list[LineRead]


class Compendium:
    """Each method that reads raises `ReadingError` at what it cannot use."""

    title: str
    """Of the source that its creatures come from."""
    columns: Mapping[str, str] = {}
    """By a spreadsheet's heading, in lower case with single spaces, the title of its column."""

    def listings(self) -> Sequence[dict[str, Any]]:
        """Of each creature's sheet, the `name` and whatever else a list shows."""
        raise NotImplementedError

    def sheet(self, name: str) -> dict[str, Any] | None:
        raise NotImplementedError

    def read_printed(self, text: str) -> Printed | None:
        """The stat blocks in `text`, or None if it does not look like any."""
        raise NotImplementedError

    def creatures_in(self, backup: dict[str, Any]) -> dict[str, Any]:
        """By key, the creatures of an object that is another program's whole backup."""
        raise NotImplementedError

    def read_creature(self, data: dict[str, Any]) -> Imported | None:
        """None if the object is not from a program that it knows."""
        raise NotImplementedError

    def read_row(self, cells: Mapping[str, str]) -> Imported:
        """`cells` are those that are not empty, by the titles of `columns`, and the `Name`."""
        raise NotImplementedError
