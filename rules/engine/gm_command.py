"""What the GM's commands have in common: each looks up what it names, or is refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from msgspec import Meta

from rules.engine.command import Command
from rules.engine.conditions import can
from rules.engine.play import AnyPlay, Play
from rules.reading.fields import ReadingError
from rules.refusal import RefusedError
from rules.state.game import MOST_CREATURES, Combat, CreatureT
from rules.state.order import in_initiative_order

Ids = Annotated[tuple[str, ...], Meta(max_length=MOST_CREATURES)]
Targets = Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_CREATURES)]


class GmCommand(Command, frozen=True, kw_only=True):
    def perform(self, play: AnyPlay) -> None:
        """Changes the game, or raises `RefusedError` before it has rolled anything."""
        raise NotImplementedError


def find(play: Play[Any, CreatureT], id: str) -> CreatureT:
    """The creature that the GM names."""
    if id not in play.game.creatures:
        raise RefusedError("not_seen", "There is no such creature on this scene.")
    return play[id]


def running_combat(play: Play) -> Combat:
    if play.game.combat is None:
        raise RefusedError("not_in_combat", "No combat is running.", "TURN-4")
    return play.game.combat


def check_ids(play: Play, ids: tuple[str, ...]) -> None:
    for id in ids:
        find(play, id)
    if len(set(ids)) < len(ids):
        raise RefusedError("bad_command", "A creature is listed twice.")


def living(play: Play, ids: tuple[str, ...]) -> list[str]:
    """Those of them that are not dead, in initiative order. Refuses if none is."""
    check_ids(play, ids)
    alive = [play[id] for id in ids if can(play[id], "take up space")]
    if not alive:
        raise RefusedError("invalid_target", "None of those is alive.")
    return [one.id for one in in_initiative_order(play.game, alive)]


@contextmanager
def refusing_faults() -> Iterator[None]:
    """Turns a `ReadingError` into the refusal of the command."""
    try:
        yield
    except ReadingError as error:
        raise RefusedError("bad_command", str(error), fault=error.fault) from None
