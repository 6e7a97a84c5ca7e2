"""The GM changes a scene's grid, perhaps in the middle of a game."""

from math import dist

import numpy as np
from msgspec.structs import replace

from rules.combat.places import make_room
from rules.engine.gm_command import GmCommand
from rules.engine.play import Play
from rules.events import Overruled
from rules.gm.regions import regions_on
from rules.gm.zones import regridded_zones
from rules.grid import on_board
from rules.grid.board import Board, GridKind, Point, Square
from rules.grid.building import MOST_SQUARES
from rules.grid.grids import grid_of
from rules.grid.lines import blocks_movement
from rules.grid.regridding import cell_on, regridded, stretch_between, stretched
from rules.refusal import RefusedError
from rules.sight.fog import painting
from rules.sight.fog.masks import Cells, from_flags, window
from rules.state.fog import CELLS, Mask
from rules.state.game import Game


class SetGrid(GmCommand, frozen=True, kw_only=True, tag="set_grid"):
    """Changes the shape of the cells, or whether their lines are drawn.

    With cells of another shape, creatures take the nearest, and what was explored is forgotten.
    """

    grid: GridKind | None = None
    lines: bool | None = None

    def perform(self, play: Play) -> None:
        old = play.game.board
        kind = self.grid or old.grid
        if kind not in play.system.grids:
            raise RefusedError("bad_command", play.system.why_not_on(kind))
        lines = old.grid_lines if self.lines is None else self.lines
        board = replace(regridded(old, kind), grid_lines=lines)
        if max(board.size) > MOST_SQUARES:
            message = f"That grid would need more than {MOST_SQUARES} cells along one side."
            raise RefusedError("bad_command", message)
        if stretch_between(old.grid, kind) == (1, 1):
            play.game = replace(play.game, board=board)
        elif play.game.prompt:
            raise RefusedError("bad_command", "Answer the open prompt before changing the grid.")
        else:
            play.game = _moved_onto(play.game, board)
            for creature in sorted(play.game.creatures.values(), key=lambda one: one.serial):
                make_room(play, creature.id)
        play.tell(Overruled(what="changes the grid", secret=True))


def _moved_onto(game: Game, board: Board) -> Game:
    """The creatures and the GM's own fog, each as near as can be to where it truly was."""
    old, fog = game.board, game.fog
    by = stretch_between(old.grid, board.grid)
    creatures = {
        id: replace(one, at=_cell_for(board, stretched(game.grid.centre(one.at), by)))
        for id, one in game.creatures.items()
    }
    game = replace(game, regions=regions_on(game, board), zones=regridded_zones(game, board))
    game = painting.afresh(replace(game, board=board, creatures=creatures))
    if fog.mode == "hand":
        game = painting.reveal(game, _resampled(fog.revealed, old, board, np.logical_and), {})
    if fog.covered:
        game = painting.cover(game, _resampled(fog.covered, old, board, np.logical_or))
    return game


def _cell_for(board: Board, point: Point) -> Square:
    """The nearest cell whose centre is on the same side of the walls."""
    grid, under = grid_of(board.grid), cell_on(board, point)
    near = (under, *sorted(grid.neighbours(under), key=lambda at: dist(grid.centre(at), point)))
    clear = (at for at in near if not blocks_movement(board, point, grid.centre(at)))
    return next((at for at in clear if on_board(board, at)), under)


def _resampled(mask: Mask, old: Board, new: Board, joined: np.ufunc) -> Cells:
    """`joined` makes one fog cell of the old ones at its two ends."""
    flags = window(mask, 0, 0, old.width * CELLS, old.height * CELLS)
    for axis, back in enumerate(stretch_between(new.grid, old.grid)):
        edges = np.arange(new.size[axis] * CELLS + 1) * back
        ends = np.floor(edges[:-1]), np.ceil(edges[1:]) - 1
        flags = joined(*(flags.take(end.astype(int), 1 - axis, mode="clip") for end in ends))
    return from_flags(flags, 0, 0)
