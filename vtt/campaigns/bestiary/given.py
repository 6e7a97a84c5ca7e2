"""What a file says of one creature, and the entry that results."""

from typing import Any, NamedTuple

import msgspec

from rules.host import convert, read_sheet
from rules.systems.sightline import Sheet
from vtt.campaigns.bestiary.shapes import BestiaryItem


class Given(NamedTuple):
    side: str | None
    fields: dict[str, Any]
    """Fields of the sheet, each in place of the old one."""
    parts: dict[str, Any] = {}
    """Single modifiers by name, and fields of single weapons and powers by their number."""

    def over(self, old: BestiaryItem | None = None) -> BestiaryItem:
        """`old` with only these things changed, or a new entry. Raises `ReadingError`."""
        sheet = (msgspec.to_builtins(old.sheet) if old else {}) | self.fields
        for group, parts in self.parts.items():
            if group == "modifiers":
                sheet[group] = convert(sheet.get(group, {}), dict[str, Any], group) | parts
            else:
                listed = convert(sheet.get(group, []), list[dict[str, Any]], group)
                sheet[group] = _with_parts(listed, parts, group)
        if old and not sheet["portrait"]:
            sheet["portrait"] = old.sheet.portrait
        side = self.side or (old.side if old else "foes")
        return convert({"side": side, "sheet": read_sheet(Sheet, sheet)}, BestiaryItem)


def _with_parts(
    listed: list[dict[str, Any]], parts: dict[int, dict[str, Any]], group: str
) -> list[dict[str, Any]]:
    """A part changes the weapon or power of its name, or with no name, that of its number.

    One with a new name is added.
    """
    numbers = {str(each.get("name")).casefold(): number for number, each in enumerate(listed)}
    changed = list(listed)
    for number, part in sorted(parts.items()):
        at = numbers.get(part["name"].casefold()) if "name" in part else number
        if at is None or at >= len(listed):
            at = len(changed)
            unnamed = "strike" if at == 0 else f"strike {at + 1}"
            changed.append({"name": unnamed} if group == "weapons" else {})
        if group == "weapons" and "range" in part and changed[at].get("kind") != "splash":
            part = {"kind": "ranged"} | part
        changed[at] = changed[at] | part
    return changed
