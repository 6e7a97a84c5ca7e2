"""What the GM has shown or covered, and what each side remembers of the map."""

from typing import Literal

from msgspec import Struct

CELLS = 8
"""Fog cells along one side of a square."""
CHUNK = 8
"""Squares along one side of a chunk."""

Mask = dict[str, bytes]
"""Chunks by "column,row", each its cells row by row, one bit a cell (highest first), zlib-packed.

A chunk that is absent has no cell set.
"""
FogMode = Literal["sight", "hand", "none"]


class Fog(Struct, frozen=True):
    mode: FogMode = "sight"
    revealed: Mask = {}
    covered: Mask = {}


class Memory(Struct, frozen=True):
    """The map as one side last saw it."""

    explored: Mask = {}
