"""Where in a fog mask the centre of a cell is."""

from rules.grid.board import Square
from rules.grid.grid import Grid
from rules.sight.fog.masks import CELL, SIDE, key_of


def cell_bit(grid: Grid, cell: Square) -> tuple[str, int]:
    """The key of its chunk, and how far to shift that chunk's decoded bits down to reach it."""
    (column, x), (row, y) = (divmod(value // CELL, SIDE) for value in grid.middle(cell))
    return key_of((column, row)), SIDE * SIDE - 1 - (y * SIDE + x)
