"""Revealing and covering part of the map: the change to the fog, and to each side's memory."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.grid.board import Board
from rules.sight.fog.masks import (
    Cells,
    added,
    cells_of,
    chunk_of,
    common,
    everything,
    outside,
    removed,
    with_chunks,
)
from rules.sight.fog.memory import forget, learn
from rules.state.fog import Fog, FogMode, Mask, Memory
from rules.state.game import Game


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
    on_board = everything(board.size)
    beyond = outside(everything(game.board.size), with_chunks({}, on_board))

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
