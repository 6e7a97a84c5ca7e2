"""Finds open doors that a side must be told of, because it has seen the wall that they join.

A step may pass the very end of a wall only where that is the post of an open door (GRID-3). A side
that knew the wall and not the door would be refused a step that is legal.
"""

from itertools import product

from rules.caching import cached
from rules.grid.board import Board
from rules.grid.geometry import HALF, UNIT, Spot, holds, middle, point_of
from rules.grid.layout import layout_of, open_doors
from rules.grid.lines import blocks_step
from rules.grid.terrain import is_square
from rules.sight.fog.masks import CELL, SIDE, key_of
from rules.sight.fog.pieces import is_steep
from rules.state.fog import Memory


def doors_beside_new_walls(board: Board, old: Memory, new: Memory) -> list[str]:
    """The open doors that `new` lacks, whose adjoining wall it knows and `old` did not."""
    return [
        name
        for name, post in cached(board, "posts", lambda: _brushable(board))
        if name not in new.doors and _has_jamb(new, post) and not _has_jamb(old, post)
    ]


def _brushable(board: Board) -> list[tuple[str, Spot]]:
    doors = layout_of(board).doors
    posts = (
        (name, post) for name in open_doors(board) for post in (doors[name][:2], doors[name][2:])
    )
    return [(name, post) for name, post in posts if _can_brush(board, post)]


def _can_brush(board: Board, post: Spot) -> bool:
    if not is_square(board) or HALF not in (post[0] % UNIT, post[1] % UNIT):
        return False
    x, y = post[0] // UNIT, post[1] // UNIT
    return any(
        holds((*middle((x, y)), *middle(other)), post) and not blocks_step(board, other, (x, y))
        for other in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
    )


def _has_jamb(memory: Memory, post: Spot) -> bool:
    (x, y), point = post, point_of(post)
    beside = product(*({(at - CELL) // (SIDE * CELL), (at + CELL) // (SIDE * CELL)} for at in post))
    places = filter(None, (memory.places.get(key_of((column, row))) for column, row in beside))
    return any(
        a * x + b * y == c and start <= post[is_steep((a, b, c))] <= end
        for place in places
        for _, a, b, c, start, end in place.walls
    ) or any(point in (door.start, door.end) for door in memory.doors.values())
