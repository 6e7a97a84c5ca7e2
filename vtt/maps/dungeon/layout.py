"""A dungeon's floor on the board: its squares, its round rooms and its doorways."""

import math
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from rules.host import MOST_SQUARES, Point, Square
from vtt.maps.dungeon.shapes import Dungeon, Place, Rect, Way
from vtt.maps.walls.fitting import check_size, within_limit

MARGIN = 1
"""Squares of rock around the dungeon."""
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
COLUMN_RADIUS = 0.18

Line = tuple[Point, Point]


class Doorway(NamedTuple):
    at: Square
    heading: Square
    way: Way

    def point(self, along: float, across: float) -> Point:
        """Measured from its centre."""
        (x, y), (dx, dy) = self.at, self.heading
        return x + 0.5 + along * dx - across * dy, y + 0.5 + along * dy + across * dx

    def beyond(self, end: int) -> Square:
        """The square at its near end, -1, or its far end, 1."""
        return self.at[0] + end * self.heading[0], self.at[1] + end * self.heading[1]


class Rotunda(NamedTuple):
    outline: list[Point]
    squares: set[Square]


def edge(square: Square, side: Square) -> Line:
    """The same line, whichever of its two squares it is asked of."""
    x, y = square[0] + (side[0] > 0), square[1] + (side[1] > 0)
    return (x, y), (x + abs(side[1]), y + abs(side[0]))


def around(square: Square) -> Iterator[Square]:
    return ((square[0] + dx, square[1] + dy) for dx, dy in SIDES)


class Layout:
    def __init__(self, dungeon: Dungeon) -> None:
        rects = [*dungeon.rects, *(Rect(door.x, door.y, 1, 1) for door in dungeon.doors)]
        self._west = min(rect.x for rect in rects) - MARGIN
        self._north = min(rect.y for rect in rects) - MARGIN
        self.size = (
            max(rect.x + rect.w for rect in rects) + MARGIN - self._west,
            max(rect.y + rect.h for rect in rects) + MARGIN - self._north,
        )
        check_size(self.size)
        area = sum(rect.w * rect.h for rect in dungeon.rects)
        within_limit(area, MOST_SQUARES**2, "squares of floor")
        self.doorways = [
            Doorway(self._square(door.x, door.y), (door.dir.x, door.dir.y), Way(door.type))
            for door in dungeon.doors
        ]
        self.floor = {square for rect in rects for square in self._squares(rect)}
        self.rotundas: list[Rotunda] = []
        for rect in rects:
            if rect.rotunda and (rotunda := self._rounded(rect)):
                self.rotundas.append(rotunda)
                self.floor -= self._squares(rect) - rotunda.squares
        columns = dict.fromkeys(map(self.point, dungeon.columns or ()))
        self.columns = [(x, y) for x, y in columns if (x // 1, y // 1) in self.floor]
        self.water = {self._square(place.x, place.y) for place in dungeon.water or ()}
        """Some of it lies under the rock."""

    def point(self, place: Place) -> Point:
        return place.x - self._west, place.y - self._north

    def _square(self, x: float, y: float) -> Square:
        return math.floor(x) - self._west, math.floor(y) - self._north

    def _squares(self, rect: Rect) -> set[Square]:
        x, y = self._square(rect.x, rect.y)
        return set(product(range(x, x + rect.w), range(y, y + rect.h)))

    def _rounded(self, rect: Rect) -> Rotunda | None:
        """None unless it is as wide as long, and entered only by the middles of its sides."""
        squares, half = self._squares(rect), rect.w // 2
        x, y = self._square(rect.x + half, rect.y + half)
        exits = {near for each in squares for near in around(each)} - squares & self.floor
        if rect.w != rect.h or rect.w % 2 == 0 or any(a != x and b != y for a, b in exits):
            return None
        outline = _circle((x + 0.5, y + 0.5), rect.w / 2)
        return Rotunda(outline, {each for each in squares if _encloses(outline, each)})


def _circle(centre: Point, half: float) -> list[Point]:
    """Clockwise and closed. It is flat for one square at all four sides, door or no door."""
    radius, first = math.hypot(half, 0.5), math.atan2(0.5, half)
    pieces = min(12, math.ceil(2 * half))
    angles = [
        quarter * math.pi / 2 + first + (math.pi / 2 - 2 * first) * piece / pieces
        for quarter in range(4)
        for piece in range(pieces + 1)
    ]
    return [
        (round(centre[0] + radius * math.cos(a), 3), round(centre[1] + radius * math.sin(a), 3))
        for a in (*angles, first)
    ]


def _encloses(outline: list[Point], square: Square) -> bool:
    x, y = square[0] + 0.5, square[1] + 0.5
    sides = pairwise(outline)
    return all((bx - ax) * (y - ay) > (by - ay) * (x - ax) for (ax, ay), (bx, by) in sides)
