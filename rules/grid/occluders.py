"""What stops sight on a board. It finds vistas, and keeps those that an edit leaves alone."""

from itertools import zip_longest
from math import ceil
from typing import NamedTuple

import numpy as np

from rules.grid.geometry import UNIT, Segment, Spot, holds, overlap
from rules.grid.grid import Grid
from rules.grid.horizon import Horizon, clockwise, distances_to, horizon_of
from rules.grid.index import Floats, Index, Ints, as_rows
from rules.grid.splicing import reach_into, spliced, wedges_across
from rules.grid.vista import NO_WALLS, Vista
from rules.keeping import Keep

WIDE = 100
"""With this many wedges, a horizon is quicker to mend than to find afresh."""
BATCH = 400
"""About how many walls are swept at once. Below this, numpy's own overhead is the main cost."""


class _Found(NamedTuple):
    vista: Vista
    doors: frozenset[str]
    """Those in its box."""
    opened: frozenset[str]
    """Which of them were open."""


_Vistas = Keep[tuple[Spot, int | None], tuple[_Found, ...]]
"""By eye and how far it shines if it is a lamp, its last two vistas."""


class Occluders:
    """What stops sight on a board, whichever of its doors are open, and the vistas found so far."""

    def __init__(
        self,
        grid: Grid,
        size: tuple[int, int],
        fixed: list[Segment],
        doors: dict[str, Segment],
        earlier: "Occluders | None" = None,
    ) -> None:
        """`earlier` is of the same grid and size. It makes no answer different, only quicker."""
        self._grid, self._size, self._doors = grid, size, list(doors)
        self._door_numbers = {name: number for number, name in enumerate(doors)}
        self._index = Index(as_rows([*doors.values(), *fixed]), *size)
        self._ends = self._index.ends.T.astype(float, order="C")
        area = size[0] * size[1] * BATCH / max(len(self._index.ends), 1)
        whole = len(self._index.ends) <= BATCH
        self._first_reach = (max(size) + 2 if whole else ceil(area**0.5 / 3)) * UNIT
        self._found: _Vistas = Keep()
        self._inherited: _Vistas = Keep()
        self._edited = NO_WALLS
        if earlier is not None:
            edited = [segment for _, segment in earlier._named() ^ self._named()]
            if len(edited) <= BATCH:
                self._inherited = earlier._found
                self._edited = np.array(edited, float).reshape(-1, 4).T

    def _named(self) -> set[tuple[str | None, Segment]]:
        return set(zip_longest(self._doors, self._index.listed()))

    def vista(self, eye: Spot, opened: frozenset[str], lamp: int | None = None) -> Vista:
        """A lamp looks only so many units far, and is not blinded by what passes through it."""
        key = eye, lamp
        found = self._found.get(key) or ()
        for vista, doors, were_open in found:
            if doors & opened == were_open:
                return vista
        edited = NO_WALLS if found else self._edited
        found = found or self._inherited.get(key) or ()
        new = self._renewed(found[0], opened, edited, lamp) if found else None
        if new is None:
            new = self._filed(*self._look(eye, opened, lamp), opened)
            if found:
                new.vista.follow(found[0].vista)
        others = () if edited.size else tuple(x for x in found if x.vista is not new.vista)[:1]
        self._found.put(key, (new, *others), sum(one.vista.weight for one in (new, *others)))
        return new.vista

    def _filed(self, vista: Vista, numbers: Ints, opened: frozenset[str]) -> _Found:
        if not self._doors:
            return _Found(vista, frozenset(), frozenset())
        near = self._index.within(numbers[: numbers.searchsorted(len(self._doors))], vista.box)
        doors = frozenset(self._doors[number] for number in near.tolist())
        return _Found(vista, doors, doors & opened)

    def _renewed(
        self, old: _Found, opened: frozenset[str], edited: Floats, lamp: int | None
    ) -> _Found | None:
        """The old vista, mended where those walls or a door changed, or None if it cannot be."""
        vista, swung = old.vista, (old.doors & opened ^ old.opened) & self._door_numbers.keys()
        numbers = np.array([self._door_numbers[name] for name in swung], np.int64)
        changed = np.concatenate((edited, self._ends.take(numbers, axis=1)), axis=1)
        if not changed.size or not (met := vista.may_meet(changed)).any():
            return _Found(vista, old.doors, old.doors & opened)
        if vista.horizon is None or len(vista.horizon.angles) < WIDE:
            return None
        origin = np.array(vista.eye * 2, float)[:, None]
        changed, turn = clockwise(changed.compress(met, axis=1) - origin)
        if not turn.all():
            return None
        every = np.arange(self._ends.shape[1])
        walls, turn = clockwise(self._ends.take(self._shut(every, opened), axis=1) - origin)
        edge_on, walls = walls.compress(turn == 0, axis=1), walls.compress(turn != 0, axis=1)
        stale = wedges_across(vista.horizon, changed)
        walls = walls.compress(reach_into(vista.horizon, stale, walls), axis=1)
        part = _draw_in(None, self._frame(vista.eye, lamp), walls)
        if (horizon := spliced(vista.horizon, stale, part)) is None:
            return None
        mended = Vista(self._grid, self._size, vista.eye, horizon, edge_on)
        mended.follow(vista, stale)
        return self._filed(mended, every, opened)

    def _frame(self, eye: Spot, lamp: int | None) -> Floats:
        """Four walls round the board, or round all that the lamp reaches."""
        (x, y), (width, height) = eye, self._size
        west, north = min(-x, 0) - UNIT, min(-y, 0) - UNIT
        east, south = max(width * UNIT - x, 0) + UNIT, max(height * UNIT - y, 0) + UNIT
        if lamp is not None:
            west, north, east, south = overlap(
                (west, north, east, south), (-lamp, -lamp, lamp, lamp)
            )
        xs, ys = (west, east, east, west, west), (north, north, south, south, north)
        return np.array((xs[:4], ys[:4], xs[1:], ys[1:]), float)

    def _look(self, eye: Spot, opened: frozenset[str], lamp: int | None) -> tuple[Vista, Ints]:
        """Take the walls in rings, nearest first, until the horizon closes."""
        (x, y), frame = eye, self._frame(eye, lamp)
        horizon: Horizon | None = None
        reach = self._first_reach if lamp is None else min(self._first_reach, lamp + UNIT)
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
            walls, turn = clockwise(self._ends.take(self._shut(numbers, opened), axis=1) - origin)
            if np.count_nonzero(turn) < len(turn):
                flat, walls = walls.compress(turn == 0, axis=1), walls.compress(turn != 0, axis=1)
                edge_on = np.concatenate((edge_on, flat), axis=1)
                touched = (flat[0] * flat[2] + flat[1] * flat[3] <= 0).any()
                if touched and lamp is None and not self._on_door(eye):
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


def _draw_in(horizon: Horizon | None, frame: Floats, walls: Floats) -> Horizon:
    """The horizon with more walls, taken a batch at a time so that hidden ones cost little."""
    if horizon is None and walls.shape[1] <= BATCH:
        return horizon_of(np.concatenate((frame, walls), axis=1))
    distances = distances_to(walls)
    while horizon is None or len(distances):
        if horizon is not None:
            shown = horizon.may_show(walls, distances)
            if not shown.any():
                break
            walls, distances = walls.compress(shown, axis=1), distances[shown]
            frame = _each_once(horizon.walls)
        order = distances.argsort(kind="stable")
        size = max(BATCH, frame.shape[1])
        horizon = horizon_of(np.concatenate((frame, walls.take(order[:size], axis=1)), axis=1))
        walls, distances = walls.take(order[size:], axis=1), distances[order[size:]]
    return horizon


def _each_once(walls: Floats) -> Floats:
    """A long wall shows through many gaps, and each copy would be tried in all of its wedges."""
    order = np.lexsort(walls)
    ranked = walls.take(order, axis=1)
    last = np.append((ranked[:, 1:] != ranked[:, :-1]).any(axis=0), True)
    return walls.take(np.sort(order[last]), axis=1)
