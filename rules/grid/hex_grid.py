"""Hexes, in rows or in columns. The one is the other with x and y swapped.

Odd rows lie half a cell east of even ones: their centres are a quarter east of the middle of their
unit squares, and those of even rows a quarter west. Sums are done in axial coordinates (q, r).
"""

from math import hypot, sqrt
from typing import TypeVar

import numpy as np

from rules.grid.board import GridKind, Square
from rules.grid.geometry import HALF, UNIT, Box, Spot
from rules.grid.grid import CELL_FEET, Corner, Footprint, Grid, Offsets
from rules.grid.index import Flags, Ints
from rules.grid.legs import heading

_QUARTER = UNIT // 4
_AXIAL_STEPS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
_CORNERS = ((0, -667), (500, -333), (500, 333), (0, 667), (-500, 333), (-500, -333))
_ROWS = {
    "large": ((0, 1), (0, 0)),
    "huge": ((0, 1), (-1, 1), (-1, 0)),
    "gargantuan": ((0, 2), (-1, 2), (-1, 1), (-1, 0)),
    "colossal": ((0, 2), (-1, 2), (-2, 2), (-2, 1), (-2, 0)),
}
"""The first and last q of each row of a footprint: 3, 7, 12 and 19 hexes."""
_Pair = TypeVar("_Pair", tuple[int, int], tuple[float, float])


class HexGrid(Grid):
    def __init__(self, kind: GridKind) -> None:
        self.kind, self._in_rows = kind, kind == "hex-rows"
        self.scale = self._turned((1.0, sqrt(3) / 2))
        self._offsets = [self._find_offsets(self._turned((0, odd))) for odd in (0, 1)]

    def _turned(self, pair: _Pair) -> _Pair:
        """Between this grid's x and y, and those of hexes in rows."""
        return pair if self._in_rows else (pair[1], pair[0])

    def _axial(self, cell: Square) -> tuple[int, int]:
        x, y = self._turned(cell)
        return x - (y >> 1), y

    def _cell(self, q: int, r: int) -> Square:
        return self._turned((q + (r >> 1), r))

    def _find_offsets(self, cell: Square) -> tuple[Square, ...]:
        q, r = self._axial(cell)
        around = [heading(cell, self._cell(q + dq, r + dr)) for dq, dr in _AXIAL_STEPS]
        return tuple(around if self._in_rows else reversed(around))

    def offsets(self, cell: Square) -> tuple[Square, ...]:
        return self._offsets[cell[self._in_rows] & 1]

    def middle(self, cell: Square) -> Spot:
        x, y = self._turned(cell)
        return self._turned((x * UNIT + _QUARTER + (y & 1) * HALF, y * UNIT + HALF))

    def cell_at(self, place: Spot) -> Square:
        def away(cell: Square) -> float:
            x, y = self.middle(cell)
            return hypot((place[0] - x) * self.scale[0], (place[1] - y) * self.scale[1])

        guess = place[0] // UNIT, place[1] // UNIT
        if self.middle(guess) == place:
            return guess
        return min([guess, *self.neighbours(guess)], key=away)

    def corners(self, cell: Square) -> list[Spot]:
        x, y = self.middle(cell)
        around = [(x + dx, y + dy) for dx, dy in map(self._turned, _CORNERS)]
        return around if self._in_rows else around[::-1]

    def steps(self, start: Square, end: Square) -> int:
        dq, dr = heading(self._axial(start), self._axial(end))
        return max(abs(dq), abs(dr), abs(dq + dr))

    def feet(self, start: Square, end: Square) -> int:
        return CELL_FEET * self.steps(start, end)

    def line(self, start: Square, end: Square) -> list[Square]:
        (x, y), steps = self.middle(start), self.steps(start, end)
        dx, dy = heading((x, y), self.middle(end))
        # A line along the edge between two hexes is nudged, so that it always takes the same side.
        nudge = self._turned((5, 2))
        return [
            self.cell_at((x + dx * n // steps + nudge[0], y + dy * n // steps + nudge[1]))
            for n in range(1, steps + 1)
        ]

    def moved(self, cell: Square, start: Square, end: Square) -> Square:
        (q, r), (dq, dr) = self._axial(cell), heading(self._axial(start), self._axial(end))
        return self._cell(q + dq, r + dr)

    def span(self, size: str, turned: bool) -> tuple[int, int]:
        across = len(_ROWS.get(size, ())) or 1
        return across, across

    def footprint(self, size: str, turned: bool, at: Square) -> Footprint:
        q, r = self._axial(at)
        rows = enumerate(_ROWS.get(size, ((0, 0),)))
        return tuple(
            [self._cell(q + dq, r + dr) for dr, (low, high) in rows for dq in range(low, high + 1)]
        )

    def in_burst(self, cell: Square, landing: Square, corner: Corner, feet: int) -> bool:
        """It is centred on the landing hex, and has no corner."""
        return self.feet(landing, cell) <= feet

    def in_cone(self, cell: Square, source: Square, toward: Square, narrow: bool = False) -> bool:
        """It is 60° wide, which is already narrow."""
        (dx, dy), (x, y) = self.heading((source,), (toward,)), self.heading((source,), (cell,))
        return x * dx + y * dy + 1e-9 >= sqrt(3) * abs(x * dy - y * dx)

    def crosses(self, start: Square, end: Square, cell: Square) -> bool:
        return cell in self.line(start, end)

    def middles(self, window: Box) -> tuple[Ints, Ints]:
        west, north, east, south = window
        ys, xs = np.mgrid[north:south, west:east]
        if self._in_rows:
            return xs * UNIT + _QUARTER + (ys & 1) * HALF, ys * UNIT + HALF
        return xs * UNIT + HALF, ys * UNIT + _QUARTER + (xs & 1) * HALF

    def reaches(self, across: Offsets, down: Offsets, reach: int) -> Flags:
        along, aside = (abs(across), abs(down)) if self._in_rows else (abs(down), abs(across))
        within: Flags = np.maximum(aside, along + aside / 2) <= reach
        return within
