"""How high the ground is in a game, and which walls stand in the way at a height."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.caching import cached
from rules.grid.board import Board, Square
from rules.grid.heights import LOW_WALL_FEET, from_above, has_low_walls, heights_of
from rules.grid.terrain import terrain_at
from rules.refusal import RefusedError
from rules.state.creature import AnyCreature, Creature
from rules.state.footprint import squares
from rules.state.game import Game
from rules.state.options import BaseOptions

Altitude = Annotated[int, Meta(ge=0, le=500, multiple_of=5)]


def check_height_counts(options: BaseOptions) -> None:
    if not options.height:
        raise RefusedError("bad_command", "This campaign does not use height.", "HEIGHT-1")


def is_flat(game: Game) -> bool:
    board = game.board
    if not game.options.height:
        return True
    return not board.heights and not cached(board, "chasms", lambda: "_" in "".join(board.terrain))


def height_at(game: Game, square: Square) -> int:
    if not game.options.height:
        return 0
    painted = heights_of(game.board).get(square, 0)
    return painted or -game.options.chasm_feet * (terrain_at(game.board, square) == "_")


def ground_under(game: Game, creature: Creature, at: Square | None = None) -> int:
    """The highest of its squares, where it stands or else at `at`."""
    if is_flat(game):
        return 0
    return max(height_at(game, square) for square in squares(game.grid, creature, at))


def board_at(game: Game, elevation: int) -> Board:
    """The board as it blocks the sight and the steps of whoever is that high."""
    return from_above(game.board) if elevation >= LOW_WALL_FEET else game.board


def anybody_sees_over(game: Game) -> bool:
    """Whether sight is not the same for everybody who stands in one place."""
    return has_low_walls(game.board) and cached(
        game, "high", lambda: any(one.elevation >= LOW_WALL_FEET for one in game.creatures.values())
    )


def placed_at(
    game: Game, creature: AnyCreature, at: Square, height: int | None = None
) -> AnyCreature:
    """The creature at `at`: at `height`, or on the ground where that is higher.

    With no `height`, one that is in the air keeps its own, and any other is on the ground.
    """
    ground = ground_under(game, creature, at)
    height = creature.elevation if height is None and creature.altitude else height
    altitude = max(height - ground, 0) if height is not None and game.options.height else 0
    return replace(creature, at=at, ground=ground, altitude=altitude)
