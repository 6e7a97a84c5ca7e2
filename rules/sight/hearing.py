"""How loud a sound at a point of the map is to a side."""

from math import hypot, prod
from typing import NamedTuple

from rules.caching import cached
from rules.grid.board import Board, Point, Square, Wall
from rules.grid.geometry import UNIT, Segment, ends_of, side_of, spot, touches
from rules.grid.grid import CELL_FEET
from rules.grid.grids import grid_of
from rules.grid.index import Index
from rules.grid.regridding import cell_on
from rules.sight.sides import eyes_of
from rules.state.footprint import squares
from rules.state.game import Game

_LETS_THROUGH = {"wall": 0.3, "door": 0.5, "window": 0.6, "curtain": 0.8, "low": 1.0}
_STEPS = 20
"""Levels are rounded down to this many, so that they give no exact distance."""


class Loudness(NamedTuple):
    level: float = 0.0
    """From 0, unheard, to 1."""
    muffled: bool = False


def loudness(game: Game, side: str, source: Point, feet: float) -> Loudness:
    """For the member who hears it best. It fades evenly, to nothing at `feet`."""
    grid, start, best = grid_of(game.board.grid), spot(source), Loudness()

    def feet_to(cell: Square) -> float:
        (x, y), (across, down) = grid.middle(cell), grid.scale
        return hypot((x - start[0]) * across, (y - start[1]) * down) / UNIT * CELL_FEET

    for listener in eyes_of(game, side):
        ear = min(squares(grid, listener), key=feet_to)
        in_the_open = 1 - feet_to(ear) / feet
        if in_the_open > 0 and "deafened" not in listener.conditions:
            share = _past_walls(game.board, (*start, *grid.middle(ear)))
            share *= _past_rock(game.board, cell_on(game.board, source), ear)
            heard = Loudness(int(in_the_open * share * _STEPS + 1e-6) / _STEPS, share < 1)
            best = max(best, heard, key=lambda each: (each.level, not each.muffled))
    return best


def _share(wall: Wall) -> float:
    """A shut secret door sounds like the wall that it passes for."""
    if wall.kind == "door" and wall.state == "open":
        return 1.0
    return _LETS_THROUGH["wall" if wall.secret else wall.kind]


def _past_walls(board: Board, line: Segment) -> float:
    """Segments that meet the line at one point count once, as the least muffling of them."""

    def file_walls() -> tuple[Index, list[float]]:
        walls = board.walls.values()
        return Index(ends_of(walls), *board.size), [_share(wall) for wall in walls]

    index, shares = cached(board, "hearing", file_walls)
    crossings: dict[float, float] = {}
    for number in set(index.along(line)):
        segment = index.segments[number]
        near, far = side_of(segment, line[:2]), side_of(segment, line[2:])
        if near and near != far and touches(segment, line):
            place = near / (near - far)
            crossings[place] = max(crossings.get(place, 0), shares[number])
    return prod(sorted(crossings.values()))


def _past_rock(board: Board, start: Square, end: Square) -> float:
    """Each solid cell on the way counts as a wall."""
    cells = (cell for cell in grid_of(board.grid).line(start, end) if cell != start)
    inside = ((x, y) for x, y in cells if 0 <= x < board.width and 0 <= y < board.height)
    return _LETS_THROUGH["wall"] ** sum(board.terrain[y][x] == "#" for x, y in inside)
