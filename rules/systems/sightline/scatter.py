"""Where a thrown weapon lands when it misses."""

from bisect import bisect_left
from typing import Literal

from rules.dice import roll_expression
from rules.events import Scattered
from rules.grid import blocks_step, terrain_at
from rules.grid.board import Board, Square
from rules.grid.grid import CELL_FEET
from rules.grid.legs import COMPASS
from rules.systems.sightline.options import DIRECTIONS
from rules.systems.sightline.state import Game, Play

ZONES: tuple[Literal["yellow", "orange", "red"], ...] = ("yellow", "orange", "red")


def scatter(play: Play, actor: str, aimed: Square, total: int) -> Square:
    options = play.game.options
    column = sum(total < lowest for lowest in options.scatter_totals)
    far = roll_expression("d20", play.dice)
    zone = bisect_left((options.scatter_yellow[column], options.scatter_orange[column]), far.total)
    way = roll_expression("d100", play.dice)
    direction = bisect_left(options.scatter_directions, way.total)
    play.tell(
        Scattered(
            actor=actor,
            zone=ZONES[zone],
            direction=DIRECTIONS[direction],
            distance_roll=far,
            direction_roll=way,
            rule="SPLASH-3",
        )
    )
    return _skid(play.game.board, aimed, COMPASS[direction], options.scatter_feet[zone])


def scatter_zones(game: Game, aimed: Square) -> dict[str, tuple[Square, ...]]:
    return {
        zone: tuple(sorted({_skid(game.board, aimed, way, feet) for way in COMPASS}))
        for zone, feet in zip(ZONES, game.options.scatter_feet, strict=True)
    }


def _skid(board: Board, at: Square, way: Square, feet: int) -> Square:
    for _ in range(feet // CELL_FEET):
        ahead = at[0] + way[0], at[1] + way[1]
        if terrain_at(board, ahead) == "#" or blocks_step(board, at, ahead):
            break
        at = ahead
    return at
