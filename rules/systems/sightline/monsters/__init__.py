"""The game's own monsters, as sheets in plain data."""

from importlib.resources import files
from typing import Any

import msgspec

_KINDS = ("beasts", "folk", "undead", "horrors")


def monster_sheets() -> list[dict[str, Any]]:
    groups = (files(__package__).joinpath(f"{kind}.json").read_bytes() for kind in _KINDS)
    return [sheet for group in groups for sheet in msgspec.json.decode(group)]
