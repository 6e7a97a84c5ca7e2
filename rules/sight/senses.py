"""Finding a creature that ordinary sight misses: by a keener sense, by sound, or by its tread."""

from collections.abc import Iterable

from rules.caching import recalled
from rules.grid.board import Board
from rules.grid.grid import CELL_FEET, Footprint, Grid
from rules.grid.lines import blocks_sight
from rules.sight.seeing import sees
from rules.state.creature import Creature
from rules.state.footprint import LONGEST_SIDE, distance, squares
from rules.state.game import Game
from rules.state.height import board_at


def has_clear_line(game: Game, one: Creature, other: Creature) -> bool:
    """Whether no wall parts them, whatever the light."""
    board, grid = board_at(game, max(one.elevation, other.elevation)), game.grid
    return recalled(board, _any_line, grid, squares(grid, one), squares(grid, other))


def _any_line(board: Board, grid: Grid, these: Footprint, those: Footprint) -> bool:
    return any(
        own == theirs or not blocks_sight(board, grid.centre(own), grid.centre(theirs))
        for own in these
        for theirs in those
    )


def locates(game: Game, eye: Creature, other: Creature) -> bool:
    """Whether `eye` can tell where the other is, by one of its `senses`."""
    senses = eye.senses
    if senses is None or (away := distance(game.grid, eye, other)) > senses.farthest:
        return False
    if away <= senses.tremorsense and not (eye.altitude or other.altitude):
        return True
    is_heard = away <= senses.hearing and not other.conditions & {"stealth", "dead"}
    return (is_heard and has_clear_line(game, eye, other)) or sees(game, eye, other)


def any_locates(game: Game, eyes: Iterable[Creature], other: Creature) -> bool:
    x, y = other.at
    for eye in eyes:
        if (senses := eye.senses) is None:
            return False
        cells = senses.farthest // CELL_FEET + LONGEST_SIDE // 2
        if (
            abs(eye.at[0] - x) <= cells
            and abs(eye.at[1] - y) <= cells
            and locates(game, eye, other)
        ):
            return True
    return False
