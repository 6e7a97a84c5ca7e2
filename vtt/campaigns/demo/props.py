"""What stands and lies about: how each is drawn, and where it is in the shrine."""

import math
from collections.abc import Callable, Iterable
from itertools import pairwise

from rules.host import Point, Square
from vtt.campaigns.demo import shrine
from vtt.campaigns.demo.canvas import FLOOR, Canvas, inset, polar, shade
from vtt.campaigns.demo.masonry import GOLD, IRON, MORTAR, PALE, SLATE, STONE, WOOD, planks
from vtt.campaigns.demo.plans import Box, centre, corners

_BONE = 226, 218, 194
_FLAMES = (226, 74, 22), (255, 142, 38), (255, 206, 96), (255, 246, 204)


def furnish(canvas: Canvas) -> None:
    for draw, squares in (
        (rubble, shrine.RUBBLE),
        (pillar, shrine.PILLARS),
        (brazier, shrine.BRAZIERS),
        (barrel, shrine.BARRELS),
        (crate, shrine.CRATES),
        (tomb, shrine.TOMBS),
        (_chest, shrine.CHESTS),
        (table, shrine.TABLE[:1]),
        (_altar, shrine.ALTAR[:1]),
        (camp, [shrine.CAMPFIRE]),
        (bones, [(12, 13), (22, 6), (14, 15), (25, 2), (14, 3)]),
    ):
        each(canvas, draw, squares)
    stairs(canvas, shrine.STAIRS, down=True)
    for sprout, points in ((candles, shrine.CANDLES), (mushrooms, shrine.MUSHROOMS)):
        for point in points:
            sprout(canvas, point)
    for point in shrine.TORCHES:
        torch(canvas, point)


def each(canvas: Canvas, draw: Callable[[Canvas, Point], None], cells: Iterable[Square]) -> None:
    for cell in cells:
        draw(canvas, centre(cell))


def stairs(canvas: Canvas, box: Box, *, down: bool) -> None:
    """They lead north."""
    west, north, east, south = box
    canvas.box(box, MORTAR, FLOOR - 10)
    edges = [south + (north - south) * step / 6 for step in range(7)]
    for step, (near, far) in enumerate(pairwise(edges)):
        colour, rise = shade(PALE, 0.72**step if down else 0.8 + 0.08 * step), 10 * step
        stone = corners(inset((west, far, east, near), 0.02))
        canvas.slab(stone, colour, FLOOR - 8 - rise if down else FLOOR + 10 + rise)
    for x in (west, east):
        canvas.slab(corners((x - 0.09, north, x + 0.09, south)), SLATE, FLOOR + 70)


def torch(canvas: Canvas, at: Point) -> None:
    canvas.disc(at, 0.15, IRON, 150)
    _flame(canvas, at, 0.14, 150)


def _around(at: Point, across: float, down: float) -> Box:
    return at[0] - across, at[1] - down, at[0] + across, at[1] + down


def _flame(canvas: Canvas, at: Point, radius: float, height: int) -> None:
    for step, colour in enumerate(_FLAMES):
        canvas.polygon(canvas.blob(at, radius * (1 - 0.22 * step), 15), colour, height, 255)


def rubble(canvas: Canvas, at: Point) -> None:
    canvas.polygon(canvas.blob(at, 0.52, 14), shade(STONE, 0.6), FLOOR)
    for count, spread, radius in ((36, 0.62, 0.035), (12, 0.45, 0.09), (4, 0.3, 0.19)):
        for _ in range(count):
            size = radius * canvas.random.uniform(0.6, 1.2)
            canvas.rock(canvas.near(at, spread), size, shade(PALE, 1.1), FLOOR + 8)


def pillar(canvas: Canvas, at: Point) -> None:
    canvas.slab(corners(_around(at, 0.46, 0.46)), shade(PALE, 0.8), FLOOR + 25)
    canvas.disc(at, 0.41, shade(PALE, 0.9), FLOOR + 55)
    flutes = [polar(at, 0.34 - 0.03 * (step % 3 == 0), math.tau * step / 48) for step in range(48)]
    canvas.polygon(flutes, PALE, FLOOR + 115)
    canvas.polygon(canvas.blob(at, 0.25, 9), shade(PALE, 1.15), FLOOR + 126)


def brazier(canvas: Canvas, at: Point) -> None:
    for leg in range(4):
        canvas.line((at, polar(at, 0.46, math.tau * (leg + 0.5) / 4)), 0.09, IRON, FLOOR + 25)
    canvas.disc(at, 0.34, shade(GOLD, 0.5), FLOOR + 65)
    canvas.disc(at, 0.28, (46, 24, 18), FLOOR + 55)
    _flame(canvas, at, 0.24, FLOOR + 55)


def barrel(canvas: Canvas, at: Point) -> None:
    for radius, colour, height in ((0.31, WOOD, 45), (0.28, IRON, 62), (0.24, WOOD, 55)):
        canvas.disc(at, radius, canvas.vary(colour), FLOOR + height)
    for x, half in ((-0.14, 0.19), (-0.05, 0.23), (0.05, 0.23), (0.14, 0.19)):
        seam = (at[0] + x, at[1] - half), (at[0] + x, at[1] + half)
        canvas.line(seam, 0.014, shade(WOOD, 0.45), FLOOR + 52)


def crate(canvas: Canvas, at: Point) -> None:
    box = _around(at, 0.29, 0.29)
    canvas.box(box, shade(WOOD, 1.25), FLOOR + 62)
    planks(canvas, inset(box, 0.08), FLOOR + 54, 0.14)
    canvas.line(corners(inset(box, 0.06))[::2], 0.09, shade(WOOD, 1.2), FLOOR + 62)


def table(canvas: Canvas, at: Point) -> None:
    x, y = at[0] + 0.6, at[1]
    for dx, dy in ((-0.45, -0.62), (0.4, -0.66), (0.1, 0.64)):
        canvas.disc((x + dx, y + dy), 0.17, shade(WOOD, 0.8), FLOOR + 30)
    canvas.box(_around((x, y), 0.82, 0.42), shade(WOOD, 0.55), FLOOR + 48)
    planks(canvas, _around((x, y), 0.78, 0.38), FLOOR + 52, 0.19)
    for dx in (-0.5, 0.05, 0.5):
        plate = canvas.near((x + dx, y), 0.14)
        canvas.disc(plate, 0.13, (186, 186, 190), FLOOR + 60)
        canvas.polygon(canvas.blob(plate, 0.07), (150, 84, 48), FLOOR + 63)


def tomb(canvas: Canvas, at: Point) -> None:
    x, y = at[0], at[1] + 0.4
    canvas.slab(corners(_around((x, y), 0.42, 0.82)), shade(STONE, 0.8), FLOOR + 40)
    canvas.slab(corners(_around((x, y), 0.33, 0.73)), PALE, FLOOR + 55)
    effigy = (-0.2, -0.33), (0.2, -0.33), (0.11, 0.62), (-0.11, 0.62)
    canvas.polygon([(x + dx, y + dy) for dx, dy in effigy], PALE, FLOOR + 70)
    canvas.disc((x, y - 0.47), 0.12, PALE, FLOOR + 74)
    for blade in (((x, y - 0.22), (x, y + 0.5)), ((x - 0.11, y - 0.08), (x + 0.11, y - 0.08))):
        canvas.line(blade, 0.04, shade(STONE, 0.8), FLOOR + 78)


def _chest(canvas: Canvas, at: Point) -> None:
    for _ in range(130):
        coin = polar(at, abs(canvas.random.gauss(0.3, 0.3)), canvas.random.uniform(2, 5.2))
        canvas.disc(coin, 0.035, canvas.vary(GOLD, 0.25), FLOOR + canvas.random.randint(4, 12), 60)
    box = _around((at[0], at[1] - 0.05), 0.29, 0.22)
    planks(canvas, box, FLOOR + 55, 0.125)
    for x in (box[0] + 0.03, at[0], box[2] - 0.03):
        canvas.line(((x, box[1]), (x, box[3])), 0.07, shade(GOLD, 0.8), FLOOR + 60)


def _altar(canvas: Canvas, at: Point) -> None:
    middle = at[0], at[1] + 0.5
    canvas.slab(corners(_around(middle, 0.46, 0.95)), shade(STONE, 0.6), FLOOR + 30)
    canvas.slab(corners(_around(middle, 0.36, 0.82)), PALE, FLOOR + 60)
    canvas.box(_around(middle, 0.42, 0.36), (84, 40, 120), FLOOR + 63)
    canvas.disc(middle, 0.18, GOLD, FLOOR + 75)
    canvas.disc(middle, 0.13, (170, 120, 255), FLOOR + 70, 255)


def camp(canvas: Canvas, at: Point) -> None:
    canvas.polygon(canvas.blob(at, 0.42, 12), (40, 34, 32), FLOOR - 3)
    for step in range(11):
        canvas.rock(polar(at, 0.4, math.tau * step / 11), 0.11, STONE, FLOOR)
    for turn in (0.3, 1.4, 2.4):
        canvas.line(
            (polar(at, 0.3, turn), polar(at, -0.3, turn)), 0.08, shade(WOOD, 0.5), FLOOR + 14
        )
    _flame(canvas, at, 0.22, FLOOR + 14)
    for turn, colour in ((3.3, (78, 108, 84)), (4.7, (76, 96, 132)), (6.0, (136, 78, 62))):
        middle = polar(at, 1.3, turn)
        head, foot = (polar(middle, end, turn + math.pi / 2) for end in (0.5, -0.5))
        canvas.line((head, foot), 0.46, colour, FLOOR + 10)
        canvas.line((head, polar(middle, 0.26, turn + math.pi / 2)), 0.4, PALE, FLOOR + 17)


def bones(canvas: Canvas, at: Point) -> None:
    for _ in range(5):
        start = canvas.near(at, 0.25)
        end = polar(start, canvas.random.uniform(0.14, 0.26), canvas.random.uniform(0, math.tau))
        canvas.line((start, end), 0.03, _BONE, FLOOR + 8)
        for knuckle in (start, end):
            canvas.disc(knuckle, 0.028, _BONE, FLOOR + 9)
    x, y = canvas.near(at, 0.2)
    canvas.disc((x, y), 0.085, _BONE, FLOOR + 18)
    canvas.box(_around((x, y + 0.08), 0.045, 0.035), _BONE, FLOOR + 14)
    for dx in (-0.035, 0.035):
        canvas.disc((x + dx, y + 0.02), 0.022, IRON, FLOOR + 14)


def candles(canvas: Canvas, at: Point) -> None:
    for step in range(3):
        candle = canvas.near(polar(at, 0.12, 2.1 * step), 0.03)
        canvas.polygon(canvas.blob(candle, 0.09), shade(_BONE, 0.85), FLOOR + 5)
        canvas.disc(candle, 0.055, _BONE, FLOOR + 26)
        canvas.disc(candle, 0.03, _FLAMES[2], FLOOR + 26, 255)


def mushrooms(canvas: Canvas, at: Point) -> None:
    for _ in range(9):
        cap, radius = canvas.near(at, 0.35), canvas.random.uniform(0.04, 0.12)
        canvas.disc(cap, radius, canvas.vary((44, 160, 160)), FLOOR + 20, 170)
        canvas.disc(cap, radius / 2, (150, 245, 225), FLOOR + 26, 230)
