"""Applies a stored patch to typed state, copying only the containers on its paths."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Struct

from vtt.table.changes.diffing import Patch

T = TypeVar("T", bound=Struct)
_Edit = tuple[list[str], dict[str, Any]]


def apply_patch(value: T, patch: Patch) -> T:
    """`patch` is decoded JSON. Each value in it is checked against the type of its place.

    A struct whose fields' types depend on its contents gives them from a method `field_types`.
    """
    edits = [(_parts(op["path"]), op) for op in patch]
    patched: T = _apply(value, type(value), edits) if edits else value
    return patched


def _apply(value: Any, hint: Any, edits: list[_Edit]) -> Any:
    path, op = edits[0]
    if not path:
        return _convert(op, hint)
    if isinstance(value, tuple):
        return _apply_to_sequence(value, _item_hints(hint, tuple)[0], edits)
    by_part: dict[str, list[_Edit]] = {}
    for path, op in edits:
        by_part.setdefault(path[0], []).append((path[1:], op))
    if isinstance(value, dict):
        return _apply_to_dict(value, hint, by_part)
    kind: Any = type(value)
    changed, hints = {}, value.field_types() if hasattr(value, "field_types") else {}
    for part, inner in by_part.items():
        name, field_hint = _fields(kind)[part]
        changed[name] = _apply(getattr(value, name), hints.get(name, field_hint), inner)
    return msgspec.structs.replace(value, **changed)


def _apply_to_dict(value: dict[Any, Any], hint: Any, by_part: dict[str, list[_Edit]]) -> Any:
    key_hint, item_hint = _item_hints(hint, dict)
    patched = dict(value)
    for part, inner in by_part.items():
        key = int(part) if key_hint is int else part
        path, op = inner[0]
        if not path and op["op"] == "remove":
            del patched[key]
        else:
            patched[key] = _apply(patched.get(key), item_hint, inner)
    return patched


def _apply_to_sequence(value: tuple[Any, ...], item_hint: Any, edits: list[_Edit]) -> Any:
    items = list(value)
    for (index,), op in edits:
        start = int(index)
        end = start if op["op"] == "add" else start + 1
        items[start:end] = [] if op["op"] == "remove" else [_convert(op, item_hint)]
    return tuple(items)


def _convert(op: dict[str, Any], hint: Any) -> Any:
    return _decoder(hint).decode(msgspec.json.encode(op["value"]))


@cache
def _decoder(hint: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(hint)


@cache
def _fields(kind: type[Struct]) -> dict[str, tuple[str, Any]]:
    return {field.encode_name: (field.name, field.type) for field in msgspec.structs.fields(kind)}


@cache
def _item_hints(hint: Any, container: type) -> tuple[Any, ...]:
    """The arguments of the `container` in `hint`, under any `Annotated` or `| None`."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is container:
        return arguments
    if origin in (Annotated, Union, UnionType):
        return _item_hints(next(each for each in arguments if each is not NoneType), container)
    return (Any, Any)


def _parts(path: str) -> list[str]:
    parts = path.split("/")[1:]
    return [part.replace("~1", "/").replace("~0", "~") for part in parts] if "~" in path else parts
