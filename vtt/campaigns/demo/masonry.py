"""Floors, water and walls: the ways of laying them, and the shrine's own."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from rules.host import Point
from vtt.campaigns.demo import shrine
from vtt.campaigns.demo.canvas import FLOOR, Canvas, Rgb, between, inset, polar, shade
from vtt.campaigns.demo.plans import Box, corners, within

BEDROCK = 50, 54, 64
STONE = 146, 141, 132
PALE = 164, 157, 142
WOOD = 142, 100, 62
IRON = 58, 58, 66
GOLD = 226, 178, 78
SLATE = 104, 106, 126
EARTH = 112, 96, 78
_CRAG = 104, 104, 108
MORTAR = 48, 45, 43
_GRANITE = 108, 112, 124
_WALL = 190
_BLOCK = (0, -0.17), (1, -0.17), (1, 0.17), (0, 0.17)
"""A stone of a wall: which end each corner is at, and how far out."""


def lay_floors(canvas: Canvas) -> None:
    bedrock(canvas)
    _caves(canvas)
    _sanctum(canvas)
    flagstones(canvas, shrine.HALL, STONE)
    flagstones(canvas, shrine.CRYPT, (128, 136, 134))
    flagstones(canvas, shrine.TREASURY, (150, 136, 118))
    planks(canvas, shrine.GUARDROOM, FLOOR)
    for box in ((8.6, 9.15, 15.3, 10.85), (19.7, 9.15, 22.8, 10.85)):
        carpet(canvas, box)
    _waterway(canvas)


def raise_walls(canvas: Canvas) -> None:
    crags(canvas, shrine.ROCK_WALLS)
    for grate in shrine.GRATES:
        canvas.line(grate, 0.07, IRON, 130)
        for bar, _ in _along(grate, 0.2):
            canvas.disc(bar, 0.055, shade(IRON, 1.6), 150)
    stone_walls(canvas, (*shrine.BUILT_WALLS, shrine.SECRET_DOOR))
    for (west, y), (east, _) in shrine.DOORS:
        # Only the sill: the table draws the door itself, open or shut.
        canvas.slab(corners((west, y - 0.2, east, y + 0.2)), PALE, FLOOR + 8)
    for x, y in product((8, 23), (5, 8, 12, 15)):
        canvas.slab(corners(inset((x, y, x, y), -0.3)), shade(_GRANITE, 0.85), _WALL + 15)
        canvas.slab(corners(inset((x, y, x, y), -0.19)), shade(_GRANITE, 1.15), _WALL + 30)


def bedrock(canvas: Canvas) -> None:
    for x, y in product(range(canvas.squares[0] + 1), range(canvas.squares[1] + 1)):
        canvas.rock(canvas.near((x, y), 0.4), canvas.random.uniform(0.5, 0.95), BEDROCK, 105)


def crags(canvas: Canvas, faces: Sequence[Sequence[Point]]) -> None:
    for face in faces:
        for start, _ in _along(face, 0.22):
            canvas.rock(canvas.near(start, 0.35), canvas.random.uniform(0.04, 0.12), _CRAG, FLOOR)
        for start, _ in _along(face, 0.27):
            canvas.rock(canvas.near(start, 0.07), canvas.random.uniform(0.2, 0.36), _CRAG, 150)


def stone_walls(canvas: Canvas, built: Sequence[Sequence[Point]]) -> None:
    for line in built:
        canvas.line(line, 0.4, shade(MORTAR, 0.6), _WALL - 14)
    for line in built:
        for start, end in _along(line, 0.5):
            angle = math.atan2(end[1] - start[1], end[0] - start[0]) + math.pi / 2
            ends = between(start, end, 0.03), between(start, end, 0.97)
            block = [polar(ends[i], out, angle) for i, out in _BLOCK]
            canvas.slab(block, _GRANITE, _WALL)


def planks(canvas: Canvas, box: Box, height: int, width: float = 0.25) -> None:
    west, north, east, south = box
    canvas.box(box, shade(WOOD, 0.3), height - 5)
    for (_, top), (_, bottom) in _along(((west, north), (west, south)), width):
        left = west
        while left < east:
            right = min(east, left + canvas.random.uniform(1.6, 3))
            colour = canvas.vary(WOOD, 0.16)
            canvas.box(inset((left, top, right, bottom), 0.011), colour, height)
            for _ in range(5):
                y = canvas.random.uniform(top + 0.03, bottom - 0.03)
                grain = [(canvas.random.uniform(left, right), y) for _ in range(2)]
                canvas.line(grain, 0.012, canvas.vary(shade(colour, 0.85)), height)
            left = right


def _along(line: Sequence[Point], step: float) -> Iterator[tuple[Point, Point]]:
    """The line in pieces of about this length."""
    for start, end in pairwise(line):
        count = max(1, round(math.dist(start, end) / step))
        yield from pairwise(between(start, end, index / count) for index in range(count + 1))


def flagstones(canvas: Canvas, box: tuple[int, int, int, int], colour: Rgb) -> None:
    canvas.box(box, MORTAR, FLOOR - 8)
    for x, y in product(range(box[0], box[2]), range(box[1], box[3])):
        across, down = canvas.random.choice(((1, 1), (1, 1), (1, 1), (2, 1), (1, 2), (2, 2)))
        for i, j in product(range(across), range(down)):
            stone = x + i / across, y + j / down, x + (i + 1) / across, y + (j + 1) / down
            canvas.slab(corners(inset(stone, 0.018)), colour, FLOOR)
        if canvas.random.random() < 0.22:
            start, end = (x + canvas.random.random(), y), canvas.near((x + 0.5, y + 0.7), 0.35)
            crack = [canvas.near(point, 0.05) for point, _ in _along((start, end), 0.12)]
            canvas.line([start, *crack], 0.013, shade(colour, 0.55), FLOOR - 5)


def _caves(canvas: Canvas) -> None:
    outflow = shrine.OUTFLOW_WEST + shrine.OUTFLOW_EAST
    for outline in (shrine.CAVE_NORTH + shrine.CAVE_SOUTH, shrine.GROTTO, outflow):
        canvas.polygon(outline, EARTH, FLOOR)
        for x, y in sorted(within(outline)):
            # An old paved way leads from the stairs to the hall, and has lost its edges.
            for dx, dy in product((0.25, 0.75), repeat=2):
                if x < shrine.HALL[0] and canvas.random.uniform(0.5, 1.9) > abs(y + dy - 10):
                    cobble = canvas.blob(canvas.near((x + dx, y + dy), 0.04), 0.26)
                    canvas.polygon(cobble, canvas.vary(shade(STONE, 0.9)), FLOOR + 8)
            for _ in range(4):
                at = canvas.near((x + 0.5, y + 0.5), 0.5)
                canvas.rock(at, canvas.random.uniform(0.015, 0.06), (140, 132, 120), FLOOR)
    for step in range(4):
        stair = step * 0.4, 9.05, step * 0.4 + 0.38, 10.95
        canvas.slab(corners(stair), shade(STONE, 0.92 - 0.07 * step), FLOOR + 48 - 12 * step)
    for depth in range(6):
        ledge = [between(point, (3.7, 15.7), depth * 0.075) for point in shrine.CHASM]
        jagged = [canvas.near(point, 0.06) for point, _ in _along([*ledge, ledge[0]], 0.25)]
        canvas.polygon(jagged, shade((78, 72, 70), 0.62**depth), FLOOR - 20 - 9 * depth)


def round_floor(canvas: Canvas, middle: Point, rings: Sequence[float]) -> None:
    """Slabs between each radius and the next, with a dais in the middle."""
    canvas.disc(middle, rings[-1], shade(MORTAR, 0.7), FLOOR - 8)
    for inner, outer in pairwise(rings):
        count = round(outer * 7)
        for index in range(count):
            gap = 0.018 / outer
            first, last = math.tau * index / count + gap, math.tau * (index + 1) / count - gap
            stone = (inner + 0.02, first), (outer - 0.02, first), (outer - 0.02, last)
            outline = [polar(middle, *place) for place in (*stone, (inner + 0.02, last))]
            raised = outer <= 2.3
            canvas.slab(outline, shade(SLATE, 0.75 if raised else 1.15), FLOOR + 16 * raised)


def _sanctum(canvas: Canvas) -> None:
    middle = shrine.SANCTUM
    round_floor(canvas, middle, (0.75, 1.4, 2.3, 2.85, 3.45, shrine.SANCTUM_RADIUS))
    violet, height = (196, 160, 255), FLOOR + 14
    for radius in (0.75, 1.65, 2.1):
        canvas.ring(middle, radius, 0.035, violet, height, 230)
    canvas.line(
        [polar(middle, 1.65, math.tau * 3 * i / 7) for i in range(8)], 0.025, violet, height, 200
    )
    for index in range(26):
        rune = polar(middle, 1.875, math.tau * index / 26)
        canvas.line([canvas.near(rune, 0.12) for _ in range(5)], 0.022, violet, height, 220)
    for step in range(8):
        canvas.disc(middle, 0.72 - 0.06 * step, shade((120, 70, 220), 0.6**step), FLOOR, 255)


def carpet(canvas: Canvas, box: Box) -> None:
    red, thread = (112, 34, 38), shade(GOLD, 0.68)
    for x, out in ((box[0], -0.13), (box[2], 0.13)):
        for (_, y), _ in _along(((x, box[1] + 0.03), (x, box[3])), 0.05):
            canvas.line(((x, y), canvas.near((x + out, y), 0.03)), 0.018, thread, FLOOR + 3)
    for by, colour in ((0, shade(red, 0.7)), (0.1, thread), (0.14, shade(red, 0.6)), (0.26, red)):
        canvas.box(inset(box, by), colour, FLOOR + 6)
    y = (box[1] + box[3]) / 2
    for start, end in _along(((box[0] + 0.4, y), (box[2] - 0.4, y)), 1.1):
        for radius, colour in ((0.42, thread), (0.38, shade(red, 0.72)), (0.12, thread)):
            diamond = [polar(between(start, end, 0.5), radius, math.tau * i / 4) for i in range(4)]
            canvas.polygon(diamond, colour, FLOOR + 6)


def kerb(canvas: Canvas, start: Point, end: Point) -> None:
    """A row of edging stones, to the south or to the east."""
    across, down = (0.13, -0.01) if start[0] == end[0] else (-0.01, 0.13)
    for (west, north), (east, south) in _along((start, end), 0.7):
        stone = west - across, north - down, east + across, south + down
        canvas.slab(corners(stone), PALE, FLOOR + 12)


def lily(canvas: Canvas, at: Point) -> None:
    turn, radius = canvas.random.uniform(0, 6), canvas.random.uniform(0.08, 0.16)
    leaf = [at, *(polar(at, radius, turn + step * 0.41) for step in range(15))]
    canvas.polygon(leaf, canvas.vary((92, 140, 78), 0.2), FLOOR - 38)


def _waterway(canvas: Canvas) -> None:
    west, north, east, south = shrine.CHANNEL
    outflow = shrine.OUTFLOW_WEST + shrine.OUTFLOW_EAST
    for outline in (corners(shrine.CHANNEL), shrine.GROTTO_POOL, outflow):
        canvas.flood(outline)
    for point, _ in _along(shrine.SHORE, 0.06):
        canvas.rock(canvas.near(point, 0.16), canvas.random.uniform(0.04, 0.15), _CRAG, FLOOR - 8)
    for x in (west, east):
        kerb(canvas, (x, north), (x, south))
    for _ in range(16):
        bank = canvas.random.choice((west + 0.55, east - 0.55))
        lily(canvas, canvas.near((bank, canvas.random.choice((6, 7.6, 12.4, 13.8))), 0.32))
    west, north, east, south = shrine.BRIDGE
    canvas.box((west - 0.2, north, east + 0.2, south), MORTAR, FLOOR + 5)
    for (left, _), (right, _) in _along(((west - 0.25, 0), (east + 0.25, 0)), 0.44):
        arch = round(28 - 9 * abs(left + right - west - east) / 2)
        joint = canvas.random.uniform(north + 0.6, south - 0.6)
        for top, bottom in ((north, joint), (joint, south)):
            canvas.slab(corners(inset((left, top, right, bottom), 0.014)), PALE, FLOOR + arch)
        for y in (north, south):
            parapet = left + 0.01, y - 0.11, right - 0.01, y + 0.11
            canvas.slab(corners(parapet), _GRANITE, FLOOR + arch + 30)
