"""The chunks in which a memory is known to agree with a board, so that a look can pass them by."""

from rules.caching import cached
from rules.grid.board import Board
from rules.grid.layout import layout_of
from rules.sight.fog.masks import Chunk
from rules.sight.fog.survey import atlas_of
from rules.state.fog import Memory


def settled_chunks(memory: Memory, board: Board) -> set[Chunk]:
    """The caller adds to the set. Those that an edit of the board has left alone stay in it."""
    latest = cached(memory, "settled", lambda: [(board, set[Chunk]())])
    earlier, chunks = latest[0]
    if earlier is not board:
        chunks = _untouched(chunks, earlier, board)
        latest[0] = board, chunks
    return chunks


def _untouched(chunks: set[Chunk], old: Board, new: Board) -> set[Chunk]:
    if not chunks or _ground(old) != _ground(new):
        return set()
    was, now = atlas_of(layout_of(old)).surveys, atlas_of(layout_of(new)).surveys
    return {
        chunk
        for chunk in chunks & now.keys()
        if now[chunk] is was.get(chunk)
        and all(old.walls[door] == new.walls[door] for door in now[chunk].door_names)
    }


def _ground(board: Board) -> tuple[object, ...]:
    return board.terrain, board.smoke, board.heights
