"""The GM's own fog, as it bears on who sees which squares."""

from rules.caching import cached
from rules.grid.squares import Squares
from rules.sight.fog.masks import squares_of
from rules.state.game import Game
from rules.state.sides import PARTY


def is_played(game: Game, side: str) -> bool:
    def find() -> bool:
        return any(one.owner is not None for one in game.creatures.values() if one.side == side)

    return side == PARTY or cached(game, ("played", side), find)


def is_veiled(game: Game) -> bool:
    return game.fog.mode == "hand" or bool(game.fog.covered)


def unveiled(game: Game) -> Squares:
    """The squares that the GM is not keeping back by hand."""
    fog, size = game.fog, game.board.size

    def find() -> Squares:
        shown = (
            squares_of(game.grid, fog.revealed, size)
            if fog.mode == "hand"
            else (1 << size[0] * size[1]) - 1
        )
        return shown & ~squares_of(game.grid, fog.covered, size) if fog.covered else shown

    return cached(fog, ("unveiled", size, game.board.grid), find)


def is_veiled_from(game: Game, side: str) -> bool:
    """Hand fog keeps things from players. It does not blind the GM's monsters who stand in it."""
    return is_veiled(game) and is_played(game, side)
