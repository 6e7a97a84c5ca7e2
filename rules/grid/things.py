"""The cells that things cover, and what they do there. It is worked out once for each board."""

from functools import cached_property
from math import ceil, cos, hypot, radians, sin

import numpy as np
from msgspec.structs import replace

from rules.caching import cached
from rules.grid.board import Board, GridKind, Light, Point, Square, Thing
from rules.grid.geometry import UNIT, spot
from rules.grid.grids import grid_of
from rules.grid.layout import layout_of
from rules.keeping import kept

MOST_THINGS = 1000
_EDGE = 0.01
"""A centre this near a thing's edge is outside it, so that one a cell wide covers one cell."""


def cells_under(board: Board, thing: Thing) -> tuple[Square, ...]:
    """Those whose centres it covers, on the board or not, or else the one under its middle."""
    return _cells(board.grid, thing.at, thing.size, thing.turn)


def radius_of(size: tuple[float, float]) -> int:
    """In columns or rows of any grid, how far a thing of that size can reach from its middle."""
    return ceil(hypot(*size) * 0.6) + 1


def _weight(cells: tuple[Square, ...]) -> int:
    return 100 * len(cells)


@kept(_weight)
def _cells(kind: GridKind, at: Point, size: tuple[float, float], turn: float) -> tuple[Square, ...]:
    grid, reach = grid_of(kind), radius_of(size)
    west, north = int(at[0]) - reach, int(at[1]) - reach
    xs, ys = grid.middles((west, north, west + 2 * reach + 1, north + 2 * reach + 1))
    dx, dy = (xs / UNIT - at[0]) * grid.scale[0], (ys / UNIT - at[1]) * grid.scale[1]
    c, s = cos(radians(turn)), sin(radians(turn))
    along, across = abs(dx * c + dy * s), abs(dy * c - dx * s)
    inside = (along < size[0] / 2 - _EDGE) & (across < size[1] / 2 - _EDGE)
    cells = tuple((west + x, north + y) for y, x in np.argwhere(inside).tolist())
    return cells or (grid.cell_at(spot(at)),)


class Furnishing:
    """A board's things, less the hidden ones, which have no part in the game."""

    def __init__(self, board: Board) -> None:
        self._grid = board.grid
        self._things = [thing for thing in board.things.values() if not thing.hidden]

    def _under(self, thing: Thing) -> tuple[Square, ...]:
        return _cells(self._grid, thing.at, thing.size, thing.turn)

    @cached_property
    def seen(self) -> dict[str, Thing]:
        """By id, each as it looks from outside: what it holds does not show."""
        return {one.id: replace(one, loot=()) if one.loot else one for one in self._things}

    @cached_property
    def blocked(self) -> frozenset[Square]:
        standing = (one for one in self._things if one.blocks and not one.roof)
        return frozenset(at for one in standing for at in self._under(one))

    @cached_property
    def cover(self) -> frozenset[Square]:
        standing = (one for one in self._things if one.cover and not one.roof)
        return frozenset(at for one in standing for at in self._under(one))

    @cached_property
    def lights(self) -> list[Light]:
        return [Light(one.at, one.light) for one in self._things if one.light]

    @cached_property
    def containers(self) -> dict[Square, list[str]]:
        """By cell, the ids of the things there that can be opened."""
        found: dict[Square, list[str]] = {}
        for one in self._things:
            for at in self._under(one) if one.loot is not None else ():
                found.setdefault(at, []).append(one.id)
        return found


def furnishing_of(board: Board) -> Furnishing:
    """It is kept with the layout too, so that it outlives the opening of a door."""

    def find() -> Furnishing:
        if not board.things:
            return Furnishing(board)
        return cached(layout_of(board), "furnishing", lambda: Furnishing(board), board.things)

    return cached(board, "furnishing", find)


def lights_on(board: Board) -> list[Light]:
    """The placed lights, and those that things shed."""
    return [*board.lights.values(), *furnishing_of(board).lights]
