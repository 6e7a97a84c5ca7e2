"""Finds what differs between two values. Shared parts are the same object, so cost nothing."""

from difflib import SequenceMatcher
from functools import cache
from itertools import compress, count, repeat
from operator import is_not, ne
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, fields

Patch = list[dict[str, Any]]
"""Operations `add`, `remove` and `replace`. Values stay as they are until the patch is encoded."""

_SHORT = 16
_ABSENT = object()


def diff(old: object, new: object) -> Patch:
    """The patch for `apply_patch`, to which every field of a struct is present."""
    differ = _Differ(as_sent=False)
    differ.compare(old, new, "")
    return differ.patch


def diff_as_sent(old: object, new: object) -> Patch:
    """The patch between the two values' JSON, where a struct may leave out its defaults."""
    differ = _Differ(as_sent=True)
    differ.compare(old, new, "")
    return differ.patch


class _Differ:
    def __init__(self, *, as_sent: bool) -> None:
        self.as_sent = as_sent
        self.patch: Patch = []

    def compare(self, old: Any, new: Any, path: str) -> None:
        if old is new or (self.as_sent and old == new):
            return
        if type(old) is not type(new):
            self._put("replace", path, new)
        elif isinstance(new, Struct):
            self._structs(old, new, path)
        elif isinstance(new, dict):
            self._dicts(old, new, path)
        elif old == new:
            return
        elif isinstance(new, tuple) and min(len(old), len(new)) > _SHORT:
            self._sequences(old, new, path)
        else:
            self._put("replace", path, new)

    def _put(self, op: str, path: str, value: object) -> None:
        self.patch.append({"op": op, "path": path, "value": value})

    def _remove(self, path: str) -> None:
        self.patch.append({"op": "remove", "path": path})

    def _structs(self, old: Struct, new: Struct, path: str) -> None:
        names, before, after = new.__struct_encode_fields__, astuple(old), astuple(new)
        changed = list(compress(count(), map(is_not, before, after)))
        omits = self.as_sent and new.__struct_config__.omit_defaults
        if omits and not _always_sent(type(new)).issuperset(changed):
            self._dicts(_as_json(old), _as_json(new), path)
            return
        for index in changed:
            self.compare(before[index], after[index], f"{path}/{names[index]}")

    def _dicts(self, old: dict[Any, Any], new: dict[Any, Any], path: str) -> None:
        # Sorted, so that the order in which things were added never shows in a patch.
        for key in sorted(old.keys() - new.keys()):
            self._remove(f"{path}/{_escape(key)}")
        differs = ne if self.as_sent else is_not
        earlier = map(old.get, new, repeat(_ABSENT))
        for key in sorted(compress(new, map(differs, earlier, new.values()))):
            if key in old:
                self.compare(old[key], new[key], f"{path}/{_escape(key)}")
            else:
                self._put("add", f"{path}/{_escape(key)}", new[key])

    def _sequences(self, old: tuple[Any, ...], new: tuple[Any, ...], path: str) -> None:
        head = _common_start(old, new)
        tail = _common_start(old[head:][::-1], new[head:][::-1])
        before, after = old[head : len(old) - tail], new[head : len(new) - tail]
        try:
            edits = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        except TypeError:  # Items that hold dicts cannot be hashed.
            self._put("replace", path, new)
            return
        for kind, start, end, new_start, new_end in edits:
            if kind != "equal":
                self._splice(before[start:end], after[new_start:new_end], path, head + new_start)

    def _splice(self, gone: tuple[Any, ...], come: tuple[Any, ...], path: str, at: int) -> None:
        for index, item in enumerate(come):
            self._put("replace" if index < len(gone) else "add", f"{path}/{at + index}", item)
        for _ in gone[len(come) :]:
            self._remove(f"{path}/{at + len(come)}")


def _common_start(one: tuple[Any, ...], other: tuple[Any, ...]) -> int:
    """Halves the range with slices, which compare at the speed of C."""
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        if one[low:middle] == other[low:middle]:
            low = middle
        else:
            high = middle - 1
    return low


@cache
def _always_sent(kind: type[Struct]) -> frozenset[int]:
    """The numbers of its fields that have no default."""
    return frozenset(index for index, field in enumerate(fields(kind)) if field.required)


def _as_json(value: Struct) -> dict[str, Any]:
    plain: dict[str, Any] = msgspec.to_builtins(value, str_keys=True, order="deterministic")
    return plain


def _escape(key: object) -> str:
    return str(key).replace("~", "~0").replace("/", "~1")
