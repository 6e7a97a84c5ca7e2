"""A footprint as a block of squares, for the rules that are defined on squares."""

from rules.grid.board import Square
from rules.grid.grid import Grid
from rules.state.footprint import span
from rules.systems.sightline.state import Creature

Block = tuple[int, int, int, int]
"""The first and last column and row: x0, y0, x1, y1."""


def box(grid: Grid, creature: Creature, at: Square | None = None) -> Block:
    x, y = at or creature.at
    width, height = span(grid, creature)
    return x, y, x + width - 1, y + height - 1
