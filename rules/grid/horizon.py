"""The nearest barrier in every direction from one point.

Directions are ordered by `angle`, which is exact for whole coordinates. Floating point only
chooses which barrier is nearest; `hides` then settles each square in integers.
"""

from typing import NamedTuple

import numpy as np

from rules.grid.index import Flags, Floats, Ints, spread

TIE = 1e-12
HAIR = 1e-9
MOST_PASSES = 24


def angle(x: Floats | Ints, y: Floats | Ints) -> Floats:
    """From 0 (north) clockwise up to 4. One division, so equal directions are equal numbers."""
    slope = y / (abs(x) + abs(y))
    return np.where(x >= 0, 1 + slope, 3 - slope)


def clockwise(walls: Floats) -> tuple[Floats, Floats]:
    """The walls, each turned to run clockwise round (0, 0), and 0 for each that is edge-on."""
    turn = walls[0] * walls[3] - walls[1] * walls[2]
    return np.where(turn < 0, walls.take((2, 3, 0, 1), axis=0), walls), turn


def distances_to(walls: Floats) -> Floats:
    """From (0, 0) to the nearest point of each."""
    start, run = walls[:2], walls[2:] - walls[:2]
    along = np.clip(-(start * run).sum(axis=0) / (run * run).sum(axis=0), 0, 1)
    distances: Floats = np.hypot(*(start + along * run))
    return distances


class Horizon(NamedTuple):
    """Wedges round the eye, which is at (0, 0). Each runs from its own ray to the next one's."""

    angles: Floats
    walls: Floats
    """Rows ax, ay, bx, by of the barrier across each wedge, from a clockwise to b."""
    outline: Floats
    """Rows x and y: for each wedge in turn, the two points where its rays meet its barrier."""

    def may_show(self, walls: Floats, distances: Floats) -> Flags:
        """False for each of the walls that surely lies behind the horizon."""
        count = len(self.angles)
        depths = np.hypot(self.outline[0], self.outline[1])
        depths = np.maximum(depths[0::2], depths[1::2])
        ends = angle(walls[0::2], walls[1::2])
        bounds = self.angles.searchsorted(ends, "right") + count
        bounds[0] -= 1
        bounds[1] += count * (ends[1] < ends[0])
        # Taken from last to first, reduceat does no work between one range and the next.
        order = bounds[0].argsort()[::-1]
        deepest = np.maximum.reduceat(np.concatenate([depths] * 4), bounds[:, order].T.ravel())[::2]
        shown = np.empty(len(order), bool)
        shown[order] = distances[order] <= deepest + 1
        return shown

    def hides(self, x: Floats | Ints, y: Floats | Ints, angles: Floats) -> Flags:
        """Whether the line from the eye to each point crosses or touches a barrier."""
        ax, ay, bx, by = self.walls.astype(np.int64)
        ex, ey, across = bx - ax, by - ay, ax * by - ay * bx
        edges = np.concatenate(([self.angles[-1] - 4], self.angles, [self.angles[0] + 4, 9]))
        after = edges.searchsorted(angles - HAIR)
        wedge = (after - 2) % len(ax)
        hidden: Flags = x * ey[wedge] - y * ex[wedge] >= across[wedge]
        # On the ray between two wedges, the barrier of either may be touched.
        (close,) = (edges[after] <= angles + HAIR).nonzero()
        if not len(close):
            return hidden
        owners, ranks = spread(edges.searchsorted(angles[close] + HAIR) - after[close] + 1)
        points = close[owners]
        wedge = (wedge[points] + ranks) % len(ax)
        x, y = x[points], y[points]
        spanned = (ax[wedge] * y >= ay[wedge] * x) & (x * by[wedge] >= y * bx[wedge])
        hidden[close] = False
        hidden[points[spanned & (x * ey[wedge] - y * ex[wedge] >= across[wedge])]] = True
        return hidden


def horizon_of(walls: Floats) -> Horizon:
    """`walls` must surround the eye, each running clockwise, with none edge-on."""
    ax, ay, bx, by = walls
    ex, ey, across = bx - ax, by - ay, ax * by - ay * bx
    xs, ys = walls[0::2].ravel(), walls[1::2].ravel()
    for _ in range(MOST_PASSES):
        every = angle(xs, ys)
        order = every.argsort(kind="stable")
        order = order[_changes(every[order], True)]
        angles, count = every[order], len(order)
        around = np.concatenate((order, order[:1]))
        x, y = xs[around], ys[around]
        spans = angles.searchsorted(every[: 2 * len(ax)])
        first = spans[: len(ax)]
        wall, wedge = spread((spans[len(ax) :] - first) % count)
        wedge += first[wall]
        wedge %= count
        wx, wy, wide = ex[wall], ey[wall], across[wall]
        # Nearness is 1 / distance along a ray, which makes it linear across a wedge.
        left = (x[wedge] * wy - y[wedge] * wx) / wide
        right = (x[1:][wedge] * wy - y[1:][wedge] * wx) / wide
        nearness, nearest = left + right, np.zeros(count)
        np.maximum.at(nearest, wedge, nearness)
        (winners,) = (nearness == nearest[wedge]).nonzero()
        best = np.empty(count, np.int64)
        best[wedge[winners]] = winners
        rival = best[wedge]
        lead, trail = left - left[rival], right - right[rival]
        (crossing,) = ((lead > TIE * left) | (trail > TIE * right)).nonzero()
        if not len(crossing):
            break
        # Two barriers cross inside a wedge: cut it there, and look again.
        crossing = crossing[np.unique(wedge[crossing], return_index=True)[1]]
        lead, trail, cut = abs(lead[crossing]), abs(trail[crossing]), wedge[crossing]
        share = lead / (lead + trail)
        xs = np.concatenate((xs, x[cut] * (1 - share) + x[cut + 1] * share))
        ys = np.concatenate((ys, y[cut] * (1 - share) + y[cut + 1] * share))
    chosen = wall[best]
    (kept,) = _changes(chosen, chosen[0] != chosen[-1]).nonzero()
    chosen, sides = chosen[kept], kept.repeat(2)
    x, y = (ray[np.concatenate((sides[1:], sides[:1]))] for ray in (x, y))
    twice = chosen.repeat(2)
    reach = across[twice] / (x * ey[twice] - y * ex[twice])
    return Horizon(angles[kept], walls.take(chosen, axis=1), np.array((x * reach, y * reach)))


def _changes(values: Floats | Ints, first: bool) -> Flags:
    changes = np.empty(len(values), bool)
    changes[0] = first
    np.not_equal(values[1:], values[:-1], out=changes[1:])
    return changes
