"""Range, sight and areas as sets of cells, kept for as long as the walls and doors stand."""

from collections.abc import Iterable, Iterator
from typing import Any

from rules.caching import cached
from rules.grid import blocks_movement, on_board
from rules.grid.board import Board, Square
from rules.grid.grid import CELL_FEET, Grid
from rules.grid.layout import layout_of, open_doors
from rules.grid.lines import squares_in_sight
from rules.grid.squares import Squares, pack
from rules.sight.light import FOOT
from rules.tactics.keeping import Kept

_BITS = 1 << 25
"""About how much each cache of one atlas may hold."""
_MOST_ATLASES = 32
"""For one set of walls: one for each way in which its doors have stood."""


class Atlas:
    def __init__(self, board: Board, grid: Grid) -> None:
        self.board, self.grid, self.width = board, grid, board.width
        self.everywhere: Squares = (1 << board.width * board.height) - 1
        self.room = min(max(_BITS // (board.width * board.height), 256), 16_384)
        """How many sets of cells a cache may hold."""
        self.within = Kept(self._within, self.room)
        """By a cell and feet: the cells that are no farther from it."""
        self.sight: Kept[Square, Squares] = Kept(lambda at: squares_in_sight(board, at), self.room)
        self.touching = Kept(self._touching, self.room)
        """As `within`, for those that a hand could get to."""
        self.notes: dict[Any, Any] = {}
        """What else has been worked out for these walls."""

    def cell(self, at: Square) -> Squares:
        return 1 << at[1] * self.width + at[0]

    def cells(self, squares: Iterable[Square]) -> Squares:
        found = 0
        for at in squares:
            if on_board(self.board, at):
                found |= self.cell(at)
        return found

    def first(self, cells: Squares) -> Square:
        """The northernmost, and of those the westernmost."""
        y, x = divmod((cells & -cells).bit_length() - 1, self.width)
        return x, y

    def listed(self, cells: Squares) -> Iterator[Square]:
        while cells:
            yield self.first(cells)
            cells &= cells - 1

    def nearest(self, cells: Squares, to: Square) -> Square:
        """By the straight line."""
        return min(self.listed(cells), key=lambda at: self.grid.apart(at, to))

    def note(self, key: object, value: Any) -> Any:
        if len(self.notes) >= self.room:
            self.notes.clear()
        self.notes[key] = value
        return value

    def _within(self, key: tuple[Square, int]) -> Squares:
        (at, feet), (width, height) = key, self.board.size
        far = feet // CELL_FEET + 1
        west, north = max(at[0] - far, 0), max(at[1] - far, 0)
        east, south = min(at[0] + far + 1, width), min(at[1] + far + 1, height)
        if west >= east or north >= south:
            return 0
        (x, y), (xs, ys) = self.grid.middle(at), self.grid.middles((west, north, east, south))
        near = self.grid.reaches(xs - float(x), ys - float(y), feet * FOOT)
        return pack((width, height), near, west, north)

    def _touching(self, key: tuple[Square, int]) -> Squares:
        at, centre = key[0], self.grid.centre
        return self.cells(
            other
            for other in self.listed(self.within[key] & self.sight[at])
            if other == at or not blocks_movement(self.board, centre(other), centre(at))
        )


def atlas_of(board: Board, grid: Grid) -> Atlas:
    """The same one for every board with these walls and these doors open."""

    def find() -> Atlas:
        atlases: dict[object, Atlas] = cached(layout_of(board), "atlases", dict)
        key = grid, open_doors(board)
        if key not in atlases:
            if len(atlases) >= _MOST_ATLASES:
                atlases.clear()
            atlases[key] = Atlas(board, grid)
        return atlases[key]

    return cached(board, ("atlas", grid), find)
