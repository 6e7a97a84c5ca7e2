"""SIGHT-2: cover, and smoke."""

from collections.abc import Iterator
from itertools import product

from rules.grid import blocks_sight, in_smoke, terrain_at
from rules.grid.board import Point, Square
from rules.grid.geometry import point_of
from rules.grid.grid import Grid
from rules.grid.things import furnishing_of
from rules.state.creature import Creature
from rules.state.footprint import squares
from rules.state.game import Game
from rules.state.height import board_at


def obscured(game: Game, creature: Creature) -> bool:
    return all(in_smoke(game.board, square) for square in squares(game.grid, creature))


def obstacles_beside(game: Game, creature: Creature) -> list[Square]:
    own = squares(game.grid, creature)
    beside = {at for square in own for at in game.grid.neighbours(square)}.difference(own)
    things = furnishing_of(game.board).cover
    return sorted(at for at in beside if at in things or terrain_at(game.board, at) == "o")


def _near_corners(grid: Grid, square: Square) -> Iterator[Point]:
    """Four fifths of the way from its centre to each corner."""
    x, y = grid.middle(square)
    return (point_of(((x + 4 * cx) // 5, (y + 4 * cy) // 5)) for cx, cy in grid.corners(square))


def has_cover(game: Game, attacker: Creature, target: Creature) -> bool:
    grid = game.grid
    own, apart, centre = squares(grid, attacker), grid.apart, grid.centre
    obstacles = [square for square in obstacles_beside(game, target) if square not in own]
    board, nearest = board_at(game, max(attacker.elevation, target.elevation)), None
    for start, end in sorted(product(own, squares(game.grid, target)), key=lambda p: apart(*p)):
        if nearest is not None and apart(start, end) > nearest:
            break
        if start == end:
            return False
        if blocks_sight(board, centre(start), centre(end)):
            continue
        nearest = apart(start, end)
        points = _near_corners(grid, end)
        if not any(grid.crosses(start, end, square) for square in obstacles) and not any(
            blocks_sight(board, centre(start), point) for point in points
        ):
            return False
    return True
