"""SIGHT-2: cover, and smoke."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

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


class Line(NamedTuple):
    """From one of an attacker's squares to one of its target's."""

    start: Square
    end: Square
    hidden: float
    """How much of `end` walls hide, from 0 to 1."""
    crosses_obstacle: bool


def lines_of_fire(game: Game, attacker: Creature, target: Creature) -> tuple[Line, ...]:
    """One for each of the nearest pairs of their squares that see each other."""
    grid = game.grid
    board = board_at(game, max(attacker.elevation, target.elevation))
    return recalled(board, _lines, grid, squares(grid, attacker), squares(grid, target))


def has_cover(game: Game, attacker: Creature, target: Creature) -> bool:
    return all(one.hidden or one.crosses_obstacle for one in lines_of_fire(game, attacker, target))


def _lines(board: Board, grid: Grid, own: Footprint, theirs: Footprint) -> tuple[Line, ...]:
    apart, centre = grid.apart, grid.centre
    obstacles = [square for square in _obstacles_beside(board, grid, theirs) if square not in own]
    lines: list[Line] = []
    for start, end in sorted(product(own, theirs), key=lambda pair: apart(*pair)):
        if start == end:
            return (Line(start, end, 0, crosses_obstacle=False),)
        if lines and apart(start, end) > apart(lines[0].start, lines[0].end):
            break
        if not blocks_sight(board, centre(start), centre(end)):
            hidden = [blocks_sight(board, centre(start), at) for at in _near_corners(grid, end)]
            crosses = any(grid.crosses(start, end, square) for square in obstacles)
            lines.append(Line(start, end, sum(hidden) / len(hidden), crosses))
    return tuple(lines)
