"""The pictures of the cistern and the choir."""

import math

from rules.host import Point
from vtt.campaigns.demo import masonry, props
from vtt.campaigns.demo.canvas import FLOOR, Canvas, inset, polar, shade
from vtt.campaigns.demo.depths import choir, cistern
from vtt.campaigns.demo.masonry import PALE, STONE, WOOD
from vtt.campaigns.demo.plans import Box, corners

_DAMP = 128, 138, 134
_GLIMMER = 130, 245, 228


def draw_cistern(canvas: Canvas) -> None:
    masonry.bedrock(canvas)
    for box in (cistern.LANDING, cistern.PASSAGE, cistern.STAIRWELL):
        masonry.flagstones(canvas, box, STONE)
    masonry.flagstones(canvas, cistern.HALL, _DAMP)
    _pool(canvas, cistern.POOL, lilies=26)
    west, north, east, south = cistern.POOL
    for x in (west, east):
        masonry.kerb(canvas, (x, north), (x, south))
    _causeway(canvas, cistern.CAUSEWAY)
    _gangway(canvas, cistern.PLANKS)
    props.stairs(canvas, cistern.STAIRS_UP, down=False)
    props.stairs(canvas, cistern.STAIRS_DOWN, down=True)
    props.each(canvas, props.rubble, cistern.RUBBLE)
    props.each(canvas, props.pillar, cistern.PILLARS)
    props.each(canvas, props.brazier, cistern.BRAZIERS)
    props.each(canvas, props.crate, cistern.CRATES)
    props.each(canvas, props.barrel, cistern.BARRELS)
    props.each(canvas, props.bones, [(6, 7), (19, 10), (20, 12), (9, 2)])
    for point in cistern.MUSHROOMS:
        props.mushrooms(canvas, point)
    masonry.stone_walls(canvas, cistern.WALLS)
    for point in cistern.TORCHES:
        props.torch(canvas, point)


def draw_choir(canvas: Canvas) -> None:
    masonry.bedrock(canvas)
    masonry.round_floor(canvas, choir.APSE, (0.05, 0.9, 1.6, 2.3, 3.15, choir.APSE_RADIUS))
    masonry.flagstones(canvas, choir.LANDING, STONE)
    masonry.flagstones(canvas, choir.NAVE, _DAMP)
    masonry.carpet(canvas, (6.6, 6.7, 16.4, 8.3))
    for box, edge in zip(choir.AISLES, (3, 1), strict=True):
        _pool(canvas, box, lilies=14)
        masonry.kerb(canvas, (box[0], box[edge]), (box[2], box[edge]))
    _font(canvas, choir.FONT)
    props.stairs(canvas, choir.STAIRS_UP, down=False)
    props.each(canvas, props.rubble, choir.RUBBLE)
    props.each(canvas, _pew, choir.PEWS)
    props.each(canvas, props.pillar, choir.PILLARS)
    props.each(canvas, props.brazier, choir.BRAZIERS)
    props.each(canvas, props.bones, [(10, 10), (14, 5), (18, 10), (4, 7)])
    for point in choir.CANDLES:
        props.candles(canvas, point)
    for point in choir.MUSHROOMS:
        props.mushrooms(canvas, point)
    masonry.stone_walls(canvas, choir.WALLS)


def _pool(canvas: Canvas, box: Box, lilies: int) -> None:
    canvas.flood(corners(box))
    west, north, east, south = inset(box, 0.5)
    for _ in range(lilies // 2):
        clump = canvas.random.uniform(west, east), canvas.random.uniform(north, south)
        for _ in range(2):
            masonry.lily(canvas, canvas.near(clump, 0.2))


def _causeway(canvas: Canvas, box: tuple[int, int, int, int]) -> None:
    masonry.flagstones(canvas, box, PALE)
    for y in (box[1], box[3]):
        masonry.kerb(canvas, (box[0], y), (box[2], y))


def _gangway(canvas: Canvas, box: Box) -> None:
    west, north, east, south = box
    for y in (north + 0.2, south - 0.2):
        canvas.line(((west - 0.2, y), (east + 0.2, y)), 0.1, shade(WOOD, 0.4), FLOOR + 4)
    for step in range(round((east - west + 0.4) / 0.3)):
        x = west - 0.2 + 0.3 * step
        top, bottom = (y + canvas.random.uniform(-0.05, 0.05) for y in (north + 0.06, south - 0.06))
        canvas.box((x, top, x + 0.265, bottom), canvas.vary(WOOD, 0.2), FLOOR + 14)


def _pew(canvas: Canvas, at: Point) -> None:
    x, y = at
    wood = canvas.vary(shade(WOOD, 0.85))
    canvas.box((x - 0.26, y - 0.38, x + 0.26, y + 1.38), wood, FLOOR + 35)
    canvas.box((x - 0.33, y - 0.38, x - 0.2, y + 1.38), shade(wood, 0.75), FLOOR + 62)
    for end in (y - 0.42, y + 1.32):
        canvas.box((x - 0.33, end, x + 0.3, end + 0.1), shade(wood, 0.65), FLOOR + 55)


def _font(canvas: Canvas, at: Point) -> None:
    for ray in range(12):
        ends = (polar(at, radius, math.tau * ray / 12) for radius in (0.8, 1.05 + 0.25 * (ray % 2)))
        canvas.line(list(ends), 0.035, _GLIMMER, FLOOR + 18, 210)
    canvas.disc(at, 0.68, shade(PALE, 0.85), FLOOR + 45)
    for step in range(6):
        canvas.disc(at, 0.54 - 0.08 * step, shade(_GLIMMER, 0.4 + 0.12 * step), FLOOR + 30, 255)
