"""The one `Grid` for each kind of board and way of counting."""

from functools import cache

from rules.grid.board import GridKind
from rules.grid.grid import Grid
from rules.grid.hex_grid import HexGrid
from rules.grid.square_grid import NoGrid, SquareGrid


@cache
def grid_of(kind: GridKind, diagonals: str = "equal", footprints: str = "square") -> Grid:
    """`diagonals` and `footprints` are the options of those names, which only squares have."""
    if kind in ("hex-rows", "hex-columns"):
        return HexGrid(kind)
    return (NoGrid if kind == "none" else SquareGrid)(diagonals, footprints)
