"""A tile as one viewer may see it, with everything unexplored blanked."""

import hashlib
import threading

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray
from PIL import Image

from rules.host import CELLS, Mask, window
from vtt.maps.pictures import as_webp
from vtt.maps.placement import TILE, Placement
from vtt.maps.pyramid import Pyramid, tile_size

CACHE_BYTES = 16 * 2**20
_ENTRY_BYTES = 600
"""What the cache's own bookkeeping costs, without which it would hold endless tiny tiles."""

Address = tuple[int, int, int]
"""Level, column and row."""
Pixels = NDArray[np.bool_]


def shown_pixels(
    placement: Placement, board: tuple[int, int], explored: Mask | None, address: Address
) -> Pixels | None:
    """The tile's pixels that owe nothing to an unexplored cell; None if there is no such tile."""
    level, x, y = address
    size = tile_size(placement.width, placement.height, level, x, y)
    if size is None:
        return None
    if explored is None:
        return np.ones(size[::-1], bool)
    west, east = _cells(placement, 0, board[0], level, x * TILE, size[0])
    north, south = _cells(placement, 1, board[1], level, y * TILE, size[1])
    x0, y0, x1, y1 = int(west[0]), int(north[0]), int(east[-1]), int(south[-1])
    cells = window(explored, x0, y0, x1, y1)
    cells = cells & _on_board(x0, x1, board[0]) & _on_board(y0, y1, board[1])[:, None]
    columns = _all_between(cells, west - x0, east - x0)
    return _all_between(columns.T, north - y0, south - y0).T


def _what_it_shows(pyramid: Pyramid, address: Address, shown: Pixels) -> tuple[object, ...]:
    return pyramid, address, hashlib.blake2b(np.packbits(shown).tobytes()).digest()


@cached(
    LRUCache(CACHE_BYTES, getsizeof=lambda webp: len(webp) + _ENTRY_BYTES),
    key=_what_it_shows,
    lock=threading.Lock(),
)
def render(pyramid: Pyramid, address: Address, shown: Pixels) -> bytes:
    """Pasted on black: transparency would leave the hidden pixels in the file."""
    tile = Image.new("RGB", (shown.shape[1], shown.shape[0]))
    if shown.any():
        tile.paste(pyramid.tile(*address), mask=Image.fromarray(shown))
    return as_webp(tile)


def _cells(
    placement: Placement, axis: int, squares: int, level: int, first: int, count: int
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Along one axis, the first fog cell under each pixel, and the one after its last."""
    length = (placement.width, placement.height)[axis]
    edges = np.minimum(np.arange(first, first + count + 1) << level, length)
    cells = np.round((edges - placement.offset[axis]) / placement.square[axis] * CELLS, 6)
    # One cell on each side stands for everything off the board.
    starts = np.clip(np.floor(cells[:-1]), -1, squares * CELLS).astype(np.int64)
    ends = np.clip(np.ceil(cells[1:]), starts + 1, squares * CELLS + 1).astype(np.int64)
    return starts, ends


def _on_board(start: int, end: int, squares: int) -> Pixels:
    cells = np.arange(start, end)
    return (cells >= 0) & (cells < squares * CELLS)


def _all_between(cells: Pixels, starts: NDArray[np.int64], ends: NDArray[np.int64]) -> Pixels:
    """For each row and each span of columns, whether the whole span is set."""
    gaps = np.zeros((cells.shape[0], cells.shape[1] + 1), np.int16)
    np.cumsum(~cells, axis=1, out=gaps[:, 1:])
    return np.asarray(gaps[:, ends] == gaps[:, starts])
