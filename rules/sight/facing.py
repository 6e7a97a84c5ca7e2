"""Narrows a crowd to those that may have a line of sight to one creature, before the exact test."""

from collections.abc import Collection, Iterable
from functools import reduce
from operator import or_

from rules.grid import on_board
from rules.grid.layout import layout_of
from rules.grid.lines import squares_in_sight
from rules.grid.squares import unpack
from rules.state.creature import AnyCreature, Creature
from rules.state.footprint import squares
from rules.state.game import Game
from rules.state.height import anybody_sees_over

_FEW = 8


def facing(game: Game, creature: Creature, among: Collection[AnyCreature]) -> Iterable[AnyCreature]:
    """Those that may see the creature or be seen by it: in a crowd, one look beats many lines."""
    board, own = game.board, squares(game.grid, creature)
    doorways = layout_of(board).doorways
    if len(among) <= _FEW or anybody_sees_over(game) or any(at in doorways for at in own):
        return among
    seen = reduce(or_, (squares_in_sight(board, at) for at in own))
    flags = unpack(board.size, seen).tobytes()

    def in_view(one: Creature) -> bool:
        for at in squares(game.grid, one):
            if (
                at in doorways
                or at in own
                or (on_board(board, at) and flags[at[1] * board.width + at[0]])
            ):
                return True
        return False

    return filter(in_view, among)
