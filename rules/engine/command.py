"""Commands as they are on the wire."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.engine.play import Play
from rules.grid.board import Square
from rules.reading import ReadingError, convert
from rules.refusal import RefusedError
from rules.state.creature import Creature
from rules.state.game import MOST_CREATURES, Combat

MAX_STEPS = 1000
Path = Annotated[tuple[Square, ...], Meta(max_length=MAX_STEPS)]
Ids = Annotated[tuple[str, ...], Meta(max_length=MOST_CREATURES)]


class Command(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class GmCommand(Command, frozen=True, kw_only=True):
    def perform(self, play: Play) -> None:
        """Changes the game, or raises `RefusedError` before it has rolled anything."""
        raise NotImplementedError


COMMANDS: dict[str, type[Command]] = {}
"""Every command by its `type`. `rules.commands` fills it."""


def parse_command(data: Any) -> Command:
    if isinstance(data, Command):
        return data
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str):
        raise RefusedError("bad_command", 'A command is an object with a "type".')
    if name not in COMMANDS:
        raise RefusedError("bad_command", f"There is no command {name[:40]!r}.")
    try:
        return convert(data, COMMANDS[name])
    except ReadingError as error:
        raise RefusedError("bad_command", f"That {name} command is malformed: {error}.") from None


def find(play: Play, id: str) -> Creature:
    """The creature that the GM names."""
    if id not in play.game.creatures:
        raise RefusedError("not_seen", "There is no such creature on this scene.")
    return play[id]


def running_combat(play: Play) -> Combat:
    if play.game.combat is None:
        raise RefusedError("not_in_combat", "No combat is running.", "TURN-4")
    return play.game.combat
