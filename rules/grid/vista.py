"""All that is in line of sight from one point."""

from functools import cached_property, lru_cache
from math import ceil, floor

import numpy as np

from rules.grid.geometry import UNIT, Box, Segment, Spot, holds, overlap
from rules.grid.grid import Grid
from rules.grid.horizon import Horizon, angle, horizon_of
from rules.grid.index import Flags, Floats, Index, Ints
from rules.grid.squares import Squares, pack

BATCH = 400
"""About how many walls are swept at once. Below this, numpy's own overhead is the main cost."""
REMEMBERED_EYES = 2048
NO_WALLS: Floats = np.empty((4, 0))


class Vista:
    """With no horizon the eye is walled in, and sees only its own square."""

    def __init__(
        self,
        grid: Grid,
        size: tuple[int, int],
        eye: Spot,
        horizon: Horizon | None = None,
        edge_on: Floats = NO_WALLS,
    ) -> None:
        self.grid = grid
        self.size, self.eye, self.horizon, self._edge_on = size, eye, horizon, edge_on
        self.box: Box = (*eye, *eye) if horizon is None else _bounds(eye, horizon)

    @cached_property
    def squares(self) -> Squares:
        """Those whose centres it sees."""
        window = self.window()
        return pack(self.size, self.flags(window), *window[:2])

    def window(self, reach: int | None = None) -> Box:
        """The block of squares, east and south excluded, that holds all it sees within reach."""
        (width, height), (x, y), box = self.size, self.eye, self.box
        if reach is not None:
            box = overlap(box, (x - reach, y - reach, x + reach, y + reach))
        west, north = max(box[0] // UNIT, 0), max(box[1] // UNIT, 0)
        east, south = min(box[2] // UNIT + 1, width), min(box[3] // UNIT + 1, height)
        return (west, north, east, south) if west < east and north < south else (0, 0, 0, 0)

    def flags(self, window: Box) -> Flags:
        """Whether it sees the centre of each square of the window, by row and column."""
        (x, y), (west, north, east, south) = self.eye, window
        xs, ys = self.grid.middles(window)
        across, down = xs.ravel() - x, ys.ravel() - y
        seen = own = (across == 0) & (down == 0)
        if self.horizon is not None:
            seen = own | ~self._hides(self.horizon, across + own, down)
        flags: Flags = seen.reshape(south - north, east - west)
        return flags

    def _hides(self, horizon: Horizon, x: Ints, y: Ints) -> Flags:
        angles = angle(x, y)
        hidden = horizon.hides(x, y, angles)
        if self._edge_on.size:
            # A wall seen end-on takes up no wedge, but still stops the one line that it lies on.
            lengths = abs(self._edge_on[0::2]) + abs(self._edge_on[1::2])
            ends = np.concatenate((self._edge_on[:2], self._edge_on[2:]), axis=1)
            astride = (self._edge_on[:2] * self._edge_on[2:]).sum(axis=0) <= 0
            real = lengths.ravel() > 0
            directions = angle(ends[0, real], ends[1, real])
            starts = np.where(astride, 0, lengths).ravel()[real]
            order = np.lexsort((starts, directions))
            directions, starts = np.append(directions[order], 9), starts[order]
            found = directions.searchsorted(angles)
            on = np.flatnonzero(directions[found] == angles)
            hidden[on] |= abs(x[on]) + abs(y[on]) >= starts[found[on]]
        return hidden


def _bounds(eye: Spot, horizon: Horizon) -> Box:
    xs, ys = horizon.outline.tolist()
    west, north, east, south = min(xs), min(ys), max(xs), max(ys)
    x, y = eye
    return floor(west) + x - 1, floor(north) + y - 1, ceil(east) + x + 1, ceil(south) + y + 1


class Occluders:
    """What stops sight on a board, whichever of its doors are open, and the vistas found so far."""

    def __init__(
        self, grid: Grid, size: tuple[int, int], fixed: list[Segment], doors: dict[str, Segment]
    ) -> None:
        self._grid, self._size, self._doors = grid, size, list(doors)
        self._index = Index([*doors.values(), *fixed], *size)
        self._ends = self._index.ends.T.astype(float, order="C")
        area = size[0] * size[1] * BATCH / max(len(self._index.ends), 1)
        whole = len(self._index.ends) <= BATCH
        self._first_reach = (max(size) + 2 if whole else ceil(area**0.5 / 3)) * UNIT
        self._found = lru_cache(REMEMBERED_EYES)(_no_vistas)

    def vista(self, eye: Spot, opened: frozenset[str], mounted: bool) -> Vista:
        """A `mounted` eye, like a lamp on a wall, is not blinded by what passes through it."""
        found = self._found(eye, mounted)
        for doors, were_open, vista in tuple(found):
            if doors & opened == were_open:
                return vista
        vista, numbers = self._look(eye, opened, mounted)
        near = self._index.within(numbers[: numbers.searchsorted(len(self._doors))], vista.box)
        doors = frozenset(self._doors[number] for number in near.tolist())
        found[:] = [(doors, doors & opened, vista), *found[:1]]
        return vista

    def _look(self, eye: Spot, opened: frozenset[str], mounted: bool) -> tuple[Vista, Ints]:
        """Take the walls in rings, nearest first, until the horizon closes."""
        (x, y), (width, height) = eye, self._size
        west, north = min(-x, 0) - UNIT, min(-y, 0) - UNIT
        east, south = max(width * UNIT - x, 0) + UNIT, max(height * UNIT - y, 0) + UNIT
        xs, ys = (west, east, east, west, west), (north, north, south, south, north)
        frame = np.array((xs[:4], ys[:4], xs[1:], ys[1:]), float)
        horizon: Horizon | None = None
        reach = self._first_reach
        ring = (x - reach, y - reach, x + reach, y + reach)
        taken = np.empty(0, np.int64)
        edge_on, origin = NO_WALLS, np.array((x, y, x, y), float)[:, None]
        while True:
            numbers = self._index.around(ring)
            if len(taken):
                numbers = numbers[taken[taken.searchsorted(numbers) % len(taken)] != numbers]
                taken = np.sort(np.concatenate((taken, numbers)))
            else:
                taken = numbers
            walls = self._ends.take(self._shut(numbers, opened), axis=1) - origin
            turn = walls[0] * walls[3] - walls[1] * walls[2]
            walls = np.where(turn < 0, walls.take((2, 3, 0, 1), axis=0), walls)
            if np.count_nonzero(turn) < len(turn):
                flat, walls = walls.compress(turn == 0, axis=1), walls.compress(turn, axis=1)
                edge_on = np.concatenate((edge_on, flat), axis=1)
                touched = (flat[0] * flat[2] + flat[1] * flat[3] <= 0).any()
                if touched and not mounted and not self._on_door(eye):
                    return Vista(self._grid, self._size, eye), taken
            horizon = _draw_in(horizon, frame, walls)
            vista = Vista(self._grid, self._size, eye, horizon, edge_on)
            box = vista.box
            if max(x - box[0], y - box[1], box[2] - x, box[3] - y) <= reach:
                return vista, taken
            reach *= 3
            ring = overlap(box, (x - reach, y - reach, x + reach, y + reach))

    def _shut(self, numbers: Ints, opened: frozenset[str]) -> Ints:
        if not opened:
            return numbers
        doors = numbers[: numbers.searchsorted(len(self._doors))].tolist()
        shut = [number for number in doors if self._doors[number] not in opened]
        return np.concatenate((np.array(shut, np.int64), numbers[len(doors) :]))

    def _on_door(self, eye: Spot) -> bool:
        doors = (number for number in self._index.along((*eye, *eye)) if number < len(self._doors))
        return any(holds(self._index.segments[number], eye) for number in doors)


def _no_vistas(eye: Spot, mounted: bool) -> list[tuple[frozenset[str], frozenset[str], Vista]]:
    """An eye's last two vistas, each with the doors in its view and which of them were open."""
    return []


def _draw_in(horizon: Horizon | None, frame: Floats, walls: Floats) -> Horizon:
    """The horizon with more walls, taken a batch at a time so that hidden ones cost little."""
    if horizon is None and walls.shape[1] <= BATCH:
        return horizon_of(np.concatenate((frame, walls), axis=1))
    start, run = walls[:2], walls[2:] - walls[:2]
    along = np.clip(-(start * run).sum(axis=0) / (run * run).sum(axis=0), 0, 1)
    distances = np.hypot(*(start + along * run))
    while horizon is None or len(distances):
        if horizon is not None:
            shown = horizon.may_show(walls, distances)
            if not shown.any():
                break
            walls, distances, frame = walls.compress(shown, axis=1), distances[shown], horizon.walls
        order = distances.argsort(kind="stable")
        size = max(BATCH, frame.shape[1])
        horizon = horizon_of(np.concatenate((frame, walls.take(order[:size], axis=1)), axis=1))
        walls, distances = walls.take(order[size:], axis=1), distances[order[size:]]
    return horizon
