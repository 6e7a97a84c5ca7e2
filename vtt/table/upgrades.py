"""Brings stored tables and patches forward from an earlier `FORMAT`, as they are read.

The stored rows are never rewritten. Each upgrade is a pure function on plain JSON, so that it stays
right whatever becomes of the structs. To change a stored shape, raise `FORMAT` and add one here.
"""

from collections.abc import Callable
from typing import Any

import msgspec

from rules.host import effects_from_timers, upgrade_creature
from vtt.table.changes import Patch
from vtt.table.state import FORMAT, Scene, Table

Op = dict[str, Any]
Path = tuple[str, ...]
"""Keys from the table down. `*` stands for any."""

_GAME = ("scenes", "*", "game")
_CREATURE = (*_GAME, "creatures", "*")


class NewerFormatError(ValueError):
    def __init__(self, format: int) -> None:
        super().__init__(
            f"This campaign was stored in format {format} by a newer Sightline. Upgrade to open it."
        )


def _to_format_2(op: Op) -> Op:
    """Tables and games name their system, and a creature's `timers` become `effects`."""
    parts = op["path"].split("/")[1:]
    if _leads_to(parts[:5], _CREATURE) and parts[5:6] == ["timers"]:
        op = op | {"path": "/".join(["", *parts[:5], "effects", *parts[6:]])}
        if "value" in op:
            is_one = len(parts) > 6
            effects = effects_from_timers([op["value"]] if is_one else op["value"])
            op["value"] = effects[0] if is_one else effects
        return op
    for path in ((), _GAME):
        op = _change_within(op, path, lambda stored: {"system": "sightline", **stored})
    return _change_within(op, _CREATURE, upgrade_creature)


_UPGRADES: dict[int, Callable[[Op], Op]] = {1: _to_format_2}
"""By the format that each reads. Each takes one operation of a patch to the next format."""


def read_patch(stored: bytes | memoryview, format: int) -> Patch:
    """A stored change or reverse, in the present format."""
    patch: Patch = msgspec.json.decode(stored)
    if format > FORMAT:
        raise NewerFormatError(format)
    for number in range(format, FORMAT):
        patch = [_UPGRADES[number](op) for op in patch]
    return patch


def upgraded_patch(stored: bytes, format: int) -> bytes:
    """As `read_patch`, but encoded again."""
    return stored if format == FORMAT else msgspec.json.encode(read_patch(stored, format))


def read_table(stored: bytes, format: int) -> Table:
    """A stored table, in the present format."""
    return msgspec.json.decode(_upgraded(stored, "", format), type=Table)


def read_scene(stored: bytes, format: int) -> Scene:
    """A stored scene, in the present format."""
    return msgspec.json.decode(_upgraded(stored, "/scenes/any", format), type=Scene)


def _upgraded(stored: bytes, path: str, format: int) -> bytes:
    """The JSON of what stands at `path` in a table."""
    if format == FORMAT:
        return stored
    whole = msgspec.json.encode([{"op": "replace", "path": path, "value": msgspec.Raw(stored)}])
    return msgspec.json.encode(read_patch(whole, format)[0]["value"])


def _leads_to(parts: list[str], path: Path) -> bool:
    """Whether `parts` are the start of `path`, or all of it."""
    return len(parts) <= len(path) and all(
        key in ("*", part) for part, key in zip(parts, path, strict=False)
    )


def _change_within(op: Op, path: Path, change: Callable[[Any], Any]) -> Op:
    """The operation with `change` applied to whatever its value holds at `path`."""

    def changed(value: Any, rest: Path) -> Any:
        if not rest:
            return change(value)
        return {
            key: changed(item, rest[1:]) if rest[0] in ("*", key) else item
            for key, item in value.items()
        }

    parts = op["path"].split("/")[1:]
    if "value" not in op or not _leads_to(parts, path):
        return op
    return op | {"value": changed(op["value"], path[len(parts) :])}
