"""Shapes turned into fog cells. A cell belongs to a shape when its centre does."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from rules.fog.masks import CELL, Cells, centres, everything, from_flags
from rules.grid.geometry import UNIT, Box
from rules.grid.index import Flags, Floats, Ints, spread
from rules.grid.squares import unpack
from rules.grid.vista import Vista
from rules.state.fog import CELLS, CHUNK

MARGIN = 1e-6
"""In cells. It puts a centre that lies right on an edge outside, whichever way floats round."""


def ceiling(values: Floats, most: int) -> Ints:
    """Rounded up, and kept between 0 and `most`."""
    return np.minimum(np.maximum(np.ceil(values), 0), most).astype(np.int64)


def crossings(edges: Floats, rows: int) -> tuple[Ints, Ints, Floats]:
    """Each edge that crosses each of the first rows: the edge, the row, and the x where it does.

    `edges` is rows x1, y1, x2, y2, on a scale where the cells' centres are at whole numbers.
    """
    x1, y1, x2, y2 = edges
    one, other = ceiling(edges[1::2], rows)
    edge, ranks = spread(abs(other - one))
    row = np.minimum(one, other)[edge] + ranks
    return edge, row, x1[edge] + (row - y1[edge]) * (x2 - x1)[edge] / (y2 - y1)[edge]


def fill(outline: Floats, window: Box, *, clockwise: bool) -> Flags:
    """The cells of a window of squares inside an outline, which is rows x and y in units."""
    width, height = (window[2] - window[0]) * CELLS, (window[3] - window[1]) * CELLS
    points = (outline - ((window[0] * UNIT,), (window[1] * UNIT,))) / CELL - 0.5
    edges = np.concatenate((points, np.concatenate((points[:, 1:], points[:, :1]), axis=1)))
    edge, row, x = crossings(edges, height)
    turn = np.where(edges[3] < edges[1], 1, -1)[edge]
    marks = row * width + ceiling(x + turn * MARGIN, width)
    order = marks.argsort()
    winding = np.concatenate(([0], turn[order].cumsum()))
    bounds = np.concatenate(([0], marks[order], [width * height]))
    inside: Flags = winding > 0 if clockwise else winding != 0
    return inside.repeat(bounds[1:] - bounds[:-1]).reshape(height, width)


def seen_flags(vista: Vista, window: Box, squares: Flags) -> Flags:
    """The cells of the window in view. Each of `squares` gets some, however thin the view of it."""
    if vista.horizon is None:
        flags = np.zeros((squares.shape[0] * CELLS, squares.shape[1] * CELLS), bool)
    else:
        outline = vista.horizon.outline + np.array(vista.eye)[:, None]
        flags = fill(outline, window, clockwise=True)
    for row, column in zip(*(squares > centres(flags)).nonzero(), strict=True):
        y, x = row * CELLS + CELLS // 2, column * CELLS + CELLS // 2
        flags[y - 1 : y + 1, x - 1 : x + 1] = True
    return flags


@lru_cache(512)
def cells_in_view(vista: Vista) -> Cells:
    west, north, east, south = window = vista.window()
    squares = unpack(vista.size, vista.squares)[north:south, west:east]
    return from_flags(seen_flags(vista, window, squares), west, north)


def cells_in_any_view(vistas: Iterable[Vista], size: tuple[int, int]) -> Cells:
    """On open ground a few of a crowd see all there is, and the rest need not be drawn."""
    whole, seen, lacking = everything(size), Cells(), None
    for vista in vistas:
        west, north, east, south = (edge // CHUNK for edge in vista.window())
        if lacking is not None and not any(
            west <= x <= east and north <= y <= south for x, y in lacking
        ):
            continue
        view = cells_in_view(vista)
        seen.update({chunk: seen.get(chunk, 0) | bits for chunk, bits in view.items()})
        if 2 * len(view) > len(whole) > 1:
            lacking = [chunk for chunk, bits in whole.items() if seen.get(chunk) != bits]
    return seen


def whole_squares(squares: Flags) -> Flags:
    return squares.repeat(CELLS, axis=0).repeat(CELLS, axis=1)
