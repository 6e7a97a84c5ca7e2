"""A canvas on which each shape has a height as well as a colour, so that light can model it."""

import math
import random
from collections.abc import Sequence

from PIL import Image, ImageDraw

from rules.host import Point
from vtt.campaigns.demo.plans import Box, corners

SQUARE = 80
"""Pixels along a square of the finished picture."""
_SCALE = 2 * SQUARE
"""Pillow does not smooth edges, so it draws at twice the size."""
FLOOR = 70
"""The height of the floor, in a range of 0 to 255."""

Rgb = tuple[int, int, int]


def shade(colour: Rgb, factor: float) -> Rgb:
    red, green, blue = (min(255, round(channel * factor)) for channel in colour)
    return red, green, blue


def polar(at: Point, radius: float, angle: float) -> Point:
    return at[0] + radius * math.cos(angle), at[1] + radius * math.sin(angle)


def inset(box: Box, by: float) -> Box:
    return box[0] + by, box[1] + by, box[2] - by, box[3] - by


class Canvas:
    """Coordinates are in squares. `relief` holds height, wetness and glow in its three bands."""

    def __init__(self, squares: tuple[int, int], ground: Rgb, height: int) -> None:
        self.squares = squares
        size = squares[0] * _SCALE, squares[1] * _SCALE
        self.colour = Image.new("RGB", size, ground)
        self.relief = Image.new("RGB", size, (height, 0, 0))
        self._pens = ImageDraw.Draw(self.colour), ImageDraw.Draw(self.relief)
        self.random = random.Random(7)

    def polygon(self, points: Sequence[Point], colour: Rgb, height: int, glow: int = 0) -> None:
        pixels = [(x * _SCALE, y * _SCALE) for x, y in points]
        for pen, fill in zip(self._pens, (colour, (height, 0, glow)), strict=True):
            pen.polygon(pixels, fill)

    def flood(self, points: Sequence[Point]) -> None:
        """Put water over whatever has been drawn there."""
        self._pens[1].polygon([(x * _SCALE, y * _SCALE) for x, y in points], (FLOOR - 45, 255, 0))

    def box(self, box: Box, colour: Rgb, height: int) -> None:
        self.polygon(corners(box), colour, height)

    def disc(self, at: Point, radius: float, colour: Rgb, height: int, glow: int = 0) -> None:
        for pen, fill in zip(self._pens, (colour, (height, 0, glow)), strict=True):
            pen.circle((at[0] * _SCALE, at[1] * _SCALE), radius * _SCALE, fill)

    def line(
        self, points: Sequence[Point], width: float, colour: Rgb, height: int, glow: int = 0
    ) -> None:
        pixels = [(x * _SCALE, y * _SCALE) for x, y in points]
        for pen, fill in zip(self._pens, (colour, (height, 0, glow)), strict=True):
            pen.line(pixels, fill, max(1, round(width * _SCALE)))

    def ring(
        self, at: Point, radius: float, width: float, colour: Rgb, height: int, glow: int = 0
    ) -> None:
        points = [polar(at, radius, math.tau * step / 72) for step in range(73)]
        self.line(points, width, colour, height, glow)

    def vary(self, colour: Rgb, by: float = 0.12) -> Rgb:
        warmth = self.random.uniform(-by, by) / 4
        red, green, blue = shade(colour, 1 + self.random.uniform(-by, by))
        return min(255, round(red * (1 + warmth))), green, min(255, round(blue * (1 - warmth)))

    def near(self, at: Point, by: float) -> Point:
        return at[0] + self.random.uniform(-by, by), at[1] + self.random.uniform(-by, by)

    def blob(self, at: Point, radius: float, sides: int = 7) -> list[Point]:
        turn = self.random.uniform(0, math.tau)
        return [
            polar(at, radius * self.random.uniform(0.72, 1.1), turn + math.tau * side / sides)
            for side in range(sides)
        ]

    def slab(self, outline: Sequence[Point], colour: Rgb, height: int) -> None:
        """A dressed stone, with its corners chipped."""
        chipped = []
        for index, corner in enumerate(outline):
            chip = self.random.uniform(0.015, 0.06) * self.random.choice((1, 1, 1, 2))
            for other in (outline[index - 1], outline[(index + 1) % len(outline)]):
                share = min(0.3, chip / math.dist(corner, other))
                chipped.append(self.near(between(corner, other, share), 0.007))
        self.polygon(chipped, self.vary(colour), height + self.random.randint(-2, 2))

    def rock(self, at: Point, radius: float, colour: Rgb, base: int) -> None:
        """A rough stone, its faces tilted to or from the light."""
        outline, colour = self.blob(at, radius), self.vary(colour, 0.18)
        peak = self.near(at, radius / 3)
        top = [between(point, peak, self.random.uniform(0.3, 0.55)) for point in outline]
        rise = min(55, round(6 + 90 * radius))
        for index, point in enumerate(outline):
            facing = (at[0] - point[0] + at[1] - point[1]) / radius
            face = outline[index - 1], point, top[index], top[index - 1]
            self.polygon(face, shade(colour, 0.86 + 0.17 * facing), base + rise * 3 // 4)
        self.polygon(top, colour, base + rise)


def between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share
