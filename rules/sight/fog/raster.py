"""Shapes turned into fog cells. A cell belongs to a shape when its centre does."""

from collections.abc import Iterable
from itertools import product

import numpy as np
from numpy.typing import NDArray

from rules.grid.geometry import UNIT, Box, overlap
from rules.grid.index import Flags, Floats, Ints, spread
from rules.grid.squares import unpack
from rules.grid.vista import Vista
from rules.sight.fog.masks import (
    CELL,
    Bitmap,
    Cells,
    centres,
    from_bitmap,
    set_centres,
    weight_of,
)
from rules.state.fog import CELLS, CHUNK

MARGIN = 1e-6
"""In cells. It puts a centre that lies right on an edge outside, whichever way floats round."""
_REST_OF_WORD = np.array([(1 << 64 - bit) - 1 for bit in range(64)], np.uint64).view(np.int64)


def ceiling(values: Floats, most: int) -> Ints:
    """Rounded up, and kept between 0 and `most`."""
    whole: Floats = np.ceil(values)
    return whole.clip(0.0, float(most), out=whole).astype(np.int64)


def crossings(edges: Floats, rows: int) -> tuple[Ints, Ints, Floats]:
    """Each edge that crosses each of the first rows: the edge, the row, and the x where it does.

    `edges` is rows x1, y1, x2, y2, on a scale where the cells' centres are at whole numbers.
    """
    x1, y1, x2, y2 = edges
    one, other = ceiling(edges[1::2], rows)
    edge, row = spread(abs(other - one), np.minimum(one, other))
    slope = (x2 - x1) / np.where(one == other, 1, y2 - y1)
    # In place, because fresh memory for arrays this long costs more than the arithmetic.
    x = row - y1[edge]
    x *= slope[edge]
    x += x1[edge]
    return edge, row, x


def fill(outline: Floats, window: Box, *, clockwise: bool) -> Bitmap:
    """The cells of a window of squares inside an outline, which is rows x and y in units."""
    width, height = (window[2] - window[0]) * CELLS, (window[3] - window[1]) * CELLS
    points = (outline - ((window[0] * UNIT,), (window[1] * UNIT,))) / CELL - 0.5
    edges = np.concatenate((points, np.concatenate((points[:, 1:], points[:, :1]), axis=1)))
    rises = edges[3] < edges[1]
    edges[0::2] += np.where(rises, MARGIN, -MARGIN)
    edge, places, x = crossings(edges, height)
    places *= width
    places += ceiling(x, width)
    # With its direction in its lowest bit, each place needs only a sort, and no slower argsort.
    marks = places.astype(np.int32) * 2 + rises[edge]
    del edge, places, x  # Fresh memory costs more than the arithmetic, so the rest reuses theirs.
    marks.sort()
    winding = ((marks & 1) * 2 - 1).cumsum(dtype=np.int32)
    inside = winding > 0 if clockwise else winding != 0
    return _packed_runs(marks >> 1, inside, width * height).reshape(height, width // CELLS)


def _packed_runs(starts: NDArray[np.int32], values: Flags, count: int) -> Bitmap:
    """`count` bits, which are clear at first, and have each value from its start onward."""
    levels = np.concatenate(([False], values)).view(np.int8)
    changes = _REST_OF_WORD.take(starts & 63)
    changes *= levels[1:] - levels[:-1]
    words = np.zeros(count // 64 + 1, np.int64)
    np.add.at(words, starts >> 6, changes)
    # A word that ends otherwise than it began is odd. One that begins set needs all ones, or -1.
    words[1:] -= np.bitwise_xor.accumulate(words[:-1]) & 1
    return words.astype(">i8").view(np.uint8)[: count // 8]


def seen_bitmap(vista: Vista, window: Box, squares: Flags) -> Bitmap:
    """The cells of the window in view. Each of `squares` gets some, however thin the view of it."""
    if vista.horizon is None:
        bitmap = np.zeros((squares.shape[0] * CELLS, squares.shape[1]), np.uint8)
    else:
        outline = vista.horizon.outline + np.array(vista.eye)[:, None]
        bitmap = fill(outline, window, clockwise=True)
    grid, corner = vista.grid, window[:2]
    set_centres(grid, bitmap, squares > centres(grid, bitmap, *corner), *corner)
    return bitmap


def cells_in_view(vista: Vista) -> Cells:
    cells: Cells | None = vista.drawn.get("cells")
    if cells is None:
        earlier = vista.earlier
        old = earlier and earlier.drawn.get("cells")
        cells = _redrawn(vista, old, earlier.window) if earlier and old else _drawn(vista)
        vista.drawn.put("cells", cells, weight_of(cells))
    return cells


def _drawn(vista: Vista, window: Box | None = None) -> Cells:
    west, north, east, south = window = window or vista.window()
    squares = unpack(vista.size, vista.squares)[north:south, west:east]
    return from_bitmap(seen_bitmap(vista, window, squares), west, north)


def _redrawn(vista: Vista, old: Cells, window: Box) -> Cells:
    """`old`, with the chunks that the window lies in drawn afresh."""
    if window[0] == window[2]:
        return old
    west, north = window[0] // CHUNK, window[1] // CHUNK
    east, south = -(-window[2] // CHUNK), -(-window[3] // CHUNK)
    cells = dict(old)
    for chunk in product(range(west, east), range(north, south)):
        cells.pop(chunk, None)
    block = (west * CHUNK, north * CHUNK, east * CHUNK, south * CHUNK)
    cells.update(_drawn(vista, overlap(block, (0, 0, *vista.size))))
    return cells


def cells_in_any_view(vistas: Iterable[Vista], wanted: Cells) -> Cells:
    """Of the wanted cells. Once a few of a crowd have seen those, the rest need not be drawn."""
    seen, lacking = Cells(), set(wanted)
    for vista in vistas:
        west, north, east, south = (edge // CHUNK for edge in vista.window())
        if lacking.isdisjoint(product(range(west, east + 1), range(north, south + 1))):
            continue
        view = cells_in_view(vista)
        for chunk in view.keys() & lacking:
            if bits := view[chunk] & wanted[chunk] | seen.get(chunk, 0):
                seen[chunk] = bits
                if bits == wanted[chunk]:
                    lacking.remove(chunk)
    return seen


def whole_squares(squares: Flags) -> Flags:
    return squares.repeat(CELLS, axis=0).repeat(CELLS, axis=1)
