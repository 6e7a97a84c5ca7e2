"""The part of a segment that lies on the board."""

from rules.host import UNIT, Point, Segment, Spot, spot


def clip(start: Point, end: Point, size: tuple[int, int]) -> Segment | None:
    """By Liang and Barsky's method. None if no part of it does."""
    first, last = 0.0, 1.0
    for axis in (0, 1):
        origin, run = start[axis], end[axis] - start[axis]
        if run:
            enters, leaves = sorted((-origin / run, (size[axis] - origin) / run))
            first, last = max(first, enters), min(last, leaves)
        elif not 0 <= round(origin * UNIT) <= size[axis] * UNIT:
            return None
    if first >= last:
        return None
    return *_along(start, end, first), *_along(start, end, last)


def _along(start: Point, end: Point, share: float) -> Spot:
    # In this form the ends come out exactly, so that joints stay joined.
    x, y = (a * (1 - share) + b * share for a, b in zip(start, end, strict=True))
    return spot((x, y))


def ends(segment: Segment) -> tuple[Spot, Spot]:
    return segment[:2], segment[2:]
