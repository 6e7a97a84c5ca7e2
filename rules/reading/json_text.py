"""JSON as editors and Windows really save it."""

import json
import re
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
    decoder = json.JSONDecoder()

    def skip(position: int) -> int:
        gap = _GAP.match(text, position)
        return gap.end() if gap else position

    def find(start: int, wanted: str) -> int | None:
        position, index = skip(start + 1), 0
        while text[position] not in "]}":
            name = str(index)
            if text[start] == "{":
                name, position = decoder.raw_decode(text, position)
                position = skip(position)
            if name == wanted:
                return position
            position, index = skip(decoder.raw_decode(text, position)[1]), index + 1
        return None

    start = skip(0)
    for name in re.findall(r"\w+", place):
        inner = find(start, name) if text[start] in "[{" else None
        if inner is None:
            break
        start = inner
    return text.count("\n", 0, start) + 1
