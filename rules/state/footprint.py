"""The space that a creature takes, and distances between spaces."""

from typing import get_args

from rules.grid.board import Square
from rules.state.creature import Creature
from rules.state.options import BaseOptions
from rules.state.sheet import Size

Block = tuple[int, int, int, int]
"""The first and last column and row of a block of squares: x0, y0, x1, y1."""

RANK: dict[str, int] = {size: rank for rank, size in enumerate(get_args(Size))}
EIGHTHS = {"fine": 1, "diminutive": 2, "tiny": 4}
"""SIZE-3: the share of a square that each of the smallest sizes takes."""
LONGEST_SIDE = 8
"""In squares, of any footprint."""
TOUCH = 5
"""In feet: how far a hand reaches."""
_SPANS = {
    "listed": {"large": (2, 2), "huge": (2, 4), "gargantuan": (4, 4), "colossal": (4, 8)},
    "square": {"large": (2, 2), "huge": (3, 3), "gargantuan": (4, 4), "colossal": (6, 6)},
}
ONE_SQUARE = frozenset(RANK.keys() - _SPANS["listed"].keys())


def span(options: BaseOptions, creature: Creature) -> tuple[int, int]:
    width, height = _SPANS[options.footprints].get(creature.sheet.size, (1, 1))
    return (height, width) if creature.turned else (width, height)


def box(options: BaseOptions, creature: Creature, at: Square | None = None) -> Block:
    x, y = at or creature.at
    width, height = span(options, creature)
    return x, y, x + width - 1, y + height - 1


def squares(
    options: BaseOptions, creature: Creature, at: Square | None = None
) -> tuple[Square, ...]:
    """Its squares, row by row, where it stands or else at `at`."""
    if creature.sheet.size in ONE_SQUARE:
        return (at or creature.at,)
    x0, y0, x1, y1 = box(options, creature, at)
    return tuple((x, y) for y in range(y0, y1 + 1) for x in range(x0, x1 + 1))


def feet_across(options: BaseOptions, dx: int, dy: int) -> int:
    """GRID-2."""
    dx, dy = abs(dx), abs(dy)
    extra = min(dx, dy) // 2 if options.diagonals == "alternating" else 0
    return 5 * (max(dx, dy) + extra)


def feet_between(options: BaseOptions, a: Block, b: Block) -> int:
    dx = max(a[0] - b[2], b[0] - a[2], 0)
    dy = max(a[1] - b[3], b[1] - a[3], 0)
    return feet_across(options, dx, dy)


def distance(options: BaseOptions, one: Creature, other: Creature) -> int:
    return feet_between(options, box(options, one), box(options, other))


def distance_to(options: BaseOptions, creature: Creature, square: Square) -> int:
    return feet_between(options, box(options, creature), (*square, *square))
