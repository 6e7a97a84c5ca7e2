"""Whether a square lies inside a small closed outline, such as a statue's or a pillar's."""

from rules.caching import cached
from rules.grid.board import Board, Square
from rules.grid.geometry import segment_of, touches
from rules.grid.grids import grid_of
from rules.grid.lines import blocks_step
from rules.grid.terrain import on_board

LARGEST_ENCLOSURE = 16
"""In squares. Anything larger is a room, even if it has no door yet."""


def walled_in(board: Board, square: Square) -> bool:
    """Whether no walk leads out from the square, even with every door opened."""
    grid, free = grid_of(board.grid), cached(board, "not walled in", set[Square])
    if square in free:
        return False
    beside = free.intersection(grid.neighbours(square))
    if any(not blocks_step(board, square, end, leaving=True) for end in beside):
        free.add(square)
        return False
    reached, waiting, barred = {square}, [square], []
    while waiting:
        start = waiting.pop()
        for end in grid.neighbours(start):
            if end in reached or not on_board(board, end):
                continue
            if blocks_step(board, start, end, leaving=True):
                barred.append((start, end))
            else:
                reached.add(end)
                waiting.append(end)
        if len(reached) > LARGEST_ENCLOSURE:
            free.add(square)
            return False
    exits = [
        (*grid.middle(start), *grid.middle(end)) for start, end in barred if end not in reached
    ]
    doors = [segment_of(wall) for wall in board.walls.values() if wall.kind == "door"]
    return bool(exits) and not any(touches(step, door) for step in exits for door in doors)
