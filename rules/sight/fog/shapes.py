"""The shapes that the GM can paint, as cells."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from rules.grid.board import Board, Point
from rules.grid.geometry import UNIT
from rules.grid.grids import grid_of
from rules.grid.index import Floats
from rules.sight.fog.masks import Cells, from_bitmap, from_flags
from rules.sight.fog.raster import fill
from rules.state.fog import CELLS


def polygon(board: Board, points: Sequence[Point]) -> Cells:
    outline = np.array(points, float).T * UNIT
    return from_bitmap(fill(outline, (0, 0, board.width, board.height), clockwise=False), 0, 0)


def brush(board: Board, points: Sequence[Point], radius: float) -> Cells:
    """All within `radius` of the line through the points."""
    flags = np.zeros((board.height * CELLS, board.width * CELLS), bool)
    scale = np.array(grid_of(board.grid).scale)
    path, reach = np.array([points[0], *points], float) * CELLS - 0.5, radius * CELLS
    for start, end in pairwise(path):
        low, high = np.minimum(start, end) - reach / scale, np.maximum(start, end) + reach / scale
        low = np.ceil(low).clip(0, flags.shape[::-1]).astype(int)
        high = np.floor(high + 1).clip(0, flags.shape[::-1]).astype(int)
        y, (dx, dy) = (np.arange(low[1], high[1]) - start[1]) * scale[1], (end - start) * scale
        first, last = _capsule(y, dx, dy, reach)
        x = (np.arange(low[0], high[0]) - start[0]) * scale[0]
        flags[low[1] : high[1], low[0] : high[0]] |= (x >= first[:, None]) & (x <= last[:, None])
    return from_flags(flags, 0, 0)


def _capsule(y: Floats, dx: float, dy: float, reach: float) -> tuple[Floats, Floats]:
    """Where each row enters and leaves the stroke from (0, 0) to (dx, dy)."""
    sides = []
    for sign in (-1, 1):
        # The brush reaches furthest along a row from this far along its way.
        if dy:
            along = (y + sign * reach * dx * np.sign(dy) / np.hypot(dx, dy)) / dy
        else:
            along = np.full(len(y), float(sign * dx > 0))
        along = along.clip(0, 1)
        sides.append(along * dx + sign * np.sqrt((reach**2 - (y - along * dy) ** 2).clip(0)))
    return sides[0], sides[1]
