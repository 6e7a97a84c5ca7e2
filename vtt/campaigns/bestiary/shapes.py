"""A bestiary's entries, as the API and its files hold them."""

from typing import Literal

from msgspec import Raw, Struct

from rules.host import BaseSheet
from vtt.files.errors import FileError, LimitError

MAX_ENTRIES = 5000

Side = Literal["party", "foes", "neutral"]
Abilities = Literal["scores", "modifiers"]


def too_many() -> LimitError:
    return LimitError(f"A bestiary may hold at most {MAX_ENTRIES:,} creatures.")


class BestiaryItem(Struct, frozen=True, kw_only=True):
    side: Side = "foes"
    sheet: BaseSheet


class BestiaryEntry(BestiaryItem, frozen=True, kw_only=True):
    id: int


class UnreadItem(Struct, frozen=True):
    """An entry as it is stored, which can be passed on without its system."""

    side: str
    sheet: Raw


class Choices(Struct, frozen=True, kw_only=True):
    """How to read a file, where the GM knows better than a guess."""

    abilities: Abilities | None = None
    encoding: str | None = None
    without: frozenset[int] = frozenset()
    """Columns to leave out, counted from 0."""


class ColumnRead(Struct, frozen=True):
    heading: str
    read_as: str | None
    """None if it means nothing here."""
    example: str


class Unreadable(Struct, frozen=True):
    where: str
    """Such as "Line 4"."""
    name: str
    problem: str

    def error(self) -> FileError:
        return FileError(f"{self.where}: {self.problem}")
