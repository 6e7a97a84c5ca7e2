"""Lamps, torches and darkvision.

A placed light is round. A torch and darkvision reach as far as GRID-2 counts, like any other range.
"""

from functools import cached_property, reduce
from operator import or_

import numpy as np

from rules.caching import cached
from rules.grid.board import Board, Light
from rules.grid.geometry import HALF, UNIT, Box, Spot, overlap, spot
from rules.grid.grid import CELL_FEET, Grid
from rules.grid.hex_grid import HexGrid
from rules.grid.index import Flags
from rules.grid.lines import apparent_vista
from rules.grid.squares import Squares, pack
from rules.grid.things import lights_on
from rules.grid.vista import Vista
from rules.sight.fog.masks import CELL, Cells, from_bitmap, union
from rules.sight.fog.raster import seen_bitmap, whole_squares
from rules.sight.ranges import LONGEST_UNIT, apparent_vista_of, squares_reached
from rules.state.creature import Creature
from rules.state.fog import CHUNK
from rules.state.footprint import squares
from rules.state.game import Game
from rules.state.zones import Zone

FOOT = UNIT // CELL_FEET
_BYTES_A_SQUARE = 12
"""What a glow takes, with its fog cells."""


class Glow:
    """What one source reaches: its vista for `feet`, as `counted` on a grid or else round."""

    def __init__(self, vista: Vista, feet: float, counted: Grid | None) -> None:
        self._vista, self._counted = vista, counted
        self._reach = round(feet * FOOT)
        self._measure = counted.reaches if counted else vista.grid.is_round_within
        stretched = isinstance(vista.grid, HexGrid)
        self.window: Box = vista.window(
            round(self._reach * LONGEST_UNIT) + HALF if stretched else self._reach
        )

    @cached_property
    def _within(self) -> Flags:
        """Whether the centre of each square of the window is in reach."""
        (x, y), (xs, ys) = self._vista.eye, self._vista.grid.middles(self.window)
        return self._measure(xs - float(x), ys - float(y), self._reach)

    def _cells_within(self, reach: int) -> Flags:
        (x, y), (west, north, east, south) = self._vista.eye, self.window
        across = np.arange(west * UNIT, east * UNIT, CELL) + (CELL / 2 - x)
        down = np.arange(north * UNIT, south * UNIT, CELL) + (CELL / 2 - y)
        return self._measure(across, down[:, None], reach)

    @cached_property
    def _flags(self) -> Flags:
        return self._vista.flags(self.window) & self._within

    @cached_property
    def squares(self) -> Squares:
        return pack(self._vista.size, self._flags, *self.window[:2])

    @cached_property
    def cells(self) -> Cells:
        if isinstance(self._vista.grid, HexGrid):
            near = self._cells_within(self._reach + (HALF if self._counted else UNIT // 4))
        elif self._counted:
            near = whole_squares(self._within)
        else:
            near = self._cells_within(self._reach) | whole_squares(self._flags)
        seen = seen_bitmap(self._vista, self.window, self._flags)
        return from_bitmap(seen & np.packbits(near, axis=1), *self.window[:2])


def _glow_in(vista: Vista, feet: float, counted: Grid | None) -> Glow:
    key = feet, counted
    glow: Glow | None = vista.drawn.get(key)
    if glow is None:
        if (earlier := vista.earlier) and not _reaches(vista.eye, feet, earlier.window):
            glow = earlier.drawn.get(key)
        glow = glow or Glow(vista.bare(), feet, counted)
        west, north, east, south = glow.window
        area = (east - west + 2 * CHUNK) * (south - north + 2 * CHUNK)
        vista.drawn.put(key, glow, vista.weight + _BYTES_A_SQUARE * area)
    return glow


def _reaches(place: Spot, feet: float, window: Box) -> bool:
    x, y, far = place[0] // UNIT, place[1] // UNIT, squares_reached(feet)
    west, north, east, south = overlap(window, (x - far, y - far, x + far + 1, y + far + 1))
    return west < east and north < south


def lamp_glow(board: Board, light: Light) -> Glow:
    reach = (squares_reached(light.feet) + 1) * UNIT
    return _glow_in(apparent_vista(board, spot(light.at), lamp=reach), light.feet, None)


def glows_of(game: Game, creature: Creature, feet: int) -> list[Glow]:
    """What its torch or darkvision of that range reaches, from each of its squares."""
    if not feet:
        return []
    vistas = (apparent_vista_of(game, creature, at, feet) for at in squares(game.grid, creature))
    return [_glow_in(vista, feet, game.grid) for vista in vistas]


def bears_light(creature: Creature) -> bool:
    return bool(creature.sheet.torch) and not creature.hidden


def light_of(grid: Grid, zone: Zone) -> Light | None:
    return Light(grid.centre(zone.at), zone.light) if zone.light else None


def has_hidden_bearer(game: Game, zone: Zone) -> bool:
    bearer = game.creatures.get(zone.follows or "")
    return bearer is not None and bearer.hidden


def zone_lights(game: Game) -> list[Light]:
    shown = (zone for zone in game.zones.values() if not has_hidden_bearer(game, zone))
    return [light for zone in shown if (light := light_of(game.grid, zone))]


def torches(game: Game) -> list[Glow]:
    """The lights that creatures carry, and those of zones."""

    def find() -> list[Glow]:
        bearers = filter(bears_light, game.creatures.values())
        carried = [glow for one in bearers for glow in glows_of(game, one, one.sheet.torch)]
        return carried + [lamp_glow(game.board, light) for light in zone_lights(game)]

    return cached(game, "torches", find)


def lamps(board: Board) -> list[Glow]:
    return cached(board, "lamps", lambda: [lamp_glow(board, one) for one in lights_on(board)])


def united(glows: list[Glow]) -> Squares:
    return reduce(or_, (glow.squares for glow in glows), 0)


def lit_squares(game: Game) -> Squares:
    """Those that a dark scene's lights reach."""

    def find() -> Squares:
        if game.fog.lit is not None:
            return int.from_bytes(game.fog.lit) | united(torches(game))
        board = game.board
        return cached(board, "lamplit", lambda: united(lamps(board))) | united(torches(game))

    return cached(game, "lit", find)


def lit_cells(game: Game) -> Cells:
    """The fog cells that a dark scene's lights reach."""
    board = game.board
    placed = cached(board, "lamplight", lambda: union(glow.cells for glow in lamps(board)))
    carried = union(torch.cells for torch in torches(game))
    return placed | {chunk: bits | placed.get(chunk, 0) for chunk, bits in carried.items()}
