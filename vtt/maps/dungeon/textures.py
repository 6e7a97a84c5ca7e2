"""Stone and water, as patterns that repeat without a seam. `square` is the pixels to a square."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.floating[Any]]
Rgb = tuple[int, int, int]

_REPEAT = 9
"""In squares."""


def flagstones(square: int) -> Image.Image:
    """One, two or four to each square, so that their joints show the grid."""
    random = np.random.default_rng(1)
    places = (np.mgrid[: _REPEAT * square, : _REPEAT * square] + 0.5) / square
    row, column = places.astype(int)
    cuts = random.choice((1, 1, 2), (2, _REPEAT, _REPEAT))[:, row, column]
    stones, within = np.divmod(places % 1 * cuts, 1)
    down, across = np.minimum(within, 1 - within) / cuts
    inset = np.minimum(np.minimum(down, across), (down + across - 0.05) * 0.7)
    tones = random.normal(size=(_REPEAT, _REPEAT, 2, 2))[row, column, *stones.astype(int)]
    return _stone((158, 148, 130), inset + 0.004 * _clouds(square, 1.2, 2), tones * 0.05, square)


def rubble(square: int, colour: Rgb, to_a_square: float) -> Image.Image:
    """Rough stones, each made of the places that are nearest to one scattered point."""
    random, count = np.random.default_rng(3), round(_REPEAT * to_a_square)
    points, shades = random.uniform(0.12, 0.88, (2, count, count)), random.normal(size=(count,) * 2)
    places = np.mgrid[: _REPEAT * square, : _REPEAT * square] * count / (_REPEAT * square)
    nearest, second, tones = np.full((3, *places.shape[1:]), 9.0)
    for step in product((-1, 0, 1), repeat=2):
        cell = places.astype(int) + np.reshape(step, (2, 1, 1))
        row, column = cell % count
        away = np.hypot(*(cell + points[:, row, column] - places))
        tones = np.where(away < nearest, shades[row, column], tones)
        nearest, second = np.minimum(nearest, away), np.minimum(second, np.maximum(nearest, away))
    return _stone(colour, (second - nearest) / 2 / to_a_square, tones * 0.08, square)


def water(square: int) -> Image.Image:
    ripples = np.exp(-4 * np.abs(np.sin(2.2 * _clouds(square, 2.2, 4))))
    return _picture(np.array((26, 92, 112)) + ripples[..., None] * (60, 80, 75))


def spread(pattern: Image.Image, size: tuple[int, int]) -> Image.Image:
    sheet = Image.new("RGB", size)
    for corner in product(range(0, size[0], pattern.width), range(0, size[1], pattern.height)):
        sheet.paste(pattern, corner)
    return sheet


def _stone(colour: Rgb, inset: Field, tones: Field, square: int) -> Image.Image:
    """`inset` is how far each pixel is from a joint, in squares. Light is from the north-west."""
    grain = _clouds(square, 0.9, 5)
    height = (inset / 0.05).clip(0, 1) + 0.07 * grain
    slope = np.roll(height, (-1, -1), (0, 1)) - np.roll(height, (1, 1), (0, 1))
    light = (1 + tones + 0.04 * grain + 0.2 * slope) * (0.5 + (inset / 0.05).clip(0, 0.5))
    moss = (0.3 * _clouds(square, 1.3, 6) - 0.15).clip(0, 0.6)[..., None]
    return _picture(light[..., None] * colour * (1 - moss * (0.3, 0.14, 0.4)))


def _clouds(square: int, smoothness: float, seed: int) -> Field:
    """Noise about 0, and mostly within 2 of it."""
    side = _REPEAT * square
    waves = np.hypot(np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side)) * side
    white = np.fft.rfft2(np.random.default_rng(seed).normal(size=(side, side)))
    clouds = np.fft.irfft2(white * (waves > 0) / (waves + 4) ** smoothness, (side, side))
    return np.asarray(clouds / clouds.std())


def _picture(colours: Field) -> Image.Image:
    return Image.fromarray(colours.clip(0, 255).astype(np.uint8))
