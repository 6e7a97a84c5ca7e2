"""A bestiary's columns for any system. They are derived from its sheet, so each field has one."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, get_args

import msgspec
from msgspec import inspect

from rules.host import BaseSheet, convert
from vtt.campaigns.bestiary import cells
from vtt.campaigns.bestiary.shapes import Side
from vtt.campaigns.bestiary.speeds import read_speeds

Path = tuple[str | int, ...]
"""Keys from the sheet down."""
Reader = Callable[[str], Any]

_AS_JSON = 0
"""After a field's name in a path: the column that holds the whole field as JSON."""
_ALSO_CALLED = {
    "name": "creature, monster, character, creature name, monster name",
    "max health": "health, hp, max hp, hit points, hitpoints, max hit points",
    "speed": "speeds, walk, walk speed, walking speed, move, movement",
    "fly speed": "flying speed, flight, speed fly",
    "swim speed": "swimming speed, speed swim",
    "side": "team, faction",
}
_CHOICE_MEANS = {
    **dict.fromkeys(("hero", "heroes", "player", "players", "pc", "ally"), "party"),
    **dict.fromkeys(("foe", "enemy", "enemies", "monster", "monsters", "hostile"), "foes"),
    **{size[0]: size for size in ("tiny", "small", "medium", "large", "huge", "gargantuan")},
}


class Column(NamedTuple):
    path: Path
    read: Reader
    unsure: bool = False
    """Its heading does not say what its numbers are: "STR" or "fly"."""


class Columns:
    """A number, a word or a list of words has a column, and a map of them has one for each key,
    such as `numbers: Dex`. Whatever those cannot hold goes in one such as `auras as JSON`.
    """

    def __init__(self, kind: type[BaseSheet]) -> None:
        self.kind = kind
        described = inspect.type_info(kind)
        assert isinstance(described, inspect.StructType)
        types = {field.encode_name: bare(field.type) for field in described.fields}
        self.blank: dict[str, Any] = msgspec.to_builtins(kind(name="any"))
        self.plain = {name: read for name, of in types.items() if (read := reader_for(of))}
        self.keyed = {
            name: read
            for name, of in types.items()
            if isinstance(of, inspect.DictType) and (read := reader_for(bare(of.value_type)))
        }
        self._fields = {words_of(name): name for name in types}

    def find(self, heading: str) -> Column | None:
        """The column that a heading names, however it is spelt."""
        group, _, key = heading.partition(":")
        if (name := self._fields.get(words_of(group))) in self.keyed and key.strip():
            return Column((name, split_names(key.strip())[0]), self.keyed[name])
        words = words_of(heading)
        if words.endswith(" as json") and (name := self._fields.get(words[: -len(" as json")])):
            return Column((name, _AS_JSON), cells.from_json)
        words = words if words in self._fields else _MEANS.get(words, words)
        if words == "side":
            return Column(("side",), partial(_choice, get_args(Side)))
        name = self._fields.get(words)
        return Column((name,), self.plain[name]) if name in self.plain else None

    def heading(self, path: Path) -> str:
        field = str(path[0]).replace("_", " ")
        match path:
            case ("max_health",):
                return "health"
            case (_, str(key)):
                return f"{field}: {join_names((key,))}"
            case (_, _):
                return f"{field} as JSON"
        return field

    def title(self, path: Path) -> str:
        """What the GM is told that a field is called."""
        heading = re.sub(r"\b(ac|cmd|dc)\b", lambda word: word[0].upper(), self.heading(path))
        return heading[0].upper() + heading[1:]

    def meaning(self, column: Column) -> str:
        """What the GM is told that a column is read as."""
        return self.title(column.path)

    def place(self, path: Path) -> tuple[int, int]:
        """Sorts the columns of an export."""
        return list(self.blank).index(str(path[0])) if path[1:] else -1, 0

    def read_cell(self, column: Column, text: str, notes: set[str]) -> Iterator[tuple[Path, Any]]:
        """Each value that a cell gives, with its place on the sheet. Raises ValueError."""
        if column.path == ("speed",):
            yield from (((field,), feet) for field, feet in read_speeds(text, notes).items())
        else:
            is_whole = column.path[1:] == (_AS_JSON,)
            yield column.path[:1] if is_whole else column.path, column.read(text)

    def write_field(self, name: str, value: Any) -> dict[Path, str]:
        """Its cells: in plain columns if they would be read back the same, and else as JSON."""
        parts: dict[Path, Any] = {(name,): value}
        read = self.plain.get(name)
        if name in self.keyed and value and "" not in value:
            parts, read = {(name, key): each for key, each in value.items()}, self.keyed[name]
        row = {path: cell_of(each) for path, each in parts.items()}
        if read and all(_reads_as(read, row[path], each) for path, each in parts.items()):
            return row
        return {} if value == self.blank[name] else {(name, _AS_JSON): cells.as_json(value)}

    def takes_whole(self, field: str, value: object) -> bool:
        """Whether a value in a JSON file is that field of the sheet just as it is."""
        return field in self.blank and (field not in self.plain or isinstance(value, list))

    def with_parts(self, field: str, whole: Any, parts: dict[Any, Any]) -> Any:
        """A field's value, with the parts that single columns have given."""
        return convert(whole or {}, dict[str, Any], field) | parts


def means(also_called: dict[str, str]) -> dict[str, str]:
    """By each of its other names, the usual one."""
    return {other: name for name, others in also_called.items() for other in others.split(", ")}


_MEANS = means(_ALSO_CALLED)


def words_of(heading: str) -> str:
    """In lower case with single spaces, and without remarks in brackets."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|HP)|(?<=[A-Z])(?=Mod)", " ", heading[:100])
    return " ".join(re.sub(r"\(.*\)|\[.*\]|[\W_]", " ", cells.plain(spaced)).split())


def bare(kind: inspect.Type) -> inspect.Type:
    """The type without its remarks, or its alternative of None."""
    if isinstance(kind, inspect.Metadata):
        return bare(kind.type)
    return bare(kind.types[0]) if isinstance(kind, inspect.UnionType) else kind


def reader_for(kind: inspect.Type) -> Reader | None:
    """None for a type that has no plain form in one cell."""
    match kind:
        case inspect.LiteralType(values=(str(), *_)):
            return partial(_choice, kind.values)
        case inspect.IntType():
            return cells.whole_number
        case inspect.BoolType():
            return cells.yes_or_no
        case inspect.StrType():
            return str
        case inspect.VarTupleType() if isinstance(bare(kind.item_type), inspect.StrType):
            return split_names
    return None


def cell_of(value: object) -> str:
    """A value in its plain form, safe to open in a spreadsheet; empty if it has none."""
    match value:
        case [str(), *_] if all(isinstance(each, str) for each in value):
            return cells.protect(join_names(tuple(map(str, value))))
        case bool():
            return "yes" if value else "no"
        case int():
            return str(value)
        case str():
            return cells.protect(value)
    return ""


def _reads_as(read: Reader, cell: str, value: object) -> bool:
    with suppress(ValueError):
        if text := cells.unwrap(cell):
            return bool(read(text) == (list(value) if isinstance(value, tuple) else value))
    return False


def join_names(names: tuple[str, ...]) -> str:
    """With commas; or as JSON, in the rare case that commas would not give the same names back."""
    if all(name == name.strip() and not re.search(r"[,;|]|^\[", name) for name in names):
        return ", ".join(names)
    return json.dumps(names, ensure_ascii=False)


def split_names(text: str) -> list[str]:
    if text.startswith('["'):
        with suppress(ValueError, RecursionError):
            return msgspec.json.decode(text, type=list[str])
    return [name.strip() for name in re.split(r"[,;|]", text) if name.strip()] or [text]


def _choice(choices: tuple[Any, ...], text: str) -> str:
    spelt = {cells.plain(str(choice)): str(choice) for choice in choices}
    word = cells.plain(text).partition(" swarm of ")[0]
    word = word if word in spelt else _CHOICE_MEANS.get(word, word)
    if word not in spelt:
        raise ValueError(f"is not one of {', '.join(spelt.values())}")
    return spelt[word]
