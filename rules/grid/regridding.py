"""Laying another grid over a map, which keeps its true shape."""

from math import ceil

from msgspec.structs import replace

from rules.grid.board import Board, GridKind, Point, Square
from rules.grid.geometry import spot
from rules.grid.grids import grid_of
from rules.grid.heights import as_stored, heights_of

_FARTHEST = 1000.0
"""Of any coordinate."""


def stretch_between(old: GridKind, new: GridKind) -> tuple[float, float]:
    """What to multiply x and y by, to turn a point of one grid's plane into the other's."""
    was, now = grid_of(old).scale, grid_of(new).scale
    return was[0] / now[0], was[1] / now[1]


def stretched(point: Point, by: tuple[float, float]) -> Point:
    x, y = (round(min(max(point[n] * by[n], -_FARTHEST), _FARTHEST), 3) for n in (0, 1))
    return x, y


def cell_on(board: Board, point: Point) -> Square:
    """The cell under a point, or else the nearest one on the board."""
    x, y = grid_of(board.grid).cell_at(spot(point))
    return min(max(x, 0), board.width - 1), min(max(y, 0), board.height - 1)


def regridded(board: Board, kind: GridKind) -> Board:
    """Walls, lights and things keep their true places. A cell takes the ground at its centre.

    It may have more cells along a side than a scene is allowed.
    """
    by, back = stretch_between(board.grid, kind), stretch_between(kind, board.grid)
    if by == (1, 1):
        return replace(board, grid=kind)
    width, height = (max(1, ceil(board.size[n] * by[n] - 0.5)) for n in (0, 1))
    terrain, smoke = ["." * width] * height, set[Square]()
    heights: list[tuple[Square, int]] = []
    if board.smoke or board.heights or any(row.strip(".") for row in board.terrain):
        for y in range(height):
            centres = (grid_of(kind).centre((x, y)) for x in range(width))
            under = [cell_on(board, (a * back[0], b * back[1])) for a, b in centres]
            terrain[y] = "".join(board.terrain[row][column] for column, row in under)
            smoke.update((x, y) for x, cell in enumerate(under) if cell in board.smoke)
            heights += (((x, y), heights_of(board).get(cell, 0)) for x, cell in enumerate(under))
    walls = {
        name: replace(wall, start=stretched(wall.start, by), end=stretched(wall.end, by))
        for name, wall in board.walls.items()
    }
    return replace(
        board,
        grid=kind,
        width=width,
        height=height,
        terrain=tuple(terrain),
        smoke=frozenset(smoke),
        heights=as_stored(heights),
        walls={name: wall for name, wall in walls.items() if wall.start != wall.end},
        lights={name: replace(one, at=stretched(one.at, by)) for name, one in board.lights.items()},
        things={name: replace(one, at=stretched(one.at, by)) for name, one in board.things.items()},
    )
