"""Every command on the wire: those of the rules, and the table's own, which are in this folder."""

from functools import cache

from msgspec import Struct

from rules.host import System
from vtt.table.commands import (
    aligning,
    belongings,
    character_play,
    characters,
    creatures,
    grid,
    handing_over,
    history,
    loot,
    marks,
    moderating,
    pictures,
    playback,
    playing_turns,
    scenes,
    settings,
    showing,
    sounds,
    splitting,
    stage,
    take_back,
    talk,
)
from vtt.table.commands.base import TableCommand

__all__ = [
    "aligning",
    "belongings",
    "character_play",
    "characters",
    "commands_of",
    "creatures",
    "grid",
    "handing_over",
    "history",
    "loot",
    "marks",
    "moderating",
    "pictures",
    "playback",
    "playing_turns",
    "scenes",
    "settings",
    "showing",
    "sounds",
    "splitting",
    "stage",
    "take_back",
    "talk",
]


@cache
def commands_of(system: System) -> dict[str, type[Struct]]:
    """By `type`, every command that a table of this system takes."""
    own = {kind.__struct_config__.tag: kind for kind in TableCommand.__subclasses__()}
    return {**system.commands, **{tag: kind for tag, kind in own.items() if isinstance(tag, str)}}
