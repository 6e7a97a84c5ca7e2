"""What a file says of one creature, and the entry that results."""

from typing import Any, NamedTuple

import msgspec

from rules.host import convert, read_sheet
from vtt.campaigns.bestiary.columns import Columns
from vtt.campaigns.bestiary.shapes import BestiaryItem, Side


class Given(NamedTuple):
    side: str | None
    fields: dict[str, Any]
    """Fields of the sheet, each in place of the old one."""
    parts: dict[str, Any] = {}
    """By field, single keys of a map, and fields of single weapons and powers by their number."""
    fresh: dict[str, Any] = {}
    """What a new entry has besides, which a namesake does not take."""

    def over(self, columns: Columns, old: BestiaryItem | None = None) -> BestiaryItem:
        """`old` with only these things changed, or a new entry. Raises `ReadingError`."""
        sheet = (msgspec.to_builtins(old.sheet) if old else self.fresh) | self.fields
        for field, parts in self.parts.items():
            sheet[field] = columns.with_parts(field, sheet.get(field), parts)
        if old and not sheet["portrait"]:
            sheet["portrait"] = old.sheet.portrait
        return BestiaryItem(
            sheet=read_sheet(columns.kind, sheet, stored=old.sheet if old else None),
            side=read_side(self.side or (old.side if old else "foes")),
        )


def read_side(given: object) -> Side:
    kind: Any = Side
    side: Side = convert(given, kind, "side")
    return side
