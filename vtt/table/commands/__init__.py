"""Every command on the wire: those of the rules, and the table's own, which are in this folder."""

from msgspec import Struct

from rules.commands import COMMANDS
from vtt.table.commands import creatures, history, marks, scenes, settings, take_back, talk
from vtt.table.commands.base import TableCommand

__all__ = [
    "WIRE_COMMANDS",
    "creatures",
    "history",
    "marks",
    "scenes",
    "settings",
    "take_back",
    "talk",
]

WIRE_COMMANDS: dict[str, type[Struct]] = {
    **COMMANDS,
    **{
        str(kind.__struct_config__.tag): kind
        for kind in TableCommand.__subclasses__()
        if kind.__struct_config__.tag
    },
}
