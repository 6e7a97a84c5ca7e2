"""What the GM has shown or covered, and what each side remembers of the map."""

from typing import Literal

from msgspec import Struct

from rules.grid.board import Light, Square, Thing, Wall, WallKind

CELLS = 8
"""Fog cells along one side of a square."""
CHUNK = 8
"""Squares along one side of a chunk."""

Mask = dict[str, bytes]
"""Chunks by "column,row", each its cells row by row, one bit a cell (highest first), zlib-packed.

A chunk that is absent has no cell set.
"""
FogMode = Literal["sight", "hand", "none"]


Piece = tuple[WallKind, int, int, int, int, int]
"""A stretch of the line a·x + b·y = c, as (kind, a, b, c, from, to), in thousandths of a square.

It is measured along x, or along y where the line is steep. Nothing in it tells how the wall was
drawn, or how far it goes on.
"""


class Fog(Struct, frozen=True, dict=True):
    mode: FogMode = "sight"
    revealed: Mask = {}
    covered: Mask = {}
    lit: bytes | None = None
    """Only in a side's own picture of a dark scene: the squares that it sees to be lit."""


class Place(Struct, frozen=True, omit_defaults=True):
    """What is remembered of one chunk."""

    walls: tuple[Piece, ...] = ()
    terrain: str = "." * CHUNK * CHUNK
    smoke: tuple[Square, ...] = ()
    heights: tuple[tuple[Square, int], ...] = ()


class Memory(Struct, frozen=True, dict=True):
    """The map as one side last saw it."""

    explored: Mask = {}
    """The cells seen, which stop at the walls. What is shown of the picture is a little more."""
    places: dict[str, Place] = {}
    doors: dict[str, Wall] = {}
    lights: dict[str, Light] = {}
    things: dict[str, Thing] = {}
