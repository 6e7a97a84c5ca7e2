"""The pictures of the toll house and the vault."""

import math
from itertools import product

from rules.host import Point
from vtt.campaigns.demo import masonry, props
from vtt.campaigns.demo.bell import toll_house, vault
from vtt.campaigns.demo.canvas import FLOOR, Canvas, inset, polar, shade
from vtt.campaigns.demo.masonry import EARTH, PALE, STONE, WOOD
from vtt.campaigns.demo.plans import Box, centre, within

_BRONZE = 176, 124, 62
_RUNE = 196, 160, 255


def draw_toll_house(canvas: Canvas) -> None:
    masonry.bedrock(canvas)
    _road(canvas)
    masonry.flagstones(canvas, toll_house.HALL, (150, 140, 124))
    for box in (toll_house.PASSAGE, toll_house.STAIRWELL):
        masonry.flagstones(canvas, box, STONE)
    masonry.planks(canvas, toll_house.STORE, FLOOR)
    _pit(canvas, toll_house.PIT)
    props.stairs(canvas, toll_house.STAIRS, down=True)
    props.each(canvas, props.rubble, toll_house.RUBBLE)
    props.each(canvas, props.pillar, toll_house.PILLARS)
    props.each(canvas, props.brazier, toll_house.BRAZIERS)
    props.each(canvas, props.barrel, toll_house.BARRELS)
    props.each(canvas, props.crate, toll_house.CRATES)
    props.each(canvas, props.table, toll_house.TABLE[:1])
    props.each(canvas, props.bones, [(12, 6), (20, 10), (16, 3)])
    for point in toll_house.TORCHES:
        props.torch(canvas, point)
    masonry.crags(canvas, (toll_house.ROAD_NORTH, toll_house.ROAD_SOUTH))
    masonry.stone_walls(canvas, toll_house.BUILT_WALLS)


def draw_vault(canvas: Canvas) -> None:
    masonry.bedrock(canvas)
    for box in (vault.LANDING, vault.PASSAGE):
        masonry.flagstones(canvas, box, (128, 136, 134))
    masonry.round_floor(canvas, vault.MIDDLE, (1, 1.7, 2.3, 3.2, 4.1, 5, 5.85, vault.RADIUS))
    masonry.carpet(canvas, (7.5, 7.7, 12.8, 9.3))
    props.stairs(canvas, vault.STAIRS, down=False)
    _bell(canvas, vault.MIDDLE)
    props.each(canvas, props.rubble, vault.RUBBLE)
    props.each(canvas, props.pillar, vault.PILLARS)
    props.each(canvas, props.tomb, vault.TOMBS)
    props.each(canvas, props.brazier, vault.BRAZIERS)
    props.each(canvas, props.bones, [(13, 13), (17, 13), (14, 4), (19, 4), (5, 6)])
    for point in vault.CANDLES:
        props.candles(canvas, point)
    for point in vault.MUSHROOMS:
        props.mushrooms(canvas, point)
    masonry.stone_walls(canvas, vault.WALLS)


def _road(canvas: Canvas) -> None:
    outline = toll_house.ROAD_NORTH + toll_house.ROAD_SOUTH
    canvas.polygon(outline, EARTH, FLOOR)
    for (x, y), _ in product(sorted(within(outline)), range(7)):
        at = canvas.near(centre((x, y)), 0.5)
        canvas.rock(at, canvas.random.uniform(0.02, 0.09), (140, 132, 120), FLOOR)
    for down in (7.4, 8.6):
        rut = [canvas.near((x / 2, down), 0.04) for x in range(13)]
        canvas.line(rut, 0.14, shade(EARTH, 0.7), FLOOR - 10)


def _pit(canvas: Canvas, box: Box) -> None:
    canvas.box(inset(box, -0.1), shade(PALE, 0.9), FLOOR + 8)
    for depth in range(6):
        canvas.box(
            inset(box, 0.06 * depth), shade(STONE, 0.55 * 0.8**depth), FLOOR - 18 - 9 * depth
        )
    for _ in range(4):
        start = canvas.near(((box[0] + box[2]) / 2, (box[1] + box[3]) / 2), 0.6)
        beam = start, polar(start, 0.55, canvas.random.uniform(0, math.tau))
        canvas.line(beam, 0.12, shade(WOOD, 0.45), FLOOR - 52)


def _bell(canvas: Canvas, at: Point) -> None:
    for radius in (1.7, 2.2):
        canvas.ring(at, radius, 0.035, _RUNE, FLOOR + 14, 230)
    for index in range(28):
        rune = polar(at, 1.95, math.tau * index / 28)
        canvas.line([canvas.near(rune, 0.13) for _ in range(5)], 0.022, _RUNE, FLOOR + 14, 220)
    for step in range(24):
        colour = shade(_BRONZE, (0.5 if step in (3, 9, 17) else 0.72) + 0.012 * step)
        canvas.disc(at, 1.35 - 0.042 * step, colour, FLOOR + 40 + 5 * step)
    crack = [canvas.near(polar(at, 0.45 + 0.13 * step, 2.6), 0.05) for step in range(8)]
    canvas.line(crack, 0.035, _RUNE, FLOOR + 60, 255)
    canvas.ring(at, 0.2, 0.09, shade(_BRONZE, 0.55), FLOOR + 175)
