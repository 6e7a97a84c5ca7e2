"""Which things a look at some fog cells shows to have come, changed or gone."""

from collections.abc import Iterable

from rules.caching import cached
from rules.grid.board import Board, GridKind, Square, Thing
from rules.grid.grids import grid_of
from rules.grid.things import cells_under, furnishing_of
from rules.keeping import kept
from rules.sight.fog.masks import CELL, SIDE, Cells, Chunk, weight_of
from rules.state.fog import Memory


@kept(weight_of)
def _centres(kind: GridKind, cells: tuple[Square, ...], with_neighbours: bool) -> Cells:
    grid, found = grid_of(kind), dict[Chunk, int]()
    beside = (near for at in cells for near in grid.neighbours(at)) if with_neighbours else ()
    for at in {*cells, *beside}:
        (column, x), (row, y) = (divmod(part // CELL, SIDE) for part in grid.middle(at))
        found[column, row] = found.get((column, row), 0) | 1 << SIDE * SIDE - 1 - y * SIDE - x
    return found


def tells_of(board: Board, thing: Thing) -> Cells:
    """The fog cells of which any one shows it. A roof also shows from outside its walls."""
    return _centres(board.grid, cells_under(board, thing), thing.roof)


def shows(view: Cells, board: Board, thing: Thing) -> bool:
    return any(bits & view.get(chunk, 0) for chunk, bits in tells_of(board, thing).items())


def _by_chunk(board: Board, things: Iterable[Thing]) -> dict[Chunk, list[tuple[int, Thing]]]:
    found: dict[Chunk, list[tuple[int, Thing]]] = {}
    for thing in things:
        for chunk, bits in tells_of(board, thing).items():
            found.setdefault(chunk, []).append((bits, thing))
    return found


def things_noticed(memory: Memory, board: Board, view: Cells) -> dict[str, Thing | None]:
    """By id, the things in view, and None for each that is seen not to be as remembered."""
    if not board.things and not memory.things:
        return {}
    furnishing = furnishing_of(board)
    true = furnishing.seen

    def outdated() -> list[Thing]:
        pairs = ((old, true.get(id)) for id, old in memory.things.items())
        return [old for old, now in pairs if old is not now and old != now]

    stale = cached(memory, "outdated things", outdated, furnishing)
    noticed: dict[str, Thing | None] = {old.id: None for old in stale if shows(view, board, old)}
    placed = cached(furnishing, "by chunk", lambda: _by_chunk(board, true.values()))
    for chunk in sorted(placed.keys() & view.keys()):
        noticed.update((thing.id, thing) for bits, thing in placed[chunk] if bits & view[chunk])
    return noticed
