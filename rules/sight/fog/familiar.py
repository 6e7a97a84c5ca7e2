"""Tells that a vista has nothing to add to a memory, for less than it costs to draw its cells."""

from itertools import product
from typing import NamedTuple

import numpy as np

from rules.caching import cached
from rules.grid.board import Board
from rules.grid.geometry import Box
from rules.grid.grids import grid_of
from rules.grid.horizon import angle
from rules.grid.index import Floats
from rules.grid.squares import Squares, pack
from rules.grid.vista import Vista
from rules.keeping import Keep
from rules.sight.fog.masks import CELL, SIDE, centres, common, everything, outside, window
from rules.sight.fog.memory import learn
from rules.state.fog import CELLS, CHUNK, Memory

MOST_UNSEEN = 4000
"""With more cells than this left unexplored round a vista, it is quicker to draw it."""
MOST_CHUNKS = 64


class _Unseen(NamedTuple):
    """What is unexplored in a block of chunks."""

    points: Floats
    """Rows x and y of each cell's centre, in units."""
    squares: Squares
    """Those with such a cell at their centre."""


def note_idle_look(memory: Memory, board: Board) -> None:
    """Says that a look has taught it nothing. Until then the side is taken to be exploring."""
    cached(memory, "idle looks", list[Board])[:] = [board]


def has_had_idle_look(memory: Memory, board: Board) -> bool:
    return any(each is board for each in cached(memory, "idle looks", list[Board]))


def is_familiar(memory: Memory, board: Board, vista: Vista) -> bool:
    """True only if it shows no unexplored cell, and nothing that has changed since it was seen."""
    west, north, east, south = vista.window()
    block = west // CHUNK, north // CHUNK, -(-east // CHUNK), -(-south // CHUNK)
    blocks: Keep[Box, tuple[_Unseen | None]] = cached(memory, "unseen", Keep, board)
    if (found := blocks.get(block)) is None:
        unseen = _unseen(memory, board, block)
        size = unseen.points.nbytes + board.width * board.height // 8 if unseen else 0
        found = blocks.put(block, (unseen,), size)
    if (unseen := found[0]) is None or vista.horizon is None or vista.squares & unseen.squares:
        return False
    x, y = unseen.points[0] - vista.eye[0], unseen.points[1] - vista.eye[1]
    return bool(vista.horizon.hides(x, y, angle(x, y)).all())


def _unseen(memory: Memory, board: Board, block: Box) -> _Unseen | None:
    """None where there is too much of it, or the explored part is not as it is remembered."""
    west, north, east, south = block
    if not 0 < (east - west) * (south - north) <= MOST_CHUNKS:
        return None
    on_board = everything(board.size)
    cells = {at: on_board[at] for at in product(range(west, east), range(north, south))}
    left = outside(cells, memory.explored)
    if sum(bits.bit_count() for bits in left.values()) > MOST_UNSEEN:
        return None
    explored = common(cells, {at: ~left.get(at, 0) for at in cells})
    if learn(memory, board, explored) is not memory:
        return None
    x, y = west * SIDE, north * SIDE
    right, bottom = min(east * SIDE, board.width * CELLS), min(south * SIDE, board.height * CELLS)
    flags = ~window(memory.explored, x, y, right, bottom)
    rows, columns = flags.nonzero()
    corner = west * CHUNK, north * CHUNK
    squares = centres(grid_of(board.grid), np.packbits(flags, axis=1), *corner)
    points = (np.array((columns + x, rows + y)) + 0.5) * CELL
    return _Unseen(points, pack(board.size, squares, *corner))
