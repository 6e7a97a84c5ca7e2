"""How far a creature maps the ground, which has a limit only in a horde among very many walls.

Whether one creature sees another has none: that takes a line, and not a vista.
"""

from collections import Counter

from rules.caching import cached
from rules.grid.board import Square
from rules.grid.geometry import UNIT
from rules.grid.grid import CELL_FEET
from rules.grid.lines import apparent_vista, blocks_sight, vista_from
from rules.grid.vista import Vista
from rules.state.creature import Creature
from rules.state.game import Game
from rules.state.height import board_at

LONGEST_UNIT = 1.16
"""The most units of the plane that one cell's length can take, on any grid."""
MOST_WORK = 1_000_000
"""A side is a horde when its members times the scene's walls come to more than this."""
HORDE_FEET = 60
PASSING = "\0"
"""How the id begins of a mover as it stood at an earlier step, which is not one more member."""


def squares_reached(feet: float) -> int:
    """At most, along a row or a column."""
    return int(feet * LONGEST_UNIT) // CELL_FEET + 2


def is_horde(game: Game, side: str) -> bool:
    def count() -> Counter[str]:
        members = (one for one in game.creatures.values() if not one.id.startswith(PASSING))
        return Counter(one.side for one in members if not one.hidden)

    walls = len(game.board.walls)
    if walls * len(game.creatures) <= MOST_WORK:
        return False
    return walls * cached(game, "members", count)[side] > MOST_WORK


def range_of(game: Game, creature: Creature, at: Square) -> int | None:
    """In feet, how far it maps from that square of its own. None is no limit."""
    if not is_horde(game, creature.side):
        return None
    # A vista with a range is a lamp's, which would shine to both sides of a wall.
    centre = game.grid.centre(at)
    if blocks_sight(board_at(game, creature.elevation), centre, centre):
        return None
    senses = creature.senses
    return max(HORDE_FEET, senses.in_the_dark if senses else creature.sheet.darkvision)


def _units(game: Game, creature: Creature, at: Square, at_least: int = 0) -> int | None:
    feet = range_of(game, creature, at)
    return feet and squares_reached(max(feet, at_least)) * UNIT


def vista_of(game: Game, creature: Creature, at: Square) -> Vista:
    board, eye = board_at(game, creature.elevation), game.grid.middle(at)
    return vista_from(board, eye, lamp=_units(game, creature, at))


def apparent_vista_of(game: Game, creature: Creature, at: Square, feet: int = 0) -> Vista:
    """It reaches at least `feet`."""
    board, eye = board_at(game, creature.elevation), game.grid.middle(at)
    return apparent_vista(board, eye, lamp=_units(game, creature, at, feet))
