"""A dungeon's picture. It has no doors, since the table draws those open or shut.

A pixel depends only on its place and on what is nearer to it than a wall is thick. So the wall that
hides a secret door is the same, pixel for pixel, as it would be with nothing behind it.
"""

from collections.abc import Iterable
from itertools import product

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from rules.host import Point, Square
from vtt.maps.dungeon import textures
from vtt.maps.dungeon.building import DOORS, partitions, secret_ends
from vtt.maps.dungeon.layout import COLUMN_RADIUS, Doorway, Layout
from vtt.maps.dungeon.shapes import Way

_SQUARE = 64
_LONGEST_SIDE = 4800
"""In pixels. A larger dungeon gets smaller squares."""
_WALL = 0.4
"""Its thickness, in squares."""
_INK = 22, 21, 24
_PALE = 186, 178, 160
_TREADS = {Way.ENTRANCE: (1.15, 0.75), Way.STAIRS_DOWN: (0.9, 0.2), Way.STEPS: (1.0, 0.7)}
"""How bright the first and the last are."""


def paint(layout: Layout) -> Image.Image:
    return _Painter(layout).picture()


class _Painter:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.square = min(_SQUARE, _LONGEST_SIDE // max(layout.size))
        self.size = layout.size[0] * self.square, layout.size[1] * self.square

    def picture(self) -> Image.Image:
        square, floor = self.square, self._floor()
        picture = textures.spread(textures.rubble(square, (40, 43, 51), 0.9), self.size)
        walls = self._blurred(floor, _WALL).point(lambda level: min(255, 40 * level))
        picture.paste(_INK, mask=self._blurred(walls, 0.14).point(lambda v: min(255, 2 * v)))
        masonry = textures.rubble(square, (112, 116, 128), 3.3)
        picture.paste(textures.spread(masonry, self.size), mask=walls)
        picture.paste(_INK, mask=self._blurred(floor, 0.04).point(lambda v: min(255, 3 * v)))
        ground = self._ground()
        shadow = ImageChops.invert(self._blurred(self._blurred(floor, 0.16), 0.16))
        ground.paste(_INK, mask=shadow.point(lambda level: min(255, level * 5 // 4)))
        picture.paste(ground, mask=self._blurred(floor, 0.01))
        for column in self.layout.columns:
            self._column(picture, column)
        return picture

    def _floor(self) -> Image.Image:
        """White wherever floor shows."""
        layout = self.layout
        rounded = {square for rotunda in layout.rotundas for square in rotunda.squares}
        floor = self._mask(layout.floor - rounded)
        pen = ImageDraw.Draw(floor)
        for doorway, end in secret_ends(layout):
            pen.rectangle(self._part(doorway, (end / 2, end * (0.5 - _WALL)), (-0.5, 0.5)), 0)
        for rotunda in layout.rotundas:
            pen.polygon(self._pixels(rotunda.outline), 255)
        for line in partitions(layout):
            pen.line(self._pixels(line), 0, self.square // 5)
        for doorway in layout.doorways:
            for side in (-1, 1) if doorway.way == Way.ARCHWAY else ():
                pen.rectangle(self._part(doorway, (-0.16, 0.16), (side / 2, side / 3)), 0)
        return floor

    def _ground(self) -> Image.Image:
        ground = textures.spread(textures.flagstones(self.square), self.size)
        pen = ImageDraw.Draw(ground)
        for doorway in self.layout.doorways:
            if doorway.way in DOORS:
                pen.rectangle(self._part(doorway, (-0.5, -0.25), (-0.5, 0.5)), _PALE, _INK)
            elif doorway.way in _TREADS:
                self._stairs(pen, doorway)
        if self.layout.water:
            pools = self._blurred(self._mask(self.layout.water), 0.2)
            depth = pools.point(lambda level: max(0, min(190, (level - 110) * 8)))
            ground.paste(textures.spread(textures.water(self.square), self.size), mask=depth)
        return ground

    def _stairs(self, pen: ImageDraw.ImageDraw, doorway: Doorway) -> None:
        first, last = _TREADS[doorway.way]
        for tread, (start, shade) in product(range(5), ((0, 0.4), (0.04, 0.85), (0.09, 1))):
            light = shade * (first + (last - first) * tread / 4)
            along = tread / 5 - 0.5 + start, tread / 5 - 0.3
            colour = tuple(round(channel * light) for channel in _PALE)
            pen.rectangle(self._part(doorway, along, (-0.5, 0.5)), colour)

    def _column(self, picture: Image.Image, at: Point) -> None:
        """Pillow does not smooth edges, so it is drawn large and reduced."""
        large = 4 * self.square
        sprite = Image.new("RGBA", (large, large), (*_INK, 0))
        pen = ImageDraw.Draw(sprite)
        for shift, radius, colour in (
            (0.56, 1.35, (*_INK, 90)),
            (0.5, 1.25, _INK),
            (0.5, 1.1, (112, 116, 128)),
            (0.485, 0.8, (150, 154, 164)),
        ):
            pen.circle((shift * large, shift * large), radius * COLUMN_RADIUS * large, colour)
        sprite = sprite.reduce(4)
        picture.paste(sprite, self._pixels([(at[0] - 0.5, at[1] - 0.5)])[0], sprite)

    def _mask(self, squares: set[Square]) -> Image.Image:
        width, height = self.layout.size
        levels = bytes(255 * ((x, y) in squares) for y in range(height) for x in range(width))
        return Image.frombytes("L", (width, height), levels).resize(
            self.size, Image.Resampling.NEAREST
        )

    def _blurred(self, mask: Image.Image, squares: float) -> Image.Image:
        """By a box, which unlike a Gaussian reaches no further than it is asked to."""
        return mask.filter(ImageFilter.BoxBlur(squares * self.square))

    def _pixels(self, points: Iterable[Point]) -> list[tuple[int, int]]:
        return [(round(x * self.square), round(y * self.square)) for x, y in points]

    def _part(self, doorway: Doorway, along: Point, across: Point) -> tuple[int, int, int, int]:
        """The first and last pixels of the part of its square that lies between these bounds."""
        xs, ys = zip(*self._pixels(map(doorway.point, along, across)), strict=True)
        return min(xs), min(ys), max(min(xs), max(xs) - 1), max(min(ys), max(ys) - 1)
