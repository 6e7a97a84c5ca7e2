"""Turn the canvas's flat shapes into a picture: grain, relief, water, shadows and firelight."""

import math
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from rules.host import Light, Point
from vtt.campaigns.demo.canvas import FLOOR, SQUARE, Canvas, between
from vtt.campaigns.demo.plans import FloorPlan, centre

Field = NDArray[np.floating[Any]]

_COARSE = 4
"""Whatever is soft is worked out at this fraction of the size, which is what keeps it quick."""
_AMBIENT = np.array((0.47, 0.54, 0.68), np.float32)
_MOSS = np.array((0.62, 0.78, 0.52), np.float32)
_WATER = np.array((14, 74, 92), np.float32)
_RIPPLE = np.array((130, 215, 215), np.float32)


def light(canvas: Canvas, plan: FloorPlan) -> Image.Image:
    colour = canvas.colour.reduce(2)
    height, wet, glow = canvas.relief.reduce(2).split()
    random = np.random.default_rng(7)
    grain = _noise(random, colour.size, 0.9)
    picture = _flood(colour, wet, random)
    # Tints are stored at half strength, so that they can brighten as well as darken.
    picture = ImageChops.multiply(picture, _relief(height, wet, grain).convert("RGB"))
    tint = _picture(100 * _tint(plan, height, wet, random))
    tint = tint.resize(colour.size, Image.Resampling.BILINEAR)
    lit = np.asarray(picture, np.uint16) * np.asarray(tint) >> 6
    picture = Image.fromarray(_tones()[lit])
    picture.paste(colour, mask=glow)
    bright = ImageChops.multiply(colour, glow.convert("RGB")).reduce(_COARSE)
    bloom = ImageChops.add(_blur(bright, 2), _blur(bright, 9), scale=1.1)
    return ImageChops.screen(picture, bloom.resize(colour.size, Image.Resampling.BILINEAR))


def _tones() -> NDArray[np.uint8]:
    """From lit colour to the screen's, easing off so that firelight does not burn out."""
    lit = np.arange(1024) * 64 / 100 / 170
    return (255 * np.tanh(1.12 * lit)).astype(np.uint8)


def _picture(field: Field) -> Image.Image:
    return Image.fromarray(field.clip(0, 255).astype(np.uint8))


def _field(picture: Image.Image) -> Field:
    return np.asarray(picture, np.float32)


def _blur(picture: Image.Image, radius: float) -> Image.Image:
    return picture.filter(ImageFilter.GaussianBlur(radius))


def _noise(
    random: np.random.Generator, size: tuple[int, int], roughness: float, octaves: int = 7
) -> Field:
    """Clouds, about 0 and mostly within 2 of it. Each octave is `roughness` of the coarser one."""
    field: Field = np.zeros((1, 1), np.float32)
    for octave in range(octaves):
        width, height = (max(1, side >> (octaves - 1 - octave)) for side in size)
        field = _field(Image.fromarray(field).resize((width, height), Image.Resampling.BILINEAR))
        field = field + (random.random((height, width), np.float32) - 0.5) * roughness**octave
    return np.asarray(field / field[::8, ::8].std(), np.float32)


def _relief(height: Image.Image, wet: Image.Image, grain: Field) -> Image.Image:
    """Edges that face north-west catch the light; 170 is flat."""
    ground = _field(height.filter(ImageFilter.BoxBlur(1)))
    slope = np.zeros_like(ground)
    slope[1:-1, 1:-1] = (ground[2:, 2:] - ground[:-2, :-2]).clip(-22, 22)
    slope[1:, 1:] += 7 * (grain[1:, 1:] - grain[:-1, :-1])
    shading = _picture(170 + 3.2 * slope + 13 * grain)
    shading.paste(170, mask=wet)
    return shading


def _flood(colour: Image.Image, wet: Image.Image, random: np.random.Generator) -> Image.Image:
    box = wet.getbbox() or (0, 0, 1, 1)
    mask = wet.crop(box)
    half = mask.reduce(2)
    depth = _field(_blur(half, 16))[..., None] / 255
    swell = _blur(_picture(128 + 45 * _noise(random, half.size, 0.5, 5)), 1.5)
    ripples = np.exp(-np.abs(np.sin(_field(swell) / 24)) * 4)[..., None]
    bed = _field(colour.crop(box).resize(half.size))
    water = bed * (0.5 - 0.38 * depth) + _WATER * (0.95 + 0.1 * depth)
    water += _RIPPLE * ripples * (0.5 - 0.3 * depth)
    flooded = colour.copy()
    flooded.paste(_picture(water).resize(mask.size, Image.Resampling.BICUBIC), box, mask)
    return flooded


def _tint(
    plan: FloorPlan, height: Image.Image, wet: Image.Image, random: np.random.Generator
) -> Field:
    """The light that reaches each place, and the moss that grows where it is damp."""
    small = height.reduce(_COARSE)
    ground = _field(small)
    hollow = (_field(_blur(small, 7)) - ground).clip(0) / 75
    cast = (np.roll(_field(_blur(small, 1.5)), (3, 3), (0, 1)) - ground).clip(0, 40) / 80
    lamps: Field = np.zeros((*ground.shape, 3), np.float32)
    for lamp in plan.lights:
        colour = np.array(ImageColor.getrgb(lamp.colour), np.float32)
        lamps += _shine(plan, lamp, small.size)[..., None] * colour
    lamps = _field(_blur(_picture(lamps / 2), 2.5)) / 128
    floors = _field(_blur(small.point(lambda level: 255 * (level < FLOOR + 30)), 14)) / 255
    ambient = _AMBIENT * (0.62 + 0.8 * floors).clip(0, 1)[..., None]
    damp = _field(_blur(wet.reduce(_COARSE), 24)) / 255
    moss = (_noise(random, small.size, 0.8, 6) * 0.5 + 3 * damp + 2 * hollow - 0.75).clip(0, 1)
    moss *= (_field(wet.reduce(_COARSE)) < 128) * floors
    shadow = ((1 - hollow.clip(0, 0.6)) * (1 - cast))[..., None]
    return np.asarray((ambient + lamps) * shadow * (1 + moss[..., None] * (_MOSS - 1)))


def _shine(plan: FloorPlan, lamp: Light, size: tuple[int, int]) -> Field:
    """How brightly one lamp lights each place, behind walls and pillars too."""
    scale = SQUARE / _COARSE
    reached = Image.new("L", size, 255)
    pen = ImageDraw.Draw(reached)

    def darken(start: Point, end: Point, level: int) -> None:
        near = [between(lamp.at, p, 1 + 0.15 / math.dist(lamp.at, p)) for p in (start, end)]
        far = [between(lamp.at, p, 60) for p in (end, start)]
        pen.polygon([(x * scale, y * scale) for x, y in near + far], level)

    for x, y in map(centre, plan.pillars):
        across = 0.34 / math.dist(lamp.at, (x, y))
        dx, dy = (y - lamp.at[1]) * across, (lamp.at[0] - x) * across
        darken((x + dx, y + dy), (x - dx, y - dy), 60)
    for line in plan.walls:
        for start, end in pairwise(line):
            darken(start, end, 0)
    xs, ys = (
        np.arange(side, dtype=np.float32) / scale - at
        for side, at in zip(size, lamp.at, strict=True)
    )
    distance = (xs**2 + ys[:, None] ** 2) / (lamp.feet / 5) ** 2
    strength = min(1, lamp.feet / 24) * 1.05 / 255
    return np.asarray(_field(reached) * strength / (1 + 5 * distance) ** 2)
