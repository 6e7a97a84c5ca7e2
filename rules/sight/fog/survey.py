"""Given the fog cells that a side has seen, finds the parts of a chunk's walls that it knows.

Walls are cut into short pieces (`Bits`), at each column of cells and wherever two meet. A piece
is known once one of the nine cells around it has been seen, with no other wall between the two. So
a room's walls are known into its corners, and a wall that joins from behind is not known at all.
"""

from functools import cache, cached_property, partial
from itertools import product, zip_longest
from typing import NamedTuple

import numpy as np

from rules.grid.board import WallKind
from rules.grid.geometry import UNIT, Box, Segment
from rules.grid.grid import Grid
from rules.grid.hex_grid import HexGrid
from rules.grid.index import Flags, Floats, Index, Ints, as_rows, spread
from rules.grid.layout import Layout
from rules.sight.fog.masks import CELL, SIDE, Cells, Chunk, centres, everything, nine, to_bitmap
from rules.sight.fog.pieces import CRUMB, piece_of
from rules.sight.fog.probes import Probes
from rules.state.fog import CELLS, CHUNK, Piece

ABOUT = np.array([(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)])
MOST_PAIRS = 2_000_000
MOST_EDITS = 400
"""Past this many, no survey is carried over to the edited board."""


class Sighting(NamedTuple):
    walls: tuple[Piece, ...]
    doors: tuple[str, ...]


class Atlas:
    """An index of a board's doors, walls and edges of solid ground, and each chunk's `Survey`."""

    def __init__(self, layout: Layout, earlier: "Atlas | None") -> None:
        self.grid = layout.grid
        self.size, self.solid, self.doors = layout.size, layout.solid, list(layout.doors)
        segments = list(layout.doors.values())
        self.kinds: list[WallKind] = ["door"] * len(segments)
        for kind, strokes in layout.strokes.items():
            segments += strokes
            self.kinds += [kind] * len(strokes)
        self.drawn = len(segments)
        self.kinds += ["wall"] * len(layout.solid_edges)
        self.index = Index(as_rows(segments + layout.solid_edges), *layout.size)
        self.surveys: dict[Chunk, Survey] = {}
        if earlier is not None and np.array_equal(earlier.solid, self.solid):
            self.surveys = earlier._surveys_away_from(earlier._named() ^ self._named())

    def _named(self) -> set[tuple[str | None, WallKind, Segment]]:
        return set(zip_longest(self.doors, self.kinds, self.index.listed()))

    def _surveys_away_from(
        self, edited: set[tuple[str | None, WallKind, Segment]]
    ) -> dict[Chunk, "Survey"]:
        surveys = dict(self.surveys) if len(edited) <= MOST_EDITS else {}
        for _, _, (x1, y1, x2, y2) in edited if surveys else ():
            columns = _chunks_near(min(x1, x2), max(x1, x2))
            for chunk in product(columns, _chunks_near(min(y1, y2), max(y1, y2))):
                surveys.pop(chunk, None)
        return surveys


def _chunks_near(low: int, high: int) -> range:
    return range((low - UNIT) // (CHUNK * UNIT), (high + UNIT) // (CHUNK * UNIT) + 1)


def atlas_of(layout: Layout) -> Atlas:
    atlas: Atlas = layout.renewed("atlas", partial(Atlas, layout))
    return atlas


def survey_of(layout: Layout, chunk: Chunk) -> "Survey":
    atlas = atlas_of(layout)
    return atlas.surveys.get(chunk) or atlas.surveys.setdefault(chunk, Survey(atlas, chunk))


class Bits:
    """Short pieces of wall: for each, its wall, where it starts and ends, and its cell."""

    def __init__(self, owner: Ints, start: Ints, end: Ints, cell: Ints) -> None:
        self.owner, self.start, self.end = owner, start, end
        self.cell = cell
        """Rows of x and y, in cells from the board's corner."""
        self.follows: Flags = (owner[1:] == owner[:-1]) & (start[1:] == end[:-1])
        """For each but the first, whether it carries straight on from the one before."""


class Survey:
    """One chunk's walls, prepared for looking up which are known from a set of seen cells."""

    def __init__(self, atlas: Atlas, chunk: Chunk) -> None:
        # It holds nothing of the atlas, which it may outlive.
        self._grid, self._size, self._chunk = atlas.grid, atlas.size, chunk
        west, north = chunk[0] * CHUNK, chunk[1] * CHUNK
        self._rock = atlas.solid[north : north + CHUNK, west : west + CHUNK].copy()
        self._corner = np.array(chunk) * SIDE
        x, y = chunk[0] * SIDE * CELL, chunk[1] * SIDE * CELL
        # A hex juts out of its chunk, and a wall may stand before it there.
        more = (5 if isinstance(atlas.grid, HexGrid) else 2) * CELL
        box: Box = (x - more, y - more, x + SIDE * CELL + more, y + SIDE * CELL + more)
        numbers = atlas.index.within(atlas.index.around(box), box)
        listed: list[int] = numbers.tolist()
        self._ends = atlas.index.ends[numbers]
        self._pieces = list(map(piece_of, [atlas.kinds[n] for n in listed], self._ends.tolist()))
        self._lines = np.array([piece[1:] for piece in self._pieces], np.int64).reshape(-1, 5)
        self._steep = abs(self._lines[:, 0]) > abs(self._lines[:, 1])
        self._opaque = np.array([piece[0] != "window" for piece in self._pieces], bool)
        self._doors, self._drawn = numbers.searchsorted((len(atlas.doors), atlas.drawn)).tolist()
        self._everything = nine(everything(atlas.size), chunk)
        self.door_names = [atlas.doors[number] for number in listed[: self._doors]]
        self._gathered: dict[bytes, Sighting] = {}

    def sighting(self, seen: Cells) -> Sighting:
        """The pieces of wall, and the doors, that are known once these cells have been seen."""
        if not self._drawn or self._is_all_in(seen):
            return self._whole
        known = np.bitwise_or.reduce(self._witnesses.read(seen)) > 0
        if (found := self._gathered.get(key := known.tobytes())) is None:
            found = self._gather(self._bits, known)
            self._gathered = dict([*self._gathered.items(), (key, found)][-4:])
        return found

    def squares(self, seen: Cells) -> list[bool]:
        """For each of the chunk's squares, row by row, whether those cells show its terrain."""
        if self._is_all_in(seen):
            return [True] * CHUNK * CHUNK
        shown = centres(self._grid, to_bitmap(seen.get(self._chunk, 0))).ravel()
        if self._rock_faces:
            rock, faces = self._rock_faces
            shown[rock[faces.read(seen) > 0]] = True
        return list(shown.tolist())

    def _is_all_in(self, seen: Cells) -> bool:
        whole = self._everything
        return seen.get(self._chunk) == whole[4] and nine(seen, self._chunk) == whole

    @cached_property
    def _whole(self) -> Sighting:
        return self._gather(self._columns, np.ones(len(self._columns.owner), bool))

    def _gather(self, bits: Bits, known: Flags) -> Sighting:
        linked = np.zeros(len(known) + 1, bool)
        linked[1:-1] = known[1:] & known[:-1] & bits.follows
        first, last = known > linked[:-1], known > linked[1:]
        runs = bits.owner[first].tolist(), bits.start[first].tolist(), bits.end[last].tolist()
        walls, doors = [], set()
        for number, low, high in zip(*runs, strict=True):
            if number < self._doors:
                doors.add(self.door_names[number])
            else:
                kind, a, b, c, _, _ = self._pieces[number]
                walls.append((kind, a, b, c, low, high))
        # Strokes on one line never touch, so none of these needs joining to another.
        return Sighting(tuple(sorted(walls)), tuple(doors))

    @cached_property
    def _columns(self) -> Bits:
        a, b, c, start, end = self._lines[: self._drawn].T
        steep = self._steep[: self._drawn]
        limits = np.array(self._size) * CELLS
        corner, limit = self._corner[steep * 1], limits[steep * 1]
        first = np.maximum(start // CELL, corner)
        last = np.minimum(-(-end // CELL), np.minimum(corner + SIDE, limit))
        owner, column = spread(np.maximum(last - first, 0), first)
        rows = limits[1 - steep][owner]
        along, across = np.where(steep, b, a)[owner], np.where(steep, a, b)[owner]
        row = (2 * c[owner] - along * (2 * column + 1) * CELL) // (2 * across * CELL)
        # A wall along the board's very edge belongs to the cells just inside it.
        near = (row >= -1) & (row <= rows)
        row = row.clip(0, rows - 1)
        cell = np.where(steep[owner], (row, column), (column, row)).T
        keep = near & (cell // SIDE == self._chunk).all(axis=1)
        owner, column = owner[keep], column[keep]
        low, high = column * CELL, (column + 1) * CELL
        return Bits(owner, np.maximum(start[owner], low), np.minimum(end[owner], high), cell[keep])

    def _nearby(self, cells: Ints) -> tuple[Ints, Ints]:
        """Pairs of a cell and an opaque barrier that may come within a cell of it."""
        opaque = np.flatnonzero(self._opaque)
        ends = self._ends[opaque]
        low = np.minimum(ends[:, :2], ends[:, 2:]) // CELL - 1
        high = np.maximum(ends[:, :2], ends[:, 2:]) // CELL + 1
        found = [np.empty((2, 0), np.int64)]
        step = MOST_PAIRS // (len(opaque) + 1) + 1
        for first in range(0, len(cells), step):
            x, y = cells[first : first + step].T[:, :, None]
            inside = (low[:, 0] <= x) & (x <= high[:, 0]) & (low[:, 1] <= y) & (y <= high[:, 1])
            cell, other = inside.nonzero()
            a, b, c = self._lines[opaque[other], :3].T
            off = a * (x[cell, 0] + 0.5) * CELL + b * (y[cell, 0] + 0.5) * CELL - c
            close = abs(off) <= 1.5 * CELL * (abs(a) + abs(b))
            found.append(np.array((cell[close] + first, opaque[other[close]])))
        cell, other = np.concatenate(found, axis=1)
        return cell, other

    def _others_near(self, bits: Bits) -> tuple[Ints, Ints]:
        bit, other = self._nearby(bits.cell)
        apart = (self._lines[bits.owner[bit], :3] != self._lines[other, :3]).any(axis=1)
        return bit[apart], other[apart]

    @cached_property
    def _bits(self) -> Bits:
        columns = self._columns
        column, other = self._others_near(columns)
        owner = columns.owner[column]
        a, b, c = self._lines[owner, :3].T.astype(float)
        p, q, r, start, end = self._lines[other].T.astype(float)
        with np.errstate(divide="ignore", invalid="ignore"):
            x, y = (c * q - r * b) / (a * q - p * b), (a * r - p * c) / (a * q - p * b)
        cut, theirs = (
            np.rint(np.where(self._steep[owner], y, x)),
            np.where(self._steep[other], y, x),
        )
        meet = (start - CRUMB <= theirs) & (theirs <= end + CRUMB)
        meet &= (columns.start[column] < cut) & (cut < columns.end[column])
        each = np.arange(len(columns.owner))
        places = np.concatenate((columns.start, columns.end, cut[meet].astype(np.int64)))
        column, places = np.divmod(
            np.unique((np.concatenate((each, each, column[meet])) << 32) + places), 1 << 32
        )
        inner = column[1:] == column[:-1]
        column = column[1:][inner]
        start, end = places[:-1][inner], places[1:][inner]
        return Bits(columns.owner[column], start, end, columns.cell[column])

    def _points(self, owner: Ints, at: Floats | Ints) -> Floats:
        a, b, c = self._lines[owner, :3].T
        steep = self._steep[owner]
        value = (c - np.where(steep, b, a) * at) / np.where(steep, a, b)
        return np.where(steep, (value, at), (at, value)).T

    @cached_property
    def _witnesses(self) -> Probes:
        """For each piece of wall, the nine cells around it from which it could be seen."""
        bits = self._bits
        cells = bits.cell[:, None] + ABOUT
        middles = self._points(bits.owner, (bits.start + bits.end) / 2)
        bit, other = self._others_near(bits)
        pair, witness = _between(self._ends[other, None], cells[bit], middles[bit, None]).nonzero()
        blocked = np.zeros((len(ABOUT), len(cells)), bool)
        blocked[witness, bit[pair]] = True
        return Probes(self._chunk, cells.swapaxes(0, 1).copy(), blocked)

    @cached_property
    def _rock_faces(self) -> tuple[Ints, Probes] | None:
        """Solid squares, each with a cell that faces it with no wall between."""
        solid = np.argwhere(self._rock)[:, ::-1]
        if not len(solid):
            return None
        rims = [_rim(self._grid, column % 2, row % 2) for column, row in solid.tolist()]
        corners = (solid * CELLS + self._corner)[:, None]
        inner, outer = ((corners + cells).reshape(-1, 2) for cells in np.array(rims).swapaxes(0, 1))
        blocked = np.zeros(len(outer), bool)
        if self._drawn:
            face, other = self._nearby(inner)
            face, other = face[other < self._drawn], other[other < self._drawn]
            walled = _between(self._ends[other], outer[face], (inner[face] + 0.5) * CELL)
            blocked[face[walled]] = True
        squares = (solid[:, 1] * CHUNK + solid[:, 0]).repeat(len(rims[0][0]))
        return squares, Probes(self._chunk, outer, blocked)


@cache
def _rim(grid: Grid, x: int, y: int) -> tuple[Ints, Ints]:
    """Fog cells just inside the edges of the cell at (x, y), and those that face them from outside.

    They count from the corner of its unit square.
    """
    corners = np.array(grid.corners((x, y))) - (x * UNIT, y * UNIT)
    runs = np.roll(corners, -1, axis=0) - corners
    outward = runs[:, ::-1] * (1, -1) / np.hypot(*runs.T)[:, None] * 0.75 * CELL
    along = corners + runs * ((np.arange(CELLS) + 0.5) / CELLS)[:, None, None]
    inner, outer = ((along + way * outward).reshape(-1, 2) // CELL for way in (-1, 1))
    return inner.astype(np.int64), outer.astype(np.int64)


def _between(barriers: Ints, cells: Ints, points: Floats) -> Flags:
    """Whether each barrier touches the line from the centre of a cell to a point."""
    start, end, eye = barriers[..., :2], barriers[..., 2:], (cells + 0.5) * CELL
    run, link = end - start, points - eye
    apart = _cross(run, eye - start) * _cross(run, points - start) <= 0
    return apart & (_cross(link, start - eye) * _cross(link, end - eye) <= 0)


def _cross(one: Floats | Ints, other: Floats | Ints) -> Floats:
    return np.subtract(one[..., 0] * other[..., 1], one[..., 1] * other[..., 0], dtype=float)
