"""JSON as editors and Windows really save it."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from rules.reading.fields import MAX_DEPTH, ReadingError
from rules.reading.text import decode_text

_TOO_DEEP = f"this JSON is nested too deeply: the limit is {MAX_DEPTH} levels"
_KEY = re.compile(r'"([^"\\\n]{1,80})"\s*:')
_GAP = re.compile(r"[\s,:]*")


def read_json(data: bytes) -> Any:
    """The value in `data`, whatever its encoding, or a `ReadingError` with the line at fault."""
    try:
        try:
            value = msgspec.json.decode(data)
        except (msgspec.DecodeError, UnicodeError):
            value = _read_text(decode_text(data).text)
    except RecursionError:
        raise ReadingError(_TOO_DEEP) from None
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        nests = [item for item in level if isinstance(item, dict | list)]
        if not nests:
            return value
        level = [x for nest in nests for x in (nest.values() if isinstance(nest, dict) else nest)]
    raise ReadingError(_TOO_DEEP)


def _read_text(text: str) -> Any:
    if not text.strip():
        raise ReadingError("this file is empty")
    encoded = text.encode()
    try:
        return msgspec.json.decode(encoded)
    except msgspec.DecodeError as error:
        found = re.search(r"(?:JSON is malformed: )?(.*?) \(byte (\d+)\)", str(error))
        problem = found[1] if found else str(error).lower()
        before = encoded[: int(found[2]) if found else None].decode(errors="ignore")
    if problem == "invalid character":
        problem = f"{text[len(before) :].partition(chr(10))[0].strip()[:20]} does not belong here"
    elif "truncated" in problem:
        problem = "it ends too soon"
    keys = _KEY.findall(before[-2000:])
    place = f'near "{keys[-1]}"' if keys else ""
    raise ReadingError(f"this is not valid JSON ({problem})", place, before.count("\n") + 1)


def line_of(data: bytes, place: str) -> int:
    """The line of valid JSON on which the value at `place` starts, or the nearest that holds it."""
    text = decode_text(data).text
    return text.count("\n", 0, _start_of(text, place)) + 1


def lines_of_items(text: str, place: str) -> list[int]:
    """The line on which each item starts, of the list at `place` in valid JSON."""
    lines, line, counted = [], 1, 0
    for _, start in _members(text, _start_of(text, place)):
        line, counted = line + text.count("\n", counted, start), start
        lines.append(line)
    return lines


def _start_of(text: str, place: str) -> int:
    start = _after_gap(text, 0)
    for name in re.findall(r"\w+", place):
        # Of a key that is given twice, the last counts.
        inner = dict(_members(text, start)).get(name)
        if inner is None:
            break
        start = inner
    return start


def _members(text: str, start: int) -> Iterator[tuple[str, int]]:
    """The key or index of each value in the object or list at `start`, and where it starts."""
    if text[start] not in "[{":
        return
    decode = json.JSONDecoder().raw_decode
    position, index = _after_gap(text, start + 1), 0
    while text[position] not in "]}":
        name = str(index)
        if text[start] == "{":
            name, position = decode(text, position)
            position = _after_gap(text, position)
        yield name, position
        position, index = _after_gap(text, decode(text, position)[1]), index + 1


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position
