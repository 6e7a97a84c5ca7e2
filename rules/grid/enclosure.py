"""Whether a square lies inside a small closed outline, such as a statue's or a pillar's."""

from rules.grid.board import Board, Square
from rules.grid.geometry import middle, segment_of, touches
from rules.grid.legs import COMPASS
from rules.grid.lines import blocks_step
from rules.grid.terrain import on_board

LARGEST_ENCLOSURE = 16
"""In squares. Anything larger is a room, even if it has no door yet."""


def walled_in(board: Board, square: Square) -> bool:
    """Whether no walk leads out from the square, even with every door opened."""
    reached, waiting, barred = {square}, [square], []
    while waiting:
        x, y = start = waiting.pop()
        for end in ((x + dx, y + dy) for dx, dy in COMPASS):
            if end in reached or not on_board(board, end):
                continue
            if blocks_step(board, start, end, leaving=True):
                barred.append((start, end))
            else:
                reached.add(end)
                waiting.append(end)
        if len(reached) > LARGEST_ENCLOSURE:
            return False
    exits = [(*middle(start), *middle(end)) for start, end in barred if end not in reached]
    doors = [segment_of(wall) for wall in board.walls.values() if wall.kind == "door"]
    return bool(exits) and not any(touches(step, door) for step in exits for door in doors)
