"""A scene that has been read but is not yet on a table."""

from typing import Literal

from msgspec import Struct

from rules import Game
from rules.host import Board, Point, default_system, system_named
from vtt.maps.placement import Frame, Placement

Kind = Literal["uvtt", "picture", "scenario", "foundry", "dungeon"]


class Imported(Struct, frozen=True, kw_only=True):
    kind: Kind
    game: Game
    name: str = ""
    picture: Placement | None = None
    frame: Frame | None = None
    notes: tuple[tuple[Point, str], ...] = ()
    open_portals: tuple[str, ...] = ()
    grid_guessed: bool = False
    sets_options: bool = False
    warnings: tuple[str, ...] = ()


def empty_game(board: Board) -> Game:
    """Nobody on it and nothing explored. The table gives it the campaign's options."""
    return Game(options=system_named(default_system()).options(), board=board, memories={})
