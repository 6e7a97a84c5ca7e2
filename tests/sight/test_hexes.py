"""Hexes against brute force, worked in the true plane and sharing no code with the real ones."""

from itertools import pairwise, product
from math import dist, sqrt
from random import Random

import pytest
from msgspec.structs import replace

from rules.grid import make_board, visible_squares
from rules.grid.board import Wall
from rules.grid.grids import grid_of
from tests.sight.brute import shared, units

kinds = pytest.mark.parametrize("kind", ["hex-rows", "hex-columns"])
CELLS = list(product(range(9), range(8)))


def flipped(kind, pair):
    return pair if kind == "hex-rows" else pair[::-1]


def true_centre(kind, cell):
    """Odd rows lie half a cell east, or odd columns half a cell south."""
    along, row = flipped(kind, cell)
    return flipped(kind, (along + row % 2 / 2, row * sqrt(3) / 2))


def touching(kind, one, other):
    return dist(true_centre(kind, one), true_centre(kind, other)) == pytest.approx(1)


def walked_from(kind, start):
    wide = list(product(range(-3, 12), repeat=2))
    steps, ring = {start: 0}, {start}
    while ring:
        near = {(x + dx, y + dy) for x, y in ring for dx, dy in product((-1, 0, 1), repeat=2)}
        count = steps[next(iter(ring))] + 1
        ring = {
            at
            for at in near.intersection(wide) - steps.keys()
            if any(touching(kind, at, r) for r in ring)
        }
        steps |= dict.fromkeys(ring, count)
    return steps


@kinds
@pytest.mark.parametrize("start", [(0, 0), (3, 4), (4, 3), (5, 5)])
def test_distance_is_the_shortest_walk_and_a_line_takes_it(kind, start):
    grid, walked = grid_of(kind), walked_from(kind, start)
    assert {at: grid.feet(start, at) for at in CELLS} == {at: 5 * walked[at] for at in CELLS}
    assert set(grid.neighbours(start)) == {at for at, steps in walked.items() if steps == 1}
    for end in CELLS:
        line = [start, *grid.line(start, end)]
        assert (line[-1], len(line) - 1) == (end, walked[end])
        assert all(touching(kind, *step) for step in pairwise(line))


@kinds
@pytest.mark.parametrize(
    ("size", "count"), [("large", 3), ("huge", 7), ("gargantuan", 12), ("colossal", 19)]
)
def test_a_footprint_keeps_its_shape_wherever_it_stands(kind, size, count):
    def shape(at):
        cells = grid_of(kind).footprint(size, False, at)
        assert (cells[0], len(set(cells))) == (at, count)
        return [round(dist(true_centre(kind, at), true_centre(kind, one)), 6) for one in cells]

    assert shape((4, 4)) == shape((5, 4)) == shape((4, 5)) == shape((5, 5))


def in_units(kind, cell):
    along, row = flipped(kind, cell)
    return flipped(kind, (along * 1000 + 250 + row % 2 * 500, row * 1000 + 500))


def outline(kind, cell):
    x, y = in_units(kind, cell)
    around = [(0, -667), (500, -333), (500, 333), (0, 667), (-500, 333), (-500, -333), (0, -667)]
    return list(pairwise((x + dx, y + dy) for dx, dy in (flipped(kind, at) for at in around)))


@kinds
@pytest.mark.parametrize("seed", range(6))
def test_sight_is_a_clear_line_between_centres(kind, seed):
    random = Random(seed)
    rows = ["".join(random.choices(".#", [9, 1], k=9)) for _ in range(8)]
    points = [(random.randrange(37) / 4, random.randrange(33) / 4) for _ in range(8)]
    walls = [Wall(a, b) for a, b in zip(points[::2], points[1::2], strict=True)]
    board = replace(make_board(rows, walls), grid=kind)
    barriers = [(units(wall.start), units(wall.end)) for wall in board.walls.values()]
    barriers += [edge for x, y in CELLS if rows[y][x] == "#" for edge in outline(kind, (x, y))]
    for eye in random.sample([(x, y) for x, y in CELLS if rows[y][x] == "."], 6):
        lines = {at: (in_units(kind, eye), in_units(kind, at)) for at in CELLS if at != eye}
        clear = {at for at, line in lines.items() if not any(shared(line, b) for b in barriers)}
        assert visible_squares(board, eye) == clear | {eye}
