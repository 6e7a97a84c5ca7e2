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

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
MODIFIERS = (
    *ABILITIES,
    *("initiative", "acrobatics", "fly", "swim", "stealth", "perception", "first_aid", "sling"),
)
_ALSO_CALLED = {
    "name": "creature, monster, character, creature name, monster name",
    "max health": "health, hp, max hp, hit points, hitpoints, max hit points",
    "ac": "armour class, armor class, armour, armor, defence, defense",
    "speed": "speeds, walk, walk speed, walking speed, move, movement",
    "fly speed": "flying speed, flight, speed fly",
    "swim speed": "swimming speed, speed swim",
    "side": "team, faction",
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
_MEANS = {other: name for name, others in _ALSO_CALLED.items() for other in others.split(", ")}
_CHOICE_MEANS = {
    **dict.fromkeys(("hero", "heroes", "player", "players", "pc", "ally"), "party"),
    **dict.fromkeys(("foe", "enemy", "enemies", "monster", "monsters", "hostile"), "foes"),
    **{size[0]: size for size in ("tiny", "small", "medium", "large", "huge", "gargantuan")},
}
_OF_AN_ATTACK = {"to hit": "bonus", "hit": "bonus", "dmg": "damage"}
_LISTS: dict[str, type[Struct]] = {"weapon": Weapon, "power": Power}
_NUMBERED = re.compile(r"(weapon|power) ?([1-9]\d?)?(?: (.+))?")


class Column(NamedTuple):
    path: Path
    read: Callable[[str], Any]
    unsure: bool = False
    """Its heading does not say what its numbers are: "STR" or "fly"."""


def find_column(heading: str) -> Column | None:
    """The column that a heading names, however it is spelt."""
    if custom := re.fullmatch(r"modifier: ?(.+)", heading.strip(), re.IGNORECASE | re.DOTALL):
        return Column(("modifiers", _names(custom[1])[0]), cells.modifier)
    words = cells.plain(
        re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|HP)|(?<=[A-Z])(?=Mod)", " ", heading[:100])
    )
    words = " ".join(re.sub(r"\(.*\)|\[.*\]|[\W_]", " ", words).split())
    words = re.sub(r"^attack ?(?=\d)", "weapon ", _MEANS.get(words, words))
    if words == "type":
        return Column(("tags",), _kinds)
    if words == "senses":
        return Column(("darkvision",), _darkvision)
    if words == "side":
        return Column(("side",), partial(_choice, get_args(Side)))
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


def title_of(path: Path) -> str:
    """What the GM is told that a field is called."""
    heading = re.sub(r"\b(ac|cmd|dc)\b", lambda word: word[0].upper(), heading_of(path))
    return heading[0].upper() + heading[1:]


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
    word = cells.plain(text).partition(" swarm of ")[0]
    word = word if word in choices else _CHOICE_MEANS.get(word, word)
    if word not in choices:
        raise ValueError(f"is not one of {', '.join(choices)}")
    return word


def _names(text: str) -> list[str]:
    if text.startswith('["'):
        with suppress(ValueError, RecursionError):
            return msgspec.json.decode(text, type=list[str])
    return [name.strip() for name in re.split(r"[,;|]", text) if name.strip()] or [text]


def _kinds(text: str) -> list[str]:
    """`undead (shapechanger)` is both."""
    return _names(re.sub(r"[()]", ",", text))


def _darkvision(senses: str) -> int:
    found = re.search(r"dark\w* ?vision:? ?([^,;(]*)", cells.plain(senses))
    return cells.whole_number(found[1]) if found else 0
