"""Where the grid lies on a picture that does not say."""

import math
import re
from typing import NamedTuple

from rules.host import MOST_SQUARES

_SQUARES = re.compile(r"(?<![\d.])(\d{1,3})\s*[x×]\s*(\d{1,3})(?!\d|\s*px)", re.IGNORECASE)
_PIXELS = re.compile(r"(?<![\dx×])(\d{2,3})\s*(?:ppi|dpi|ppg|pps|px)", re.IGNORECASE)
_USUAL_PIXELS = (70, 140, 100, 128, 150, 256, 200, 72, 50, 64)
_USUAL_SQUARES = 80
"""Most battle maps are no more than this many squares across."""

Size = tuple[int, int]


class Grid(NamedTuple):
    size: Size
    square: tuple[float, float]
    guessed: bool = False


def propose_grid(pixels: Size, name: str) -> Grid:
    """From a size in the file's name, or else a size of square that map makers like."""
    for found in _SQUARES.finditer(name):
        named = int(found[1]), int(found[2])
        if 0 < min(named) <= max(named) <= MOST_SQUARES and named != pixels:
            # Some publishers give the rows first, and a photo may have been turned.
            size = named if fits(pixels, named) or not fits(pixels, named[::-1]) else named[::-1]
            return Grid(size, stretch(pixels, size))
    least = max(pixels) / MOST_SQUARES
    if (stated := _PIXELS.search(name)) and int(stated[1]) >= least:
        return _of_square(pixels, int(stated[1]), guessed=False)
    least = max(pixels) / _USUAL_SQUARES
    even = (p for p in _USUAL_PIXELS if p >= least and not pixels[0] % p and not pixels[1] % p)
    return _of_square(pixels, next(even, max(70, math.ceil(least))), guessed=True)


def stretch(pixels: Size, squares: tuple[float, float]) -> tuple[float, float]:
    """The pixels to a square, across and down, that lay the picture on exactly these squares."""
    return pixels[0] / squares[0], pixels[1] / squares[1]


def fits(pixels: Size, squares: tuple[float, float]) -> bool:
    across, down = stretch(pixels, squares)
    return math.isclose(across, down, rel_tol=0.03)


def misfit(
    pixels: Size, squares: tuple[float, float], scale: tuple[float, float] = (1, 1)
) -> list[str]:
    """A warning, if the picture has to be stretched more one way than the other.

    `scale` is the true width and height of a cell, which differ for hexes.
    """
    if fits(pixels, (squares[0] * scale[0], squares[1] * scale[1])):
        return []
    return [
        f"The picture ({pixels[0]} by {pixels[1]} pixels) was stretched to fit "
        f"{squares[0]:.4g} by {squares[1]:.4g} squares. Align the grid if that looks wrong."
    ]


def _of_square(pixels: Size, square: int, *, guessed: bool) -> Grid:
    size = math.ceil(pixels[0] / square), math.ceil(pixels[1] / square)
    return Grid(size, (square, square), guessed)
