"""HERO-5: flasks, draughts and the like, which play counts down on the sheet itself."""

from collections.abc import Iterator, Mapping
from typing import Any

Stock = Mapping[tuple[str, str], int]
"""How many are left, by the sheet's list and the entry's name."""


def _counted(data: Mapping[str, Any]) -> Iterator[tuple[str, dict[str, Any], str]]:
    """Each entry that is used up, with its list and the key of its count."""
    for group, key in (("weapons", "count"), ("powers", "uses")):
        for entry in data.get(group, ()):
            if entry.get(key) is not None and not (entry.get("refill") or entry.get("recharge")):
                yield group, entry, key


def stock_of(data: Mapping[str, Any]) -> Stock:
    return {(group, entry["name"]): entry[key] for group, entry, key in _counted(data)}


def recount(data: dict[str, Any], stock: Stock) -> None:
    """Each count of `data` that `stock` also has is taken from there."""
    for group, entry, key in _counted(data):
        entry[key] = stock.get((group, entry["name"]), entry[key])
