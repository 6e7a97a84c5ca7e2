"""Commands as they are on the wire."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.grid.board import Square
from rules.reading import ReadingError, convert
from rules.refusal import RefusedError

MAX_STEPS = 1000
Path = Annotated[tuple[Square, ...], Meta(max_length=MAX_STEPS)]


class Command(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


def parse_command(commands: Mapping[str, type[Command]], data: Any) -> Command:
    """`data` as one of a system's `commands`, or a `RefusedError` that says why it is none."""
    if isinstance(data, Command):
        return data
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str):
        raise RefusedError("bad_command", 'A command is an object with a "type".')
    if name not in commands:
        raise RefusedError("bad_command", f"There is no command {name[:40]!r}.")
    try:
        return convert(data, commands[name])
    except ReadingError as error:
        message = f"That {name} command is malformed: {error}."
        raise RefusedError("bad_command", message, fault=error.fault) from None
