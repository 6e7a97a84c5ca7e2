"""The further columns of our own sheet: modifiers, weapons and powers, as books print them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import Struct, inspect

from rules.host import convert
from rules.systems.sightline import Power, Sheet, Weapon
from vtt.campaigns.bestiary import cells
from vtt.campaigns.bestiary.attacks import UNARMED, read_attacks
from vtt.campaigns.bestiary.columns import (
    Column,
    Columns,
    Path,
    bare,
    cell_of,
    join_names,
    means,
    reader_for,
    split_names,
    words_of,
)

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
MODIFIERS = (
    *ABILITIES,
    *("initiative", "acrobatics", "fly", "swim", "stealth", "perception", "first_aid", "sling"),
)
_ALSO_CALLED = {
    "ac": "armour class, armor class, armour, armor, defence, defense",
    "tags": "tag",
    "type": "creature type, monster type",
    "weapons": "attacks, attack",
    "weapon bonus": "attack bonus, attack mod, attack modifier, to hit, hit, bonus",
    "weapon damage": "damage, dmg",
    "weapon reach": "reach",
    "weapon range": "range",
    "initiative": "init",
    **{ability: ability[:3] for ability in ABILITIES},
}
_MEANS = means(_ALSO_CALLED)
_OF_AN_ATTACK = {"to hit": "bonus", "hit": "bonus", "dmg": "damage"}
_LISTS: dict[str, type[Struct]] = {"weapon": Weapon, "power": Power}
_GROUPS = ("modifiers", "resistances", "weapons", "powers")
_NUMBERED = re.compile(r"(weapon|power) ?([1-9]\d?)?(?: (.+))?")


class StatBlockColumns(Columns):
    def __init__(self) -> None:
        super().__init__(Sheet)

    def find(self, heading: str) -> Column | None:
        if custom := re.fullmatch(r"modifiers?: ?(.+)", heading.strip(), re.IGNORECASE | re.DOTALL):
            return Column(("modifiers", split_names(custom[1])[0]), cells.modifier)
        words = words_of(heading)
        words = re.sub(r"^attack ?(?=\d)", "weapon ", _MEANS.get(words, words))
        if words == "type":
            return Column(("tags",), _kinds)
        if words == "senses":
            return Column(("darkvision",), _darkvision)
        if words == "weapons":
            return Column(("weapons",), str)
        if numbered := _NUMBERED.fullmatch(words):
            field = numbered[3] or "name"
            inner = _columns(_LISTS[numbered[1]]).get(_OF_AN_ATTACK.get(field, field))
            place = f"{numbered[1]}s", int(numbered[2] or 1) - 1
            return inner and inner._replace(path=place + inner.path)
        name, *said = re.split(r" (mod|modifier|bonus|score)$", words)
        if (name := _MEANS.get(name, name).replace(" ", "_")) in MODIFIERS:
            read = cells.score if "score" in said and name in ABILITIES else cells.modifier
            return Column(("modifiers", name), read, unsure=not said)
        return super().find(heading) or super().find(words)

    def heading(self, path: Path) -> str:
        match path:
            case ("modifiers", str(name)) if name not in MODIFIERS:
                return f"modifier: {join_names((name,))}"
            case ("modifiers", str(name)):
                return name.replace("_", " ")
            case (str(group), int(index), *rest) if rest:
                steps = (group.removesuffix("s"), index + 1, *(rest if rest != ["name"] else []))
                return " ".join(map(str, steps)).replace("_", " ")
        return super().heading(path)

    def meaning(self, column: Column) -> str:
        if column.path[0] != "modifiers":
            return super().meaning(column)
        return f"{self.title(column.path)} {'score' if column.read is cells.score else 'modifier'}"

    def place(self, path: Path) -> tuple[int, int]:
        index = next((step for step in path if isinstance(step, int)), -1)
        return _GROUPS.index(path[0]) if path[0] in _GROUPS else -1, index

    def read_cell(self, column: Column, text: str, notes: set[str]) -> Iterator[tuple[Path, Any]]:
        if column.path != ("weapons",):
            yield from super().read_cell(column, text, notes)
        elif re.fullmatch(r"'?[+−-]?\d+", text):
            yield ("weapons", 0, "bonus"), cells.whole_number(text)
        else:
            yield column.path, read_attacks(text, notes)

    def write_field(self, name: str, value: Any) -> dict[Path, str]:
        if name == "modifiers":  # With its sign, a modifier cannot be taken for a score or a speed.
            return {(name, key): f"{number:+}" for key, number in value.items()}
        if name in ("weapons", "powers"):
            unarmed: dict[Path, str] = {(name,): UNARMED} if name == "weapons" else {}
            return dict(_cells(dict(enumerate(value)), (name,))) or unarmed
        return super().write_field(name, value)

    def takes_whole(self, field: str, value: object) -> bool:
        """Other programs' files have lists of resistances, which say something else."""
        if field == "resistances":
            return isinstance(value, dict)
        return field in (*_GROUPS, "tags", "traits") and isinstance(value, list | dict)

    def with_parts(self, field: str, whole: Any, parts: dict[Any, Any]) -> Any:
        if field not in ("weapons", "powers"):
            return super().with_parts(field, whole, parts)
        return _with_parts(convert(whole or [], list[dict[str, Any]], field), parts, field)


@cache
def _columns(shape: type[Struct]) -> dict[str, Column]:
    return {
        " ".join(map(str, column.path)).replace("_", " "): column
        for column in _leaves(inspect.type_info(shape), ())
    }


def _leaves(kind: inspect.Type, path: Path) -> Iterator[Column]:
    match kind := bare(kind):
        case inspect.StructType():
            for field in kind.fields:
                yield from _leaves(field.type, (*path, field.encode_name))
        case inspect.TupleType():
            yield Column(path, cells.two_ranges)
        case _:
            yield Column(path, reader_for(kind) or cells.from_json)


def _cells(value: Any, path: Path) -> Iterator[tuple[Path, str]]:
    match value:
        case dict():
            for key, inner in value.items():
                yield from _cells(inner, (*path, key))
        case [dict(), *_]:
            yield path, cells.as_json(value)
        case [int(normal), int(long)]:
            yield path, f"{normal}/{long} ft"  # Without the unit, 5/10 would become a date.
        case _ if cell := cell_of(value):
            yield path, cell


def _kinds(text: str) -> list[str]:
    """`undead (shapechanger)` is both."""
    return split_names(re.sub(r"[()]", ",", text))


def _darkvision(senses: str) -> int:
    found = re.search(r"dark\w* ?vision:? ?([^,;(]*)", cells.plain(senses))
    return cells.whole_number(found[1]) if found else 0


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
