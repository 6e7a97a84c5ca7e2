"""The GM's hand on the fog: the shapes that can be painted, and what painting does."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from msgspec.structs import replace

from rules.grid.board import Board, Point
from rules.grid.geometry import UNIT
from rules.grid.index import Floats
from rules.knowledge.masks import (
    Cells,
    added,
    cells_of,
    chunk_of,
    common,
    everything,
    from_flags,
    outside,
    removed,
    with_chunks,
)
from rules.knowledge.memory import forget, learn
from rules.knowledge.raster import fill
from rules.state.fog import CELLS, Fog, FogMode, Mask, Memory
from rules.state.game import Game


def polygon(board: Board, points: Sequence[Point]) -> Cells:
    outline = np.array(points, float).T * UNIT
    return from_flags(fill(outline, (0, 0, board.width, board.height), clockwise=False), 0, 0)


def brush(board: Board, points: Sequence[Point], radius: float) -> Cells:
    """All within `radius` of the line through the points."""
    flags = np.zeros((board.height * CELLS, board.width * CELLS), bool)
    path, reach = np.array([points[0], *points], float) * CELLS - 0.5, radius * CELLS
    for start, end in pairwise(path):
        low = np.ceil(np.minimum(start, end) - reach).clip(0, flags.shape[::-1]).astype(int)
        high = np.floor(np.maximum(start, end) + reach + 1).clip(0, flags.shape[::-1]).astype(int)
        y = np.arange(low[1], high[1]) - start[1]
        first, last = _capsule(y, end[0] - start[0], end[1] - start[1], reach)
        x = np.arange(low[0], high[0]) - start[0]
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


def reveal(game: Game, area: Cells, uncovered: Cells) -> Game:
    """Show `area` to every side as it is now, and lift any cover from `uncovered`."""
    fog = game.fog
    fog = replace(fog, revealed=added(fog.revealed, area), covered=removed(fog.covered, uncovered))
    return _each_memory(replace(game, fog=fog), lambda memory: learn(memory, game.board, area))


def cover(game: Game, area: Cells) -> Game:
    fog = game.fog
    fog = replace(fog, revealed=removed(fog.revealed, area), covered=added(fog.covered, area))
    return _each_memory(replace(game, fog=fog), lambda memory: forget(memory, game.board, area))


def with_mode(game: Game, mode: FogMode) -> Game:
    """Going back to sight, what was revealed is remembered as it was last shown: as it is now."""
    game = replace(game, fog=replace(game.fog, mode=mode))
    shown = cells_of(game.fog.revealed) if mode == "sight" else {}
    return _each_memory(game, lambda memory: learn(memory, game.board, shown))


def afresh(game: Game) -> Game:
    """Nothing revealed, covered or explored."""
    return replace(game, fog=Fog(game.fog.mode), memories=None if game.memories is None else {})


def fitted(game: Game, board: Board) -> Game:
    """The game on a board of another size, with no fog or memory left beyond its edges."""
    on_board = everything((board.width, board.height))
    beyond = outside(everything((game.board.width, game.board.height)), with_chunks({}, on_board))

    def trimmed(mask: Mask) -> Mask:
        return with_chunks({}, common(cells_of(mask), on_board))

    def trim(memory: Memory) -> Memory:
        memory = forget(memory, game.board, beyond)
        places = {key: place for key, place in memory.places.items() if chunk_of(key) in on_board}
        return replace(memory, places=places)

    fog = replace(game.fog, revealed=trimmed(game.fog.revealed), covered=trimmed(game.fog.covered))
    return _each_memory(replace(game, board=board, fog=fog), trim)


def _each_memory(game: Game, change: Callable[[Memory], Memory]) -> Game:
    if not game.memories:
        return game
    return replace(game, memories={side: change(old) for side, old in game.memories.items()})
