"""Sight from one square against its brute-force twin: `python -m benchmarks.sight`."""

import random
import statistics
import time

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


def main() -> int:
    print(
        f"{SIDE} by {SIDE} squares; the median of {EYES} eyes, {CHECKED} of them by brute force.\n"
    )
    print("| walls | index, once | sight | brute force | faster by | agrees |")
    print("| --- " * 6 + "|")
    passed = True
    for count in (100, 2000, 10_000):
        indexing, quick, slow, agrees = measure(count)
        times = f"{indexing:.0f} ms | {quick:.2f} ms | {slow:,.0f} ms | {slow / quick:,.0f} ×"
        print(f"| {count:,} | {times} | {'yes' if agrees else 'NO'} |", flush=True)
        passed &= agrees and (count < 10_000 or slow >= TARGET * quick)
    print(f"\nTarget: agrees, and {TARGET} × at 10,000 walls: {'met' if passed else 'missed'}.")
    return 0 if passed else 1


if __name__ == "__main__":
    raise SystemExit(main())
