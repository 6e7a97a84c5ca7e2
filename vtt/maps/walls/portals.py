"""Doors and windows: those stacked on one spot, and doors that nobody could walk through."""

import math
from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from rules.host import (
    Board,
    Segment,
    Square,
    Wall,
    blocks_step,
    grid_of,
    make_board,
    on_board,
    segment_of,
    touches,
)
from vtt.maps.walls.clipping import ends
from vtt.maps.walls.sealing import GAP

_AROUND = tuple(product((-1, 0, 1), repeat=2))
_WIDEST_DOORWAY = 12
"""In squares. Trying every step through hundreds of longer ones would take minutes."""


def merge_stacked(portals: list[tuple[Segment, bool]]) -> dict[Segment, bool]:
    """One portal for each spot, and whether it is closed. A door wins over a window."""
    kept: dict[Segment, bool] = {}
    by_cells: dict[tuple[int, ...], list[Segment]] = {}
    for portal, closed in portals:
        cells = tuple(each // GAP for each in portal)
        around = product(*((cell - 1, cell, cell + 1) for cell in cells))
        near = (other for key in around for other in by_cells.get(key, ()))
        if twin := next((other for other in near if _same_spot(portal, other)), None):
            kept[twin] |= closed
            continue
        kept[portal] = closed
        for key in (cells, cells[2:] + cells[:2]):
            by_cells.setdefault(key, []).append(portal)
    return kept


def _same_spot(one: Segment, other: Segment) -> bool:
    return any(max(map(math.dist, ends(one), ends(other)[::way])) <= GAP for way in (1, -1))


def impassable_doors(board: Board) -> list[Wall]:
    """The doors that, even when open, no step can pass."""
    doors = [
        wall
        for wall in board.walls.values()
        if wall.kind == "door" and math.dist(wall.start, wall.end) <= _WIDEST_DOORWAY
    ]
    if not doors:
        return []
    walls = [replace(w, state="open") if w.kind == "door" else w for w in board.walls.values()]
    opened = make_board(board.size, walls, grid=board.grid)
    return [
        door
        for door in doors
        if all(blocks_step(opened, *step) for step in _steps_through(opened, door))
    ]


def _steps_through(board: Board, door: Wall) -> Iterator[tuple[Square, Square]]:
    (ax, ay), (bx, by) = door.start, door.end
    line, grid = segment_of(door), grid_of(board.grid)
    count = math.ceil(2 * math.dist(door.start, door.end))
    for share in (index / count for index in range(count + 1)):
        x, y = int(ax + share * (bx - ax)), int(ay + share * (by - ay))
        for (dx, dy), (sx, sy) in product(_AROUND, _AROUND[5:]):
            step = (x + dx, y + dy), (x + dx + sx, y + dy + sy)
            crosses = touches((*grid.middle(step[0]), *grid.middle(step[1])), line)
            if (
                crosses
                and grid.steps(*step) == 1
                and all(on_board(board, square) for square in step)
            ):
                yield step
