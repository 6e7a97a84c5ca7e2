"""Plain data into typed data, with msgspec's complaints put into plain words."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from rules.reading.wording import in_plain_words
from rules.refusal import Fault

T = TypeVar("T")
MAX_DEPTH = 32
_SLIP = 0.75
"""How alike a slip is, at least: two of four letters swapped. Less finds unrelated words."""

_WORDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "null": "null",
}
_PHRASES = (
    (r"^Object missing required field `(.*)`", r'"\1" is missing'),
    (r"^Expected `str` of length >= 1$", "cannot be empty"),
    (r"^Expected `str` of length <= (\d+)", r"is too long: the limit is \1 characters"),
    (r"^Expected `(?:array|object)` of length <= (\d+)", r"has too many entries: the limit is \1"),
    (r"^Expected `str` matching regex.*", "is not written in the right form"),
    (r" of length >= (\d+)", r" of \1 or more"),
    (r" of length (\d+)", r" of \1"),
    (r" >= ", " of at least "),
    (r" <= ", " of at most "),
    (r" > ", " above "),
    (r"got `float`", "got a fraction"),
    (r"^Expected", "expected"),
)


class ReadingError(ValueError):
    """`place` is a path such as `creatures[2].weapons[0].damage`."""

    def __init__(self, problem: str, place: str = "", line: int | None = None) -> None:
        where = ", ".join(filter(None, (f"line {line}" if line else "", place)))
        super().__init__(f"{where}: {problem}" if where else problem)
        self.problem, self.place, self.line = problem, place, line
        self.title: str | None = None

    @property
    def fault(self) -> Fault:
        return Fault(self.place, in_plain_words(self.problem, self.place, self.title))


def convert(data: object, kind: type[T], place: str = "") -> T:
    """`data` as a `kind`, or a `ReadingError` at its first fault."""
    try:
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError as error:
            if "got `float`" not in str(error):
                raise
            return msgspec.convert(_without_points(data, MAX_DEPTH), kind)
    except msgspec.ValidationError as error:
        found = re.fullmatch(r"(.*) - at (?:`key` in )?`\$([\w.\[\]]*)`", str(error), re.DOTALL)
        problem, path = found.groups() if found else (str(error), "")
        raise ReadingError(_plainly(problem, kind, path), (place + path).lstrip(".")) from None
    except UnicodeError:
        raise ReadingError("holds text that is not valid Unicode", place) from None


def no_such(thing: str, name: str, names: Iterable[str]) -> str:
    """The complaint about an unknown name, with the one that it may be a slip for."""
    close = get_close_matches(name[:80].lower(), sorted(names), 1, _SLIP)
    hint = f' (did you mean "{close[0]}"?)' if close else ""
    return f'there is no {thing} "{name[:80]}"{hint}'


def _without_points(data: object, depth: int) -> object:
    """Some programs write 5 as 5.0."""
    if isinstance(data, dict) and depth:
        return {key: _without_points(value, depth - 1) for key, value in data.items()}
    if isinstance(data, list) and depth:
        return [_without_points(value, depth - 1) for value in data]
    return int(data) if isinstance(data, float) and data.is_integer() else data


def _plainly(problem: str, kind: Any, path: str) -> str:
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        names = [field.encode_name for field in getattr(_type_at(kind, path), "fields", ())]
        return no_such("field", found[1], names)
    if found := re.fullmatch(r"Invalid enum value (.*)", problem, re.DOTALL):
        values = getattr(_type_at(kind, path), "values", ())
        return f"{found[1][:80]} is not one of {', '.join(map(str, values)) or 'the choices'}"
    for pattern, words in _PHRASES:
        problem = re.sub(pattern, words, problem)
    return re.sub(
        r"`([a-z |]+)`",
        lambda names: " or ".join(_WORDS.get(name, name) for name in names[1].split(" | ")),
        problem[:200],
    )


def _type_at(kind: Any, path: str) -> object:
    """The description of the type that `path` leads to."""
    info = _bare(inspect.type_info(kind))
    for name in re.findall(r"\w+|\[[^\]]*\]", path):
        if isinstance(info, inspect.StructType):
            info = next((f.type for f in info.fields if f.encode_name == name), None)
        else:
            info = getattr(info, "item_type", None)
        info = _bare(info)
    return info


def _bare(info: object) -> object:
    if isinstance(info, inspect.Metadata):
        return _bare(info.type)
    return _bare(info.types[0]) if isinstance(info, inspect.UnionType) else info
