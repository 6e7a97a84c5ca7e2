"""A bestiary's entries, as the API and its files hold them."""

from typing import Literal

from msgspec import Struct

from rules.systems.sightline import Sheet
from vtt.files.errors import LimitError

MAX_ENTRIES = 5000

Side = Literal["party", "foes", "neutral"]


def too_many() -> LimitError:
    return LimitError(f"A bestiary may hold at most {MAX_ENTRIES:,} creatures.")


class BestiaryItem(Struct, frozen=True, kw_only=True):
    side: Side = "foes"
    sheet: Sheet


class BestiaryEntry(BestiaryItem, frozen=True, kw_only=True):
    id: int


class Reading(Struct, frozen=True):
    """What a file held, and what was odd about it."""

    items: list[BestiaryItem]
    warnings: list[str]
