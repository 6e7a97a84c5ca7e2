"""A bestiary's columns. They are derived from `Sheet`, so each of its fields has one."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple, get_args

import msgspec
from msgspec import Struct, inspect

from rules.systems.sightline import Power, Sheet, Weapon
from vtt.campaigns.bestiary import cells
from vtt.campaigns.bestiary.shapes import Side

Path = tuple[str | int, ...]

MODIFIERS = (
    *("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"),
    *("initiative", "acrobatics", "fly", "swim", "stealth", "perception", "first_aid", "sling"),
)
_ALSO_CALLED = {
    "name": "creature, monster, character, creature name, monster name",
    "max health": "health, hp, max hp, hit points, hitpoints, max hit points",
    "ac": "armour class, armor class, armour, armor, defence, defense",
    "speed": "walk speed, walking speed, move, movement",
    "fly speed": "flying speed, flight",
    "swim speed": "swimming speed",
    "side": "team, faction",
    "tags": "tag, type, creature type",
    "weapons": "attacks, attack",
    "weapon bonus": "attack bonus, to hit, hit, bonus",
    "weapon damage": "damage, dmg",
    "weapon reach": "reach",
    "weapon range": "range",
    "initiative": "init",
    **{ability: ability[:3] for ability in MODIFIERS[:6]},
}
_MEANS = {other: name for name, others in _ALSO_CALLED.items() for other in others.split(", ")}
_CHOICE_MEANS = {
    **dict.fromkeys(("hero", "heroes", "player", "players", "pc", "ally"), "party"),
    **dict.fromkeys(("foe", "enemy", "enemies", "monster", "monsters", "hostile"), "foes"),
}
_LISTS: dict[str, type[Struct]] = {"weapon": Weapon, "power": Power}
_NUMBERED = re.compile(r"(weapon|power) ?([1-9]\d?)?(?: (.+))?")


class Column(NamedTuple):
    path: Path
    read: Callable[[str], Any]


def find_column(heading: str) -> Column | None:
    """The column that a heading names, however it is spelt."""
    if custom := re.fullmatch(r"modifier: ?(.+)", heading.strip(), re.IGNORECASE | re.DOTALL):
        return Column(("modifiers", _names(custom[1])[0]), cells.whole_number)
    words = cells.plain(re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|HP)", " ", heading[:100]))
    words = " ".join(re.sub(r"\(.*\)|\[.*\]|[\W_]", " ", words).split())
    words = _MEANS.get(words, words)
    if words == "side":
        return Column(("side",), partial(_choice, get_args(Side)))
    if words == "weapons":
        return Column(("weapons",), str)
    if numbered := _NUMBERED.fullmatch(words):
        inner = _columns(_LISTS[numbered[1]]).get(numbered[3] or "name")
        place = f"{numbered[1]}s", int(numbered[2] or 1) - 1
        return inner and inner._replace(path=place + inner.path)
    modifier = re.sub(r" (mod|modifier|bonus)$", "", words)
    if (modifier := _MEANS.get(modifier, modifier).replace(" ", "_")) in MODIFIERS:
        return Column(("modifiers", modifier), cells.whole_number)
    return _columns(Sheet).get(words)


def heading_of(path: Path) -> str:
    match path:
        case ("max_health",):
            return "health"
        case ("modifiers", str(name)) if name not in MODIFIERS:
            return f"modifier: {join_names((name,))}"
        case ("modifiers", name):
            path = (name,)
        case (str(kind), int(index), *rest):
            path = (kind.removesuffix("s"), index + 1, *(rest if rest != ["name"] else []))
    return " ".join(map(str, path)).replace("_", " ")


def join_names(names: tuple[str, ...]) -> str:
    """With commas; or as JSON, in the rare case that commas would not give the same names back."""
    if all(name == name.strip() and not re.search(r"[,;|]|^\[", name) for name in names):
        return ", ".join(names)
    return json.dumps(names, ensure_ascii=False)


@cache
def _columns(shape: type[Struct]) -> dict[str, Column]:
    return {
        " ".join(map(str, column.path)).replace("_", " "): column
        for column in _leaves(inspect.type_info(shape), ())
    }


def _leaves(kind: inspect.Type, path: Path) -> Iterator[Column]:
    match kind:
        case inspect.StructType():
            for field in kind.fields:
                yield from _leaves(field.type, (*path, field.encode_name))
        case inspect.UnionType():
            yield from _leaves(kind.types[0], path)
        case inspect.Metadata():
            yield from _leaves(kind.type, path)
        case inspect.LiteralType():
            yield Column(path, partial(_choice, kind.values))
        case inspect.IntType():
            yield Column(path, cells.whole_number)
        case inspect.BoolType():
            yield Column(path, cells.yes_or_no)
        case inspect.StrType():
            yield Column(path, str)
        case inspect.TupleType():
            yield Column(path, cells.two_ranges)
        case inspect.VarTupleType(item_type=inspect.StrType()):
            yield Column(path, _names)


def _choice(choices: tuple[Any, ...], text: str) -> str:
    word = cells.plain(text)
    word = _CHOICE_MEANS.get(word, word)
    if word not in choices:
        raise ValueError(f"is not one of {', '.join(choices)}")
    return word


def _names(text: str) -> list[str]:
    if text.startswith('["'):
        with suppress(ValueError, RecursionError):
            return msgspec.json.decode(text, type=list[str])
    return [name.strip() for name in re.split(r"[,;|]", text) if name.strip()] or [text]
