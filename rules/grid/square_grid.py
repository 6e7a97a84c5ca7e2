"""Squares, and a map with no grid, which is kept on squares and measured with a tape."""

from functools import lru_cache
from math import hypot

import numpy as np

from rules.grid.board import GridKind, Square
from rules.grid.geometry import HALF, UNIT, Box, Spot, apart, centre, middle
from rules.grid.grid import CELL_FEET, Corner, Footprint, Grid, Offsets
from rules.grid.index import Flags, Ints
from rules.grid.legs import COMPASS, heading, is_diagonal, leg, nearest_direction, steps_between

_SPANS = {
    "listed": {"large": (2, 2), "huge": (2, 4), "gargantuan": (4, 4), "colossal": (4, 8)},
    "square": {"large": (2, 2), "huge": (3, 3), "gargantuan": (4, 4), "colossal": (6, 6)},
}


@lru_cache(4096)
def _block(at: Square, span: tuple[int, int], turned: bool) -> Footprint:
    (x, y), (width, height) = at, span[::-1] if turned else span
    return tuple([(x + dx, y + dy) for dy in range(height) for dx in range(width)])


class SquareGrid(Grid):
    kind: GridKind = "squares"

    def __init__(self, diagonals: str, footprints: str) -> None:
        self.alternating, self._spans = diagonals == "alternating", _SPANS[footprints]

    middle = staticmethod(middle)  # type: ignore[assignment]
    centre = staticmethod(centre)  # type: ignore[assignment]
    apart = staticmethod(apart)
    steps = staticmethod(steps_between)
    is_diagonal = staticmethod(is_diagonal)
    line = staticmethod(leg)

    def cell_at(self, place: Spot) -> Square:
        return place[0] // UNIT, place[1] // UNIT

    def is_inside(self, place: Spot) -> bool:
        return bool(place[0] % UNIT and place[1] % UNIT)

    def corners(self, cell: Square) -> list[Spot]:
        x, y = cell[0] * UNIT, cell[1] * UNIT
        return [(x, y), (x + UNIT, y), (x + UNIT, y + UNIT), (x, y + UNIT)]

    def offsets(self, cell: Square) -> tuple[Square, ...]:
        return COMPASS

    def feet_across(self, dx: int, dy: int) -> int:
        """GRID-2."""
        dx, dy = abs(dx), abs(dy)
        if dx < dy:
            dx, dy = dy, dx
        return CELL_FEET * (dx + dy // 2 if self.alternating else dx)

    def with_rise(self, feet: int, rise: int) -> int:
        return self.feet_across(feet // CELL_FEET, rise // CELL_FEET) if rise else feet

    def feet(self, start: Square, end: Square) -> int:
        return self.feet_across(end[0] - start[0], end[1] - start[1])

    def feet_between(self, these: Footprint, those: Footprint) -> int:
        (a, b), (c, d) = (these[0], these[-1]), (those[0], those[-1])
        return self.feet_across(max(a[0] - d[0], c[0] - b[0], 0), max(a[1] - d[1], c[1] - b[1], 0))

    def moved(self, cell: Square, start: Square, end: Square) -> Square:
        return cell[0] + end[0] - start[0], cell[1] + end[1] - start[1]

    def span(self, size: str, turned: bool) -> tuple[int, int]:
        width, height = self._spans.get(size, (1, 1))
        return (height, width) if turned else (width, height)

    def footprint(self, size: str, turned: bool, at: Square) -> Footprint:
        return _block(at, self._spans.get(size, (1, 1)), turned)

    def in_burst(self, cell: Square, landing: Square, corner: Corner, feet: int) -> bool:
        """Its centre is within `feet` of that corner of the landing square (SPLASH-5)."""
        x, y = landing[0] + (corner[1] == "e"), landing[1] + (corner[0] == "s")
        return CELL_FEET**2 * ((cell[0] + 0.5 - x) ** 2 + (cell[1] + 0.5 - y) ** 2) <= feet**2

    def in_cone(self, cell: Square, source: Square, toward: Square, narrow: bool = False) -> bool:
        """It is 90° wide, or 53° if narrow."""
        (dx, dy), (x, y) = heading(source, toward), heading(source, cell)
        return x * dx + y * dy >= (2 if narrow else 1) * abs(x * dy - y * dx)

    def crosses(self, start: Square, end: Square, cell: Square) -> bool:
        spans = zip(start, end, cell, strict=True)
        if not all(min(a, b) <= at <= max(a, b) for a, b, at in spans):
            return False
        dx, dy = heading(start, end)
        off_line = dx * (cell[1] - start[1]) - dy * (cell[0] - start[0])
        return 2 * abs(off_line) < abs(dx) + abs(dy)

    def step_toward(self, cell: Square, heading: tuple[float, float]) -> Square:
        dx, dy = nearest_direction(*heading)
        return cell[0] + dx, cell[1] + dy

    def middles(self, window: Box) -> tuple[Ints, Ints]:
        west, north, east, south = window
        columns = np.arange(west * UNIT + HALF, east * UNIT, UNIT)
        rows = np.arange(north * UNIT + HALF, south * UNIT, UNIT)
        return columns[None].repeat(len(rows), axis=0), rows[:, None].repeat(len(columns), axis=1)

    def reaches(self, across: Offsets, down: Offsets, reach: int) -> Flags:
        across, down = abs(across), abs(down)
        extra = np.minimum(across, down) // (2 * UNIT) * UNIT if self.alternating else 0
        within: Flags = np.maximum(across, down) + extra <= reach
        return within


class NoGrid(SquareGrid):
    kind: GridKind = "none"

    def feet_across(self, dx: int, dy: int) -> int:
        return round(CELL_FEET * hypot(dx, dy))

    def with_rise(self, feet: int, rise: int) -> int:
        return round(hypot(feet, rise))

    def reaches(self, across: Offsets, down: Offsets, reach: int) -> Flags:
        """To the nearest foot, as `feet_across` counts."""
        return self.is_round_within(across, down, reach + UNIT // (2 * CELL_FEET))
