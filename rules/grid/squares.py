"""Sets of a board's squares as the bits of one integer, which unite and meet at next to no cost."""

import numpy as np

from rules.grid.board import Square
from rules.grid.index import Flags

Squares = int
"""Bit `y * width + x` stands for square (x, y)."""
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def pack(size: tuple[int, int], flags: Flags, west: int = 0, north: int = 0) -> Squares:
    """`flags` is a window on the board, by row and column."""
    rows = np.zeros((len(flags), size[0]), bool)
    rows[:, west : west + flags.shape[1]] = flags
    return int.from_bytes(np.packbits(rows, bitorder="little"), "little") << north * size[0]


def unpack(size: tuple[int, int], squares: Squares) -> Flags:
    count = size[0] * size[1]
    packed = np.frombuffer(squares.to_bytes((count + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").view(bool).reshape(size[::-1])


def highest_first(size: tuple[int, int], squares: Squares) -> bytes:
    """Row by row, with the first square in the first byte's highest bit."""
    return squares.to_bytes((size[0] * size[1] + 7) // 8, "little").translate(_MIRRORED)


def includes(size: tuple[int, int], squares: Squares, square: Square) -> bool:
    x, y = square
    return 0 <= x < size[0] and y >= 0 and bool(squares >> y * size[0] + x & 1)


def listed(size: tuple[int, int], squares: Squares) -> list[Square]:
    ys, xs = np.divmod(np.flatnonzero(unpack(size, squares)), size[0])
    return list(zip(xs.tolist(), ys.tolist(), strict=True))
