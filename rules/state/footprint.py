"""The space that a creature takes, and distances between spaces."""

from typing import get_args

from rules.grid.board import Square
from rules.grid.grid import CELL_FEET, Footprint, Grid
from rules.state.creature import Creature
from rules.state.sheet import Size

RANK: dict[str, int] = {size: rank for rank, size in enumerate(get_args(Size))}
EIGHTHS = {"fine": 1, "diminutive": 2, "tiny": 4}
"""SIZE-3: the share of a square that each of the smallest sizes takes."""

LONGEST_SIDE = 8
"""In cells, of any footprint."""
TOUCH = 5
"""In feet: how far a hand reaches."""
ONE_SQUARE = frozenset(size for size in RANK if RANK[size] < RANK["large"])


def span(grid: Grid, creature: Creature) -> tuple[int, int]:
    return grid.span(creature.sheet.size, creature.turned)


def squares(grid: Grid, creature: Creature, at: Square | None = None) -> Footprint:
    """Its cells, row by row, where it stands or else at `at`."""
    if creature.sheet.size in ONE_SQUARE:
        return (at or creature.at,)
    return grid.footprint(creature.sheet.size, creature.turned, at or creature.at)


def rise_to(grid: Grid, creature: Creature, height: int) -> int:
    """How far that height is above or below the creature, which is as tall as it is wide."""
    top = creature.elevation + CELL_FEET * (min(span(grid, creature)) - 1)
    return max(height - top, creature.elevation - height, 0)


def distance(grid: Grid, one: Creature, other: Creature, at: Square | None = None) -> int:
    """In feet, to `other` where it stands or else at `at`."""
    if one.sheet.size in ONE_SQUARE and other.sheet.size in ONE_SQUARE:
        feet = grid.feet(one.at, at or other.at)
    else:
        feet = grid.feet_between(squares(grid, one), squares(grid, other, at))
    if one.ground + one.altitude == other.ground + other.altitude:
        return feet
    lower, higher = sorted((one, other), key=lambda creature: creature.elevation)
    return grid.with_rise(feet, rise_to(grid, lower, higher.elevation))


def distance_to(grid: Grid, creature: Creature, square: Square, height: int | None = None) -> int:
    """In feet, to the square at that `height`, or else along the ground."""
    feet = grid.feet_between(squares(grid, creature), (square,))
    return feet if height is None else grid.with_rise(feet, rise_to(grid, creature, height))
