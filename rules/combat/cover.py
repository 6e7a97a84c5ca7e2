"""SIGHT-2: cover, and smoke."""

from itertools import product

from rules.grid import blocks_sight, in_smoke, terrain_at
from rules.grid.board import Square
from rules.grid.geometry import apart, centre
from rules.state.creature import Creature
from rules.state.footprint import box, squares
from rules.state.game import Game

_CORNERS = tuple(product((0.1, 0.9), repeat=2))


def obscured(game: Game, creature: Creature) -> bool:
    return all(in_smoke(game.board, square) for square in squares(game.options, creature))


def obstacles_beside(game: Game, creature: Creature) -> list[Square]:
    x0, y0, x1, y1 = box(game.options, creature)
    return [
        (x, y)
        for x, y in product(range(x0 - 1, x1 + 2), range(y0 - 1, y1 + 2))
        if not (x0 <= x <= x1 and y0 <= y <= y1) and terrain_at(game.board, (x, y)) == "o"
    ]


def has_cover(game: Game, attacker: Creature, target: Creature) -> bool:
    own = squares(game.options, attacker)
    obstacles = [square for square in obstacles_beside(game, target) if square not in own]
    nearest = None
    for start, end in sorted(product(own, squares(game.options, target)), key=lambda p: apart(*p)):
        if nearest is not None and apart(start, end) > nearest:
            break
        if start == end:
            return False
        if blocks_sight(game.board, centre(start), centre(end)):
            continue
        nearest = apart(start, end)
        points = ((end[0] + dx, end[1] + dy) for dx, dy in _CORNERS)
        if not any(_crosses(start, end, square) for square in obstacles) and not any(
            blocks_sight(game.board, centre(start), point) for point in points
        ):
            return False
    return True


def _crosses(start: Square, end: Square, square: Square) -> bool:
    """Whether the line between two centres passes through the inside of a square."""
    if not all(min(a, b) <= at <= max(a, b) for a, b, at in zip(start, end, square, strict=True)):
        return False
    dx, dy = end[0] - start[0], end[1] - start[1]
    off_line = dx * (square[1] - start[1]) - dy * (square[0] - start[0])
    return 2 * abs(off_line) < abs(dx) + abs(dy)
