"""The walls, doors and terrain that a dungeon's floor implies."""

import math
from collections.abc import Iterator
from itertools import pairwise

from rules.host import MOST_WALLS, Board, DoorState, Point, Square, Wall, make_board
from vtt.maps.dungeon.layout import COLUMN_RADIUS, SIDES, Doorway, Layout, Line, around, edge
from vtt.maps.dungeon.shapes import Way
from vtt.maps.walls.fitting import within_limit

DOORS: dict[Way, DoorState] = {
    Way.DOOR: "closed",
    Way.PORTCULLIS: "locked",
    Way.LOCKED: "locked",
    Way.BARRED: "locked",
}


def build(layout: Layout) -> Board:
    doors = {
        _end(each, -1): Wall(*_end(each, -1), "door", state=DOORS[each.way])
        for each in layout.doorways
        if each.way in DOORS
    }
    for doorway, end in secret_ends(layout):
        doors[_end(doorway, end)] = Wall(*_end(doorway, end), "door", secret=True)
    lines = [*outline(layout), *partitions(layout)]
    ground = dict.fromkeys(layout.water & layout.floor, "w")
    for column in layout.columns:
        # Walls across the line between two centres could close off a square.
        if min(abs(each % 1 - 0.5) for each in column) > COLUMN_RADIUS + 0.01:
            lines += pairwise(_octagon(column))
        else:
            ground[int(column[0]), int(column[1])] = "o"
    walls = [Wall(*line) for line in dict.fromkeys(lines) if line not in doors]
    within_limit(len(walls) + len(doors), MOST_WALLS, "wall segments")
    width, height = layout.size
    rows = ["".join(ground.get((x, y), ".") for x in range(width)) for y in range(height)]
    return make_board(rows, [*walls, *doors.values()])


def outline(layout: Layout) -> Iterator[Line]:
    """Where floor meets rock."""
    in_rotundas = {square for rotunda in layout.rotundas for square in rotunda.squares}
    ways_in = set()
    for square in sorted(layout.floor - in_rotundas):
        for side, near in zip(SIDES, around(square), strict=True):
            if near in in_rotundas:
                ways_in.add(edge(square, side))
            elif near not in layout.floor:
                yield edge(square, side)
    for rotunda in layout.rotundas:
        lines = ((min(ends), max(ends)) for ends in pairwise(rotunda.outline))
        yield from (line for line in lines if line not in ways_in)


def partitions(layout: Layout) -> Iterator[Line]:
    """Between doorways that lie side by side, so that one is no way round the other."""
    squares = {each.at for each in layout.doorways}
    for (x, y), (dx, dy), _ in layout.doorways:
        for side in ((dy, dx), (-dy, -dx)):
            if (x + side[0], y + side[1]) in squares:
                yield edge((x, y), side)


def secret_ends(layout: Layout) -> Iterator[tuple[Doorway, int]]:
    """Each end of a secret doorway that explorers can come to, and that must look like wall."""
    secret = [each for each in layout.doorways if each.way == Way.SECRET]
    parts = connected_parts(layout.floor - {each.at for each in secret})
    entrance = next((parts.get(each.at) for each in layout.doorways if each.way == Way.ENTRANCE), 0)
    for doorway in secret:
        near, far = parts.get(doorway.beyond(-1)), parts.get(doorway.beyond(1))
        ends = (-1, 1) if near == far else (1,) if far == entrance else (-1,)
        yield from ((doorway, end) for end in ends)


def connected_parts(squares: set[Square]) -> dict[Square, Square]:
    """For each square, the first of all those that are joined to it."""
    parts: dict[Square, Square] = {}
    for first in sorted(squares):
        waiting = [first]
        while waiting:
            if (square := waiting.pop()) in squares and square not in parts:
                parts[square] = first
                waiting += around(square)
    return parts


def _end(doorway: Doorway, end: int) -> Line:
    return edge(doorway.at, (end * doorway.heading[0], end * doorway.heading[1]))


def _octagon(centre: Point) -> list[Point]:
    angles = (math.tau * (corner % 8 + 0.5) / 8 for corner in range(9))
    return [
        (centre[0] + COLUMN_RADIUS * math.cos(a), centre[1] + COLUMN_RADIUS * math.sin(a))
        for a in angles
    ]
