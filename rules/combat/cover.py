"""SIGHT-2: cover, and smoke."""

from collections.abc import Iterator
from itertools import product

from rules.caching import recalled
from rules.grid import blocks_sight, in_smoke, terrain_at
from rules.grid.board import Board, Point, Square
from rules.grid.geometry import point_of
from rules.grid.grid import Footprint, Grid
from rules.grid.things import furnishing_of
from rules.state.creature import Creature
from rules.state.footprint import squares
from rules.state.game import Game
from rules.state.height import board_at


def obscured(game: Game, creature: Creature) -> bool:
    return all(in_smoke(game.board, square) for square in squares(game.grid, creature))


def obstacles_beside(game: Game, creature: Creature) -> tuple[Square, ...]:
    return recalled(game.board, _obstacles_beside, game.grid, squares(game.grid, creature))


def _obstacles_beside(board: Board, grid: Grid, own: Footprint) -> tuple[Square, ...]:
    beside = {at for square in own for at in grid.neighbours(square)}.difference(own)
    things = furnishing_of(board).cover
    return tuple(sorted(at for at in beside if at in things or terrain_at(board, at) == "o"))


def _near_corners(grid: Grid, square: Square) -> Iterator[Point]:
    """Four fifths of the way from its centre to each corner."""
    x, y = grid.middle(square)
    return (point_of(((x + 4 * cx) // 5, (y + 4 * cy) // 5)) for cx, cy in grid.corners(square))


def has_cover(game: Game, attacker: Creature, target: Creature) -> bool:
    grid = game.grid
    board = board_at(game, max(attacker.elevation, target.elevation))
    return recalled(board, _is_covered, grid, squares(grid, attacker), squares(grid, target))


def _is_covered(board: Board, grid: Grid, own: Footprint, theirs: Footprint) -> bool:
    apart, centre, nearest = grid.apart, grid.centre, None
    obstacles = [square for square in _obstacles_beside(board, grid, theirs) if square not in own]
    for start, end in sorted(product(own, theirs), key=lambda pair: apart(*pair)):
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
