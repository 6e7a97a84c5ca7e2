"""The room round a point: all the cells that can be reached without crossing any barrier."""

import numpy as np

from rules.grid.board import Board, Point
from rules.grid.geometry import spot
from rules.grid.index import Flags, Floats
from rules.grid.layout import layout_of
from rules.sight.fog.masks import CELL, Cells, from_flags
from rules.sight.fog.raster import MARGIN, ceiling, crossings
from rules.state.fog import CELLS

BATCH = 1000


def room_at(board: Board, point: Point) -> Cells:
    """Doors, open or not, windows and curtains all bound a room."""
    layout = layout_of(board)
    strokes = [stroke for kind in layout.strokes.values() for stroke in kind]
    ends = np.array([*strokes, *layout.doors.values(), *layout.solid_edges], float).reshape(-1, 4)
    edges, width, height = ends.T / CELL - 0.5, board.width * CELLS, board.height * CELLS
    starts = _cuts(edges, width, height)
    starts[:, 0] = True
    runs = starts.cumsum(dtype=np.int32).reshape(height, width)
    down = ~_cuts(edges[[1, 0, 3, 2]], height, width).T[1:]
    # Two runs need only be linked once, so at the first cell where they touch.
    first = starts[1:] | starts[:-1]
    first[:, 1:] |= ~down[:, :-1]
    linked = down & first
    links: dict[int, list[int]] = {}
    for upper, lower in zip(runs[:-1][linked].tolist(), runs[1:][linked].tolist(), strict=True):
        links.setdefault(upper, []).append(lower)
        links.setdefault(lower, []).append(upper)
    x, y = spot(point)
    reached = np.zeros(runs[-1, -1] + 1, bool)
    waiting = [int(runs[min(y // CELL, height - 1), min(x // CELL, width - 1)])]
    while waiting:
        reached[run := waiting.pop()] = True
        waiting += links.pop(run, ())
    return from_flags(reached[runs], 0, 0)


def _cuts(edges: Floats, width: int, height: int) -> Flags:
    """Whether a barrier parts each cell from the one before it in its row."""
    cuts = np.zeros((height, width + 1), bool)
    for first in range(0, edges.shape[1], BATCH):
        _, row, x = crossings(edges[:, first : first + BATCH], height)
        for nudge in (-MARGIN, MARGIN):
            cuts[row, ceiling(x + nudge, width)] = True
    return cuts[:, :-1]
