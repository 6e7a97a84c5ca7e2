"""The fine fog: sets of cells, kept a chunk at a time."""

import zlib
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product, repeat
from operator import and_, countOf

import numpy as np
from numpy.typing import NDArray

from rules.grid.geometry import UNIT
from rules.grid.grid import Grid
from rules.grid.hex_grid import HexGrid
from rules.grid.index import Flags
from rules.grid.squares import Squares, pack
from rules.state.fog import CELLS, CHUNK, Mask

SIDE = CELLS * CHUNK
"""Cells along one side of a chunk."""
CELL = UNIT // CELLS
"""Units along one side of a cell."""
FULL = (1 << SIDE * SIDE) - 1
_ALL, _NONE = FULL.to_bytes(SIDE * SIDE // 8), bytes(SIDE * SIDE // 8)
_EAST = FULL // ((1 << SIDE) - 1)
_WEST = _EAST << SIDE - 1
_LAST_ROW = SIDE * (SIDE - 1)
_SOUTH = (1 << SIDE) - 1
_RIMS = [
    row & column for row in (_SOUTH, FULL, _SOUTH << _LAST_ROW) for column in (_EAST, FULL, _WEST)
]

Bitmap = NDArray[np.uint8]
"""Rows of cells over whole squares, packed: each byte is one square's part of one row."""
_Centres = tuple[tuple[slice, slice], list[Bitmap], np.uint8]
Chunk = tuple[int, int]
Cells = dict[Chunk, int]
"""A mask unpacked to work on: each chunk's bits as one integer. Never changed once shared."""
Nine = tuple[int, ...]
"""The bits of a chunk, and those of its eight neighbours that touch it, row by row."""


@lru_cache(4096)
def key_of(chunk: Chunk) -> str:
    return f"{chunk[0]},{chunk[1]}"


@lru_cache(4096)
def chunk_of(key: str) -> Chunk:
    column, row = key.split(",")
    return int(column), int(row)


@lru_cache(16384)
def _unpacked(packed: bytes) -> list[int]:
    """Its bits, once they are known: `encode` fills this too, to spare unpacking its own work."""
    return []


def decode(packed: bytes | None) -> int:
    if not packed:
        return 0
    if not (known := _unpacked(packed)):
        known.append(int.from_bytes(zlib.decompress(packed)))
    return known[0]


@lru_cache(4096)
def encode(bits: int) -> bytes:
    # zlib's usual tables take longer to clear than a chunk does to pack.
    packer = zlib.compressobj(level=4, wbits=10, memLevel=3)
    packed = packer.compress(bits.to_bytes(len(_ALL))) + packer.flush()
    _unpacked(packed)[:] = [bits]
    return packed


def bits_at(mask: Mask, chunk: Chunk) -> int:
    return decode(mask.get(key_of(chunk)))


def cells_of(mask: Mask) -> Cells:
    return {chunk_of(key): decode(packed) for key, packed in mask.items()}


def with_chunks(mask: Mask, cells: Cells) -> Mask:
    """The mask with these chunks replaced; the very same mask if that changes nothing."""
    changed = {key_of(chunk): bits for chunk, bits in cells.items() if bits != bits_at(mask, chunk)}
    if not changed:
        return mask
    result = {key: packed for key, packed in mask.items() if changed.get(key, True)}
    return result | {key: encode(bits) for key, bits in changed.items() if bits}


def added(mask: Mask, cells: Cells) -> Mask:
    return with_chunks(mask, {chunk: bits_at(mask, chunk) | bits for chunk, bits in cells.items()})


def removed(mask: Mask, cells: Cells) -> Mask:
    return with_chunks(mask, {chunk: bits_at(mask, chunk) & ~bits for chunk, bits in cells.items()})


def union(parts: Iterable[Cells]) -> Cells:
    total: Cells = {}
    for part in parts:
        total.update({chunk: total.get(chunk, 0) | bits for chunk, bits in part.items()})
    return total


def weight_of(cells: Cells) -> int:
    """About how many bytes they take. Whole chunks share one integer."""
    return 700 * len(cells) - 600 * countOf(cells.values(), FULL)


def common(one: Cells, other: Cells) -> Cells:
    return {chunk: both for chunk, bits in one.items() if (both := bits & other.get(chunk, 0))}


def outside(cells: Cells, mask: Mask) -> Cells:
    if not mask:
        return cells
    return {chunk: left for chunk, bits in cells.items() if (left := bits & ~bits_at(mask, chunk))}


@lru_cache(4096)
def around(chunk: Chunk) -> tuple[Chunk, ...]:
    return tuple((chunk[0] + dx, chunk[1] + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))


def nine(cells: Cells, chunk: Chunk) -> Nine:
    return tuple(map(and_, _RIMS, map(cells.get, around(chunk), repeat(0))))


def cells_around(mask: Mask, chunks: Iterable[Chunk]) -> Cells:
    """The mask unpacked in those chunks and their neighbours."""
    return {near: bits_at(mask, near) for near in set().union(*map(around, chunks))}


def reaches(cells: Cells, chunk: Chunk) -> bool:
    """Whether any of the cells lies in the chunk or touches it."""
    return bool(cells.get(chunk)) or any(nine(cells, chunk))


@lru_cache(4096)
def keys_around(chunk: Chunk) -> tuple[str, ...]:
    return tuple(map(key_of, around(chunk)))


def grown_bits(block: Nine) -> int:
    """The middle chunk with one more cell all round: about what a wall's art takes up."""
    above, level, below = (
        bits | (bits & ~_WEST) << 1 | (bits & ~_EAST) >> 1
        | (west & _EAST) << SIDE - 1 | (east & _WEST) >> SIDE - 1
        for west, bits, east in (block[:3], block[3:6], block[6:])
    )  # fmt: skip
    return (level | level << SIDE | level >> SIDE | above << _LAST_ROW | below >> _LAST_ROW) & FULL


def grown(cells: Cells, size: tuple[int, int]) -> Cells:
    chunks = {near for chunk in cells for near in around(chunk)}
    return common({chunk: grown_bits(nine(cells, chunk)) for chunk in chunks}, everything(size))


@lru_cache(16)
def everything(size: tuple[int, int]) -> Cells:
    return {
        (x // CHUNK, y // CHUNK): _corner(min(size[0] - x, CHUNK), min(size[1] - y, CHUNK))
        for y in range(0, size[1], CHUNK)
        for x in range(0, size[0], CHUNK)
    }


@cache
def _corner(width: int, height: int) -> int:
    return from_flags(np.ones((height * CELLS, width * CELLS), bool), 0, 0)[0, 0]


def to_bitmap(*chunks: int) -> Bitmap:
    """Each chunk below the one before."""
    packed = b"".join([bits.to_bytes(len(_ALL)) if bits else _NONE for bits in chunks])
    return np.frombuffer(packed, np.uint8).reshape(-1, CHUNK)


def from_flags(flags: Flags, west: int, north: int) -> Cells:
    """`flags` covers whole squares, starting at square (west, north)."""
    return from_bitmap(np.packbits(flags, axis=1), west, north)


def from_bitmap(packed: Bitmap, west: int, north: int) -> Cells:
    (column, left), (row, top) = divmod(west, CHUNK), divmod(north, CHUNK)
    height, width = packed.shape
    rows, columns = -(-(top * CELLS + height) // SIDE), -(-(left + width) // CHUNK)
    sheet = np.zeros((rows * SIDE, columns * CHUNK), np.uint8)
    sheet[top * CELLS : top * CELLS + height, left : left + width] = packed
    data = sheet.view(np.uint64).reshape(rows, SIDE, columns).transpose(0, 2, 1).tobytes()
    cells = {}
    for number in range(rows * columns):
        packed_chunk = data[number * len(_NONE) : (number + 1) * len(_NONE)]
        if packed_chunk != _NONE:
            bits = FULL if packed_chunk == _ALL else int.from_bytes(packed_chunk)
            cells[column + number % columns, row + number // columns] = bits
    return cells


def window(mask: Mask, x0: int, y0: int, x1: int, y1: int) -> Flags:
    """The cells from (x0, y0) up to but not including (x1, y1), by row and column."""
    flags = np.zeros((max(y1 - y0, 0), max(x1 - x0, 0)), bool)
    for row in range(max(y0, 0) // SIDE, -(-y1 // SIDE)):
        for column in range(max(x0, 0) // SIDE, -(-x1 // SIDE)):
            if bits := bits_at(mask, (column, row)):
                x, y = column * SIDE - x0, row * SIDE - y0
                target = flags[max(y, 0) : y + SIDE, max(x, 0) : x + SIDE]
                part = np.unpackbits(to_bitmap(bits), axis=1).view(bool)[max(-y, 0) :, max(-x, 0) :]
                target[:] = part[: target.shape[0], : target.shape[1]]
    return flags


def _centre_cells(grid: Grid, bitmap: Bitmap, west: int, north: int) -> Iterator[_Centres]:
    """The squares in groups whose centres lie alike: their rows and columns, and the two rows and
    the bits of the four cells at each centre."""
    for row, column in product((0, 1), repeat=2) if isinstance(grid, HexGrid) else [(0, 0)]:
        every = 2 if isinstance(grid, HexGrid) else 1
        x, y = (value % UNIT // CELL for value in grid.middle((west + column, north + row)))
        columns = slice(column, None, every)
        rows = [bitmap[row * CELLS + y + dy :: every * CELLS, columns] for dy in (-1, 0)]
        yield (slice(row, None, every), columns), rows, np.uint8(0b11 << CELLS - 1 - x)


def centres(grid: Grid, bitmap: Bitmap, west: int = 0, north: int = 0) -> Flags:
    """For each square, whether any of the four cells at its centre is set.

    The bitmap starts at square (west, north).
    """
    found = np.empty((len(bitmap) // CELLS, bitmap.shape[1]), bool)
    for part, (upper, lower), bits in _centre_cells(grid, bitmap, west, north):
        found[part] = (upper | lower) & bits
    return found


def set_centres(grid: Grid, bitmap: Bitmap, squares: Flags, west: int, north: int) -> None:
    for part, rows, bits in _centre_cells(grid, bitmap, west, north):
        for row in rows:
            row[squares[part]] |= bits


def squares_of(grid: Grid, mask: Mask, size: tuple[int, int]) -> Squares:
    flags = window(mask, 0, 0, size[0] * CELLS, size[1] * CELLS)
    return pack(size, centres(grid, np.packbits(flags, axis=1)))
