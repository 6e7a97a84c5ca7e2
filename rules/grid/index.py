"""Segments filed by where they lie, so that a question about one place costs little."""

from collections.abc import Iterable
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from rules.grid.geometry import UNIT, Box, Segment

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

BLOCK = 4 * UNIT
MOST_BLOCKS = 80
"""A segment whose box covers more is not filed, but offered to every question."""


def spread(counts: Ints, firsts: Ints | int = 0) -> tuple[Ints, Ints]:
    """For counts [2, 3]: the owners [0, 0, 1, 1, 1], and ranks from `firsts`: [0, 1, 0, 1, 2]."""
    owners = np.arange(len(counts)).repeat(counts)
    return owners, np.arange(len(owners)) + (firsts + counts - counts.cumsum())[owners]


def as_rows(segments: Iterable[Segment]) -> Ints:
    return np.fromiter(chain.from_iterable(segments), np.int64).reshape(-1, 4)


class _Segments(dict[int, Segment]):
    """By number. Each is made when first asked for, since most of a map's never are."""

    def __init__(self, ends: Ints) -> None:
        self._ends = ends

    def __missing__(self, number: int) -> Segment:
        segment = self[number] = tuple(self._ends[number].tolist())
        return segment


class Index:
    """Whatever lies off the board is filed with the nearest block on it."""

    def __init__(self, ends: Ints, width: int, height: int) -> None:
        """`ends` has a row for each segment."""
        self.ends, self.segments = ends, _Segments(ends)
        self.low: Ints = np.minimum(self.ends[:, :2], self.ends[:, 2:])
        self.high: Ints = np.maximum(self.ends[:, :2], self.ends[:, 2:])
        self._columns, self._rows = width * UNIT // BLOCK + 1, height * UNIT // BLOCK + 1
        limit = (self._columns - 1, self._rows - 1)
        first = np.clip(self.low // BLOCK, 0, limit)
        size = np.clip(self.high // BLOCK, 0, limit) - first + 1
        counts = size[:, 0] * size[:, 1]
        self._unfiled = np.flatnonzero(counts > MOST_BLOCKS)
        self._sprawling: list[int] = self._unfiled.tolist()
        counts[self._unfiled] = 0
        owners, ranks = spread(counts)
        down, across = np.divmod(ranks, size[owners, 0])
        blocks = (first[owners, 1] + down) * self._columns + first[owners, 0] + across
        order = blocks.argsort(kind="stable")
        self._filed = owners[order]
        every_block = np.arange(self._columns * self._rows + 1)
        self._starts: list[int] = blocks[order].searchsorted(every_block).tolist()
        self._lists: dict[int, list[int]] = {}

    def listed(self) -> list[Segment]:
        return list(zip(*self.ends.T.tolist(), strict=True))

    def _blocks(self, box: Box) -> Box:
        right, bottom = self._columns - 1, self._rows - 1
        return (
            min(max(box[0] // BLOCK, 0), right),
            min(max(box[1] // BLOCK, 0), bottom),
            min(max(box[2] // BLOCK, 0), right),
            min(max(box[3] // BLOCK, 0), bottom),
        )

    def around(self, box: Box) -> Ints:
        """The numbers of all the segments that may reach into the box, each once, in order."""
        west, north, east, south = self._blocks(box)
        if (east - west + 1, south - north + 1) == (self._columns, self._rows):
            return np.arange(len(self.ends))
        starts = self._starts
        rows = range(north * self._columns, (south + 1) * self._columns, self._columns)
        parts = [self._filed[starts[row + west] : starts[row + east + 1]] for row in rows]
        found = np.concatenate([*parts, self._unfiled])
        found.sort()
        return np.concatenate((found[:1], found[1:][found[1:] != found[:-1]]))

    def within(self, numbers: Ints, box: Box) -> Ints:
        """Those of the segments whose own box meets this one."""
        meets = (self.low[numbers] <= box[2:]) & (self.high[numbers] >= box[:2])
        inside: Ints = numbers[meets[:, 0] & meets[:, 1]]
        return inside

    def along(self, line: Segment) -> list[int]:
        """The numbers of all the segments that may touch the line, some more than once."""
        x1, y1, x2, y2 = line if line[1] <= line[3] else (*line[2:], *line[:2])
        begins, north, _, south = self._blocks((x1, y1, x2, y2))
        found = list(self._sprawling)
        for row in range(north, south + 1):
            leaves = x2 if row == south else x1 + ((row + 1) * BLOCK - y1) * (x2 - x1) // (y2 - y1)
            ends = min(max(leaves // BLOCK, 0), self._columns - 1)
            west, east = (begins, ends) if begins <= ends else (ends, begins)
            for block in range(row * self._columns + west, row * self._columns + east + 1):
                found += self._in_block(block)
            begins = ends
        return found

    def close_to(self, box: Box) -> list[int]:
        """As `within` of `around`, for a box so small that numpy would only be slower."""
        west, north, east, south = self._blocks(box)
        found = set(self._sprawling)
        for row in range(north * self._columns, (south + 1) * self._columns, self._columns):
            for block in range(row + west, row + east + 1):
                found.update(self._in_block(block))
        west, north, east, south = box
        near = []
        for number in found:
            x1, y1, x2, y2 = self.segments[number]
            if not (x1 < west > x2 or x1 > east < x2 or y1 < north > y2 or y1 > south < y2):
                near.append(number)
        return near

    def _in_block(self, block: int) -> list[int]:
        if (filed := self._lists.get(block)) is None:
            filed = self._filed[self._starts[block] : self._starts[block + 1]].tolist()
            self._lists[block] = filed
        return filed
