"""Exact geometry on whole thousandths of a square, so that touching is never a matter of luck."""

from collections.abc import Collection
from itertools import chain
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from rules.grid.board import Point, Square, Wall

UNIT = 1000
"""Units along one side of a square."""
HALF = UNIT // 2

Spot = tuple[int, int]
"""A point in units."""
Segment = tuple[int, int, int, int]
Box = tuple[int, int, int, int]
"""West, north, east and south."""


def spot(point: Point) -> Spot:
    return round(point[0] * UNIT), round(point[1] * UNIT)


def point_of(place: Spot) -> Point:
    return place[0] / UNIT, place[1] / UNIT


def middle(square: Square) -> Spot:
    return square[0] * UNIT + HALF, square[1] * UNIT + HALF


def centre(square: Square) -> Point:
    return square[0] + 0.5, square[1] + 0.5


def apart(one: Square, other: Square) -> int:
    """The straight-line distance, squared."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def segment_of(wall: Wall) -> Segment:
    return *spot(wall.start), *spot(wall.end)


def ends_of(walls: Collection[Wall]) -> NDArray[np.int64]:
    """A row for each, which holds its `segment_of`."""
    points = chain.from_iterable(map(attrgetter("start", "end"), walls))
    ends = np.fromiter(chain.from_iterable(points), float, 4 * len(walls))
    units: NDArray[np.int64] = np.rint(ends * UNIT).astype(np.int64)
    return units.reshape(-1, 4)


def overlap(one: Box, other: Box) -> Box:
    """Inside out if they do not meet."""
    west, north = max(one[0], other[0]), max(one[1], other[1])
    return west, north, min(one[2], other[2]), min(one[3], other[3])


def side_of(segment: Segment, place: Spot) -> int:
    """Zero on the segment's line, and of opposite signs on its two sides."""
    x1, y1, x2, y2 = segment
    return (x2 - x1) * (place[1] - y1) - (y2 - y1) * (place[0] - x1)


def touches(one: Segment, other: Segment) -> bool:
    """Whether they have any point in common."""
    ax, ay, bx, by = one
    cx, cy, dx, dy = other
    ex, ey = bx - ax, by - ay
    first, second = ex * (cy - ay) - ey * (cx - ax), ex * (dy - ay) - ey * (dx - ax)
    if first * second > 0:
        return False
    ex, ey = dx - cx, dy - cy
    third, fourth = ex * (ay - cy) - ey * (ax - cx), ex * (by - cy) - ey * (bx - cx)
    if first or second or third or fourth:
        return third * fourth <= 0
    return (
        min(ax, bx) <= max(cx, dx)
        and min(cx, dx) <= max(ax, bx)
        and min(ay, by) <= max(cy, dy)
        and min(cy, dy) <= max(ay, by)
    )


def holds(segment: Segment, place: Spot) -> bool:
    return touches(segment, (*place, *place))


def runs_along(line: Segment, other: Segment) -> bool:
    """Whether `other` shares more than a point with `line`."""
    if side_of(line, other[:2]) or side_of(line, other[2:]):
        return False
    ours, theirs = sorted((line[:2], line[2:])), sorted((other[:2], other[2:]))
    return max(ours[0], theirs[0]) < min(ours[1], theirs[1])


def is_near(segment: Segment, place: Spot, reach: int) -> bool:
    """Whether any point of the segment is within `reach` of the place."""
    (x1, y1, x2, y2), (x, y) = segment, place
    length = (x2 - x1) ** 2 + (y2 - y1) ** 2
    if 0 < (x - x1) * (x2 - x1) + (y - y1) * (y2 - y1) < length:
        return side_of(segment, place) ** 2 <= reach**2 * length
    return min((x - x1) ** 2 + (y - y1) ** 2, (x - x2) ** 2 + (y - y2) ** 2) <= reach**2
