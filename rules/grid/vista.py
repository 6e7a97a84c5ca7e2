"""All that is in line of sight from one point."""

from functools import cached_property
from math import ceil, floor
from typing import Any, NamedTuple

import numpy as np

from rules.grid.geometry import UNIT, Box, Spot, overlap
from rules.grid.grid import Grid
from rules.grid.horizon import Horizon, angle, clockwise, distances_to
from rules.grid.index import Flags, Floats, Ints
from rules.grid.splicing import within
from rules.grid.squares import Squares, pack
from rules.keeping import Keep

NO_WALLS: Floats = np.empty((4, 0))


class Earlier(NamedTuple):
    """What was worked out for another vista from the same eye, which holds outside `window`."""

    window: Box
    squares: Squares | None
    drawn: Keep[Any, Any]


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
        self.drawn: Keep[Any, Any] = Keep()
        """For what others work out from it."""
        self.earlier: Earlier | None = None

    @property
    def weight(self) -> int:
        """About how many bytes it takes, with its squares and the earlier ones."""
        arrays = (*(self.horizon or ()), self._edge_on)
        return 2000 + sum(array.nbytes for array in arrays) + self.size[0] * self.size[1] // 4

    def bare(self) -> "Vista":
        """A copy that something in `drawn` can hold without making a cycle."""
        return Vista(self.grid, self.size, self.eye, self.horizon, self._edge_on)

    @cached_property
    def squares(self) -> Squares:
        """Those whose centres it sees."""
        window, rest = self.window(), 0
        if self.earlier and self.earlier.squares is not None:
            west, north, east, south = window = self.earlier.window
            block = pack(self.size, np.ones((south - north, east - west), bool), west, north)
            rest = self.earlier.squares & ~block
        return rest | pack(self.size, self.flags(window), *window[:2])

    def may_meet(self, segments: Floats) -> Flags:
        """False for each that would surely change nothing by coming or going."""
        west, north, east, south = self.box
        xs, ys = segments[0::2], segments[1::2]
        if xs.max() < west or xs.min() > east or ys.max() < north or ys.min() > south:
            return np.zeros(segments.shape[1], bool)
        walls, turn = clockwise(segments - np.array(self.eye * 2)[:, None])
        met: Flags = turn == 0
        if self.horizon is not None and not met.all():
            walls = walls.compress(turn != 0, axis=1)
            met[turn != 0] = self.horizon.may_show(walls, distances_to(walls))
        return met

    def follow(self, other: "Vista", stale: Flags | None = None) -> None:
        """Notes where it differs from another from the same eye, so that only that is redrawn.

        `stale` marks the only wedges of the other's horizon that may differ.
        """
        if self.horizon is None or other.horizon is None:
            return
        if set(map(tuple, self._edge_on.T.tolist())) != set(map(tuple, other._edge_on.T.tolist())):
            return
        window = (0, 0, 0, 0)
        ours, theirs = self.horizon.outline, other.horizon.outline
        if stale is not None:
            ours = ours[:, within(other.horizon, stale, self.horizon).repeat(2)]
            theirs = theirs[:, stale.repeat(2)]
        if odd := _sides(ours) ^ _sides(theirs):
            points = np.array(list(odd)).reshape(-1, 2) + self.eye
            (west, north), (east, south) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
            # A hex juts out of its square, so one more is taken all round.
            window = self._squares_in(
                (int(west) - UNIT, int(north) - UNIT, int(east) + UNIT, int(south) + UNIT)
            )
        self.earlier = Earlier(window, other.__dict__.get("squares"), other.drawn)

    def window(self, reach: int | None = None) -> Box:
        """The block of squares, east and south excluded, that holds all it sees within reach."""
        (x, y), box = self.eye, self.box
        if reach is not None:
            box = overlap(box, (x - reach, y - reach, x + reach, y + reach))
        return self._squares_in(box)

    def _squares_in(self, box: Box) -> Box:
        width, height = self.size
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
    west, north = horizon.outline.min(axis=1).tolist()
    east, south = horizon.outline.max(axis=1).tolist()
    x, y = eye
    return floor(west) + x - 1, floor(north) + y - 1, ceil(east) + x + 1, ceil(south) + y + 1


def _sides(outline: Floats) -> set[tuple[float, ...]]:
    """Each side, as x and y of both ends."""
    xs, ys = outline.round(6).tolist()
    return set(zip(xs, ys, xs[1:] + xs[:1], ys[1:] + ys[:1], strict=True))
