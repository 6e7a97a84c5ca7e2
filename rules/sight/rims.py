"""The outline of what a torch or darkvision reaches where nothing is in the way."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from rules.grid.board import Point, Square
from rules.grid.geometry import UNIT, Spot
from rules.grid.grid import Grid
from rules.grid.index import Flags
from rules.sight.light import FOOT

_FARTHEST = 300
"""In cells. No board is larger."""


@lru_cache(256)
def rim_of(grid: Grid, size: str, turned: bool, feet: int) -> tuple[Point, ...]:
    """The smallest convex shape round the cells in reach, from the middle of their bearer."""
    reach = min(feet * FOOT, _FARTHEST * UNIT)
    far = reach // UNIT + 1
    (x, y), (xs, ys) = grid.middle((far, far)), grid.middles((0, 0, 2 * far + 1, 2 * far + 1))
    lit = grid.reaches((xs - x).astype(float), (ys - y).astype(float), reach)
    ends = [*_ends(lit), *((column, row) for row, column in _ends(lit.T))]
    around = _hull((a - x, b - y) for cell in ends for a, b in grid.corners(cell))

    places = np.array([grid.middle(cell) for cell in grid.footprint(size, turned, (0, 0))])
    sources = (places - places.mean(axis=0)).round().astype(int).tolist()
    rim = _hull((a + dx, b + dy) for a, b in around for dx, dy in sources)
    return tuple((a / UNIT, b / UNIT) for a, b in rim)


def _ends(flags: Flags) -> list[Square]:
    """The first and the last that is set in each row."""
    rows = enumerate(map(np.flatnonzero, flags))
    return [(int(column), row) for row, lit in rows if len(lit) for column in (lit[0], lit[-1])]


def _hull(spots: Iterable[Spot]) -> list[Spot]:
    """Andrew's monotone chain."""

    def half(ordered: Iterable[Spot]) -> list[Spot]:
        chain: list[Spot] = []
        for x, y in ordered:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        return chain[:-1]

    ordered = sorted(set(spots))
    return half(ordered) + half(reversed(ordered))
