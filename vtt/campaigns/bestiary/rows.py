"""A creature as one row of cells, and back."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec

from rules.host import read_sheet
from rules.systems.sightline import Sheet
from vtt.campaigns.bestiary import cells
from vtt.campaigns.bestiary.columns import Column, Path, heading_of, join_names
from vtt.campaigns.bestiary.shapes import BestiaryItem

_UNARMED = "unarmed"
_ATTACK = re.compile(
    r"(?P<name>[^+(:]*?)[\s:(]*(?:(?P<bonus>[+-]\d+)(?: to hit)?[\s,(]+)?"
    r"(?P<damage>\d*d\d+(?: ?[+-] ?\d+)?(?: [a-z]+)?|(?<=[\s(])\d+)[\s,)]*"
    r"(?:(?:range )?(?P<range>\d+/\d+)|reach (?P<reach>\d+))?(?: ?ft\.?)?\)?",
    re.IGNORECASE,
)
_ATTACK_PARTS: dict[str, Callable[[str], Any]] = {
    "range": cells.two_ranges,
    "bonus": cells.whole_number,
    "reach": cells.whole_number,
}
_OTHER_SPEED = re.compile(r"[,;] ?(fly|swim)\b", re.IGNORECASE)


def read_row(row: Iterable[tuple[Column, str]], given: dict[str, Any]) -> BestiaryItem:
    """`given` holds fields that need no reading. Raises ValueError, naming the column."""
    tree: dict[Any, Any] = {}
    for column, cell in row:
        # A creature may well be called "Null" or "Na".
        text = cells.unwrap(cell) or (cell.strip() if column.path == ("name",) else None)
        try:
            for path, value in _values(column, text) if text else ():
                branch = tree
                for step in path[:-1]:
                    branch = branch.setdefault(step, {})
                branch[path[-1]] = value
        except ValueError as error:
            raise ValueError(f"“{cell[:80]}” under {heading_of(column.path)} {error}.") from None
    side = tree.pop("side", "foes")
    for kind in {"weapons", "powers"} & tree.keys():
        tree[kind] = [item for _, item in sorted(tree[kind].items()) if item]
    for weapon in tree.get("weapons", ()):
        weapon.setdefault("name", "strike")
        weapon.setdefault("kind", "ranged" if "range" in weapon else "melee")
    if "name" not in tree | given:
        raise ValueError("The creature has no name.")
    return BestiaryItem(side=side, sheet=read_sheet(Sheet, tree | given))


def _values(column: Column, text: str) -> Iterator[tuple[Path, Any]]:
    if column.path == ("weapons",):
        yield from _attacks(text)
    elif column.path == ("speed",):
        walk, *others = _OTHER_SPEED.split(text)
        yield column.path, column.read(walk)
        for mode, feet in zip(others[::2], others[1::2], strict=True):
            yield (f"{mode.lower()}_speed",), column.read(feet)
    else:
        yield column.path, column.read(text)


def _attacks(text: str) -> Iterator[tuple[Path, Any]]:
    """As a stat block lists them: `Scimitar +4 (1d6+2); Shortbow +4 1d6+2 80/320`."""
    if cells.plain(text) == _UNARMED:
        yield ("weapons", 0), {}
        return
    if re.fullmatch(r"'?[+−-]?\d+", text):
        yield ("weapons", 0, "bonus"), cells.whole_number(text)
        return
    for index, attack in enumerate(filter(None, map(str.strip, re.split(r"[;\n]", text)))):
        if not re.search(r"\d", attack):
            yield ("weapons", index, "name"), attack
            continue
        found = _ATTACK.fullmatch(" ".join(attack[:200].replace("−", "-").split()))
        if not found:
            raise ValueError("is not a list such as “Sword +4 1d8+2; Bow +3 1d6 80/320”")
        for field, value in found.groupdict().items():
            if value:
                yield ("weapons", index, field), _ATTACK_PARTS.get(field, str)(value)


def write_row(item: BestiaryItem) -> dict[Path, str]:
    """Cells by column, safe to open in a spreadsheet."""
    sheet = msgspec.to_builtins(item.sheet)
    row = dict(_cells({"name": sheet.pop("name"), "side": item.side, **sheet}, ()))
    return row if item.sheet.weapons else row | {("weapons",): _UNARMED}


def _cells(value: Any, path: Path) -> Iterator[tuple[Path, str]]:
    match value:
        case dict():
            for key, inner in value.items():
                yield from _cells(inner, (*path, key))
        case [dict(), *_]:
            yield from _cells(dict(enumerate(value)), path)
        case [int(normal), int(long)]:
            yield path, f"{normal}/{long} ft"  # Without the unit, 5/10 would become a date.
        case [str(), *_]:
            yield path, cells.protect(join_names(value))
        case bool():
            yield path, "yes" if value else "no"
        case int():
            yield path, str(value)
        case str() if value:
            yield path, cells.protect(value)
