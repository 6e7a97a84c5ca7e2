"""Remembered stretches of wall, cut by the fog's columns and put together again."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from rules.grid.board import Wall, WallKind
from rules.grid.geometry import HALF, UNIT, Segment, Spot, point_of, side_of
from rules.grid.strokes import Line, line_of
from rules.sight.fog.masks import CELL
from rules.state.fog import CELLS, Piece

CRUMB = 2
"""In units. A piece or a gap no longer than this comes of rounding, and is not shown."""


def is_steep(line: Line) -> bool:
    return abs(line[0]) > abs(line[1])


def piece_of(wall_kind: WallKind, segment: Segment) -> Piece:
    line = line_of(segment)
    one, other = segment[is_steep(line) :: 2]
    return wall_kind, *line, min(one, other), max(one, other)


def joined(pieces: Iterable[Piece], gap: int = 0) -> tuple[Piece, ...]:
    result: list[Piece] = []
    for piece in sorted(pieces):
        if result and piece[4] <= (last := result[-1])[5] + gap and piece[:4] == last[:4]:
            result[-1] = (*last[:5], max(last[5], piece[5]))
        else:
            result.append(piece)
    return tuple(result)


def columns(piece: Piece, size: tuple[int, int]) -> Iterator[tuple[Piece, tuple[int, int]]]:
    """The piece in parts one cell long, each with its cell, as `Survey` cuts a wall."""
    kind, a, b, c, start, end = piece
    steep = is_steep((a, b, c))
    along, across = (b, a) if steep else (a, b)
    last = size[not steep] * CELLS - 1
    for column in range(start // CELL, -(-end // CELL)):
        row = min(max((2 * c - along * (2 * column + 1) * CELL) // (2 * across * CELL), 0), last)
        part = (kind, a, b, c, max(start, column * CELL), min(end, (column + 1) * CELL))
        yield part, ((row, column) if steep else (column, row))


@lru_cache(65536)
def wall_of(piece: Piece) -> Wall:
    """Its ends are rounded so that no square's centre changes sides, and no step with it."""
    kind, a, b, c, start, end = piece
    steep = is_steep((a, b, c))
    along, across = (b, a) if steep else (a, b)

    def ends(at: int) -> list[Spot]:
        low, rest = divmod(c - along * at, across)
        nearest_first = (low, low + 1) if 2 * abs(rest) <= abs(across) else (low + 1, low)
        return [(at, value) for value in nearest_first[: 2 if rest else 1]]

    choices = [(*one, *other) for one, other in product(ends(start), ends(end))]
    if len(choices) > 1:
        close = []
        for at in range(start + (HALF - start) % UNIT, end + 1, UNIT):
            centre = (c - along * at) // across // UNIT * UNIT + HALF
            close.append(((at, centre), (along * at + across * centre - c) * across))
        choices.sort(
            key=lambda run: sum(side_of(run, at) * side <= 0 for at, side in close if side)
        )
    one, other = sorted(at[::-1] if steep else at for at in (choices[0][:2], choices[0][2:]))
    name = f"{kind} {one[0]},{one[1]} {other[0]},{other[1]}"
    return Wall(point_of((one[0], one[1])), point_of((other[0], other[1])), kind, name)
