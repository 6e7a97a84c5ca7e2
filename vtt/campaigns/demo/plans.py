"""What the demos' floor plans are written with. Coordinates are in squares."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rules.host import Light, Point, Square

FIRE, VOID, SPORES, DAY = "#ff9c48", "#a070ff", "#4fe0d0", "#bcd8ff"

Box = tuple[float, float, float, float]
"""West, north, east and south."""


class FloorPlan(NamedTuple):
    """All that is needed to light a picture."""

    size: tuple[int, int]
    walls: Sequence[Sequence[Point]]
    """With the doors."""
    pillars: Sequence[Square]
    lights: Sequence[Light]


def path(text: str) -> list[Point]:
    """From such as "1,2 3.5,2"."""
    return [(float(x), float(y)) for x, y in (point.split(",") for point in text.split())]


def squares(text: str) -> list[Square]:
    return [(int(x), int(y)) for x, y in path(text)]


def centre(square: Square) -> Point:
    return square[0] + 0.5, square[1] + 0.5


def corners(box: Box) -> list[Point]:
    west, north, east, south = box
    return [(west, north), (east, north), (east, south), (west, south)]


def arc(middle: Point, radius: float, angle: float, pieces: int) -> list[Point]:
    """As far as `angle` to each side of east, in so many straight pieces on each."""
    turns = (angle * step / pieces for step in range(-pieces, pieces + 1))
    return [(middle[0] + radius * math.cos(at), middle[1] + radius * math.sin(at)) for at in turns]


def within(outline: list[Point]) -> set[Square]:
    """The squares whose centres have an odd number of the outline's edges to their west."""
    width, height = (math.ceil(max(axis)) for axis in zip(*outline, strict=True))
    inside: set[Square] = set()
    for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]):
        for y in range(height):
            if (ay > y + 0.5) != (by > y + 0.5):
                edge = ax + (y + 0.5 - ay) * (bx - ax) / (by - ay)
                inside ^= {(x, y) for x in range(width) if x + 0.5 > edge}
    return inside
