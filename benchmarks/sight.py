"""Sight from one square against its brute-force twin: `python -m benchmarks.sight`."""

import random
import statistics
import time
from collections.abc import Iterator

from benchmarks.report import Row, report
from rules.grid import make_board, visible_squares
from rules.grid.board import Board, Square, Wall
from rules.grid.layout import layout_of
from tests.sight import brute

SIDE = 100
EYES = 200
CHECKED = 3
TARGET = 100


def scattered(count: int) -> Board:
    """Short walls at any angle, crossing one another, with none on a grid line."""
    chance, walls = random.Random(count), []
    for _ in range(count):
        x, y = chance.uniform(0, SIDE), chance.uniform(0, SIDE)
        walls.append(Wall((x, y), (x + chance.uniform(-1, 1), y + chance.uniform(-1, 1))))
    return make_board((SIDE, SIDE), walls)


def measure(count: int) -> tuple[float, float, float, bool]:
    """Milliseconds to index the board, for an eye that is new to it, and for brute force."""
    board, chance = scattered(count), random.Random(0)
    eyes: list[Square] = [divmod(number, SIDE) for number in chance.sample(range(SIDE**2), EYES)]
    began = time.process_time()
    assert layout_of(board).occluders
    indexing = time.process_time() - began
    quick, slow, agrees = [], [], True
    for number, eye in enumerate(eyes):
        began = time.process_time()
        seen = visible_squares(board, eye)
        quick.append(time.process_time() - began)
        if number < CHECKED:
            began = time.process_time()
            agrees &= brute.visible_squares(board, eye) == seen
            slow.append(time.process_time() - began)
    return indexing * 1000, statistics.median(quick) * 1000, statistics.median(slow) * 1000, agrees


def rows() -> Iterator[Row]:
    for count in (100, 2000, 10_000):
        indexing, quick, slow, agrees = measure(count)
        walls = f"{count:,} walls"
        yield Row(f"{walls}: the index, once", f"{indexing:.0f} ms")
        yield Row(f"{walls}: agrees with brute force", "yes" if agrees else "no", "yes", agrees)
        figure = f"{quick:.2f} ms, {slow / quick:,.0f} × faster than brute force"
        target = (f"{TARGET} ×", slow >= TARGET * quick) if count == 10_000 else ()
        yield Row(f"{walls}: one viewpoint", figure, *target)


def main() -> int:
    print(f"{SIDE} by {SIDE} squares; the median of {EYES} eyes, {CHECKED} by brute force.\n")
    return report(rows())


if __name__ == "__main__":
    raise SystemExit(main())
