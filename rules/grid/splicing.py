"""Replacing some wedges of a horizon, so that an edit costs only the directions that it lies in."""

import numpy as np

from rules.grid.horizon import HAIR, Horizon, angle
from rules.grid.index import Flags, Floats, Ints, spread

_SLACK = 1e-6


def _spans(horizon: Horizon, walls: Floats) -> tuple[Ints, Ints]:
    """The first wedge that each clockwise wall touches or all but touches, and how many."""
    starts, ends = angle(walls[0::2], walls[1::2])
    ends = ends + 4 * (ends < starts)
    rays = np.concatenate([horizon.angles + turn for turn in (-4, 0, 4, 8)])
    first = rays.searchsorted(starts - _SLACK, "right") - 1
    counts = rays.searchsorted(ends + _SLACK, "right") - first
    return first % len(horizon.angles), np.minimum(counts, len(horizon.angles))


def wedges_across(horizon: Horizon, walls: Floats) -> Flags:
    """For each wedge, whether any of the walls lies in its directions."""
    first, counts = _spans(horizon, walls)
    across = np.zeros(len(horizon.angles), bool)
    across[spread(counts, first)[1] % len(across)] = True
    return across


def reach_into(horizon: Horizon, wedges: Flags, walls: Floats) -> Flags:
    """For each wall, whether it lies in the directions of any of those wedges."""
    first, counts = _spans(horizon, walls)
    so_far = np.concatenate(([0], wedges, wedges)).cumsum()
    inside: Flags = so_far[first + counts] > so_far[first]
    return inside


def within(horizon: Horizon, wedges: Flags, other: Horizon) -> Flags:
    """For each wedge of `other`, whether it starts in one of those wedges of `horizon`."""
    inside: Flags = wedges[horizon.angles.searchsorted(other.angles + HAIR, "right") - 1]
    return inside


def spliced(old: Horizon, stale: Flags, part: Horizon) -> Horizon | None:
    """`old`, with its stale wedges as `part` has them. None if the two do not join up."""
    joins = old.angles[stale != np.roll(stale, 1)]
    if (part.angles.searchsorted(joins - HAIR) + 1 != part.angles.searchsorted(joins + HAIR)).any():
        return None
    taken = within(old, stale, part)
    angles = np.concatenate((old.angles[~stale], part.angles[taken]))
    order = angles.argsort(kind="stable")
    walls = np.concatenate((old.walls[:, ~stale], part.walls[:, taken]), axis=1)
    pairs = (old.outline.reshape(2, -1, 2)[:, ~stale], part.outline.reshape(2, -1, 2)[:, taken])
    outline = np.concatenate(pairs, axis=1).take(order, axis=1).reshape(2, -1)
    return Horizon(angles[order], walls.take(order, axis=1), outline)
