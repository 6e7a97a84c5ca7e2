"""Straight lines across the grid, and the turns between them."""

from functools import lru_cache
from math import atan2, pi

from rules.grid.board import Square

COMPASS: tuple[Square, ...] = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""From north, clockwise."""


def heading(start: Square, end: Square) -> Square:
    return end[0] - start[0], end[1] - start[1]


def steps_between(start: Square, end: Square) -> int:
    return max(abs(end[0] - start[0]), abs(end[1] - start[1]))


def is_diagonal(start: Square, end: Square) -> bool:
    return start[0] != end[0] and start[1] != end[1]


@lru_cache(maxsize=4096)
def offsets(dx: int, dy: int) -> tuple[Square, ...]:
    """CHARGE-3: the squares of a leg from (0, 0), rounded with halves toward the start."""
    steps = max(abs(dx), abs(dy))

    def along(index: int, length: int) -> int:
        rounded = (2 * index * abs(length) + steps - 1) // (2 * steps)
        return rounded if length > 0 else -rounded

    return tuple((along(index, dx), along(index, dy)) for index in range(1, steps + 1))


def leg(start: Square, end: Square) -> list[Square]:
    return [(start[0] + dx, start[1] + dy) for dx, dy in offsets(*heading(start, end))]


@lru_cache(maxsize=1 << 15)
def turn_between(before: Square, after: Square) -> int:
    """CHARGE-5: the angle between two headings in steps of 45°; any change is at least one."""
    cross = before[0] * after[1] - before[1] * after[0]
    dot = before[0] * after[0] + before[1] * after[1]
    return 0 if cross == 0 and dot > 0 else max(round(atan2(abs(cross), dot) * 4 / pi), 1)


def nearest_direction(dx: float, dy: float) -> Square:
    return COMPASS[round(atan2(dx, -dy) * 4 / pi) % 8]
