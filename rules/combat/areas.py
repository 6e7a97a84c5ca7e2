"""The squares of a burst, a cone or a line, and who is in them."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from rules.caching import cached
from rules.engine.conditions import can
from rules.engine.play import Play
from rules.events import Burst
from rules.grid import blocks_movement, on_board
from rules.grid.board import Board, Square
from rules.grid.grid import CELL_FEET, Corner, Footprint
from rules.grid.grids import grid_of
from rules.grid.lines import squares_in_sight
from rules.grid.squares import unpack
from rules.sight.sides import side_squares
from rules.state.creature import Creature
from rules.state.footprint import rise_to, squares
from rules.state.game import CreatureT, Game
from rules.state.order import in_initiative_order

_FEW = 100


def _around(board: Board, middle: Square, radius: int) -> Iterable[Square]:
    columns = range(max(middle[0] - radius, 0), min(middle[0] + radius + 1, board.width))
    rows = range(max(middle[1] - radius, 0), min(middle[1] + radius + 1, board.height))
    return ((x, y) for y in rows for x in columns)


def _open_from(board: Board, source: Square, among: list[Square]) -> tuple[Square, ...]:
    """Those whose line from `source` is not blocked to movement."""
    if len(among) <= _FEW:
        centre = grid_of(board.grid).centre
        start = centre(source)
        return tuple(
            at for at in among if at == source or not blocks_movement(board, start, centre(at))
        )
    solid = cached(board, "sight as movement", lambda: _blocking_sight_as_movement(board)) or board
    reached = unpack(board.size, squares_in_sight(solid, source))
    return tuple(at for at in among if at == source or reached[at[1], at[0]])


def _blocking_sight_as_movement(board: Board) -> Board | None:
    """A board on which one look settles a wide area. None if this one already serves."""
    walls = {
        id: replace(wall, kind="wall") if wall.kind == "window" else wall
        for id, wall in board.walls.items()
        if wall.kind != "curtain"
    }
    return None if walls == board.walls else replace(board, walls=walls)


def burst(board: Board, landing: Square, corner: Corner, feet: int) -> tuple[Square, ...]:
    grid, near = grid_of(board.grid), _around(board, landing, feet // CELL_FEET + 1)
    within = [at for at in near if grid.in_burst(at, landing, corner, feet)]
    return _open_from(board, landing, within)


def emanation(game: Game, own: Footprint, feet: int) -> tuple[Square, ...]:
    """The cells `own`, and all within `feet` of them that no wall shuts off."""
    board, found = game.board, set[Square]()
    for source in own:
        near = _around(board, source, feet // CELL_FEET + 1)
        within = [at for at in near if game.grid.feet(source, at) <= feet]
        found.update(_open_from(board, source, within))
    return tuple(sorted(found))


def spray(
    game: Game, user: Creature, shape: str, toward: Square, feet: int, *, narrow: bool = False
) -> tuple[Square, ...]:
    """A line or a cone, from the user's square that is nearest to `toward`."""
    board, grid, cells = game.board, game.grid, feet // CELL_FEET
    own = squares(grid, user)
    source = min(own, key=lambda square: grid.apart(square, toward))

    def is_covered(square: Square) -> bool:
        ahead = grid.in_cone(square, source, toward, narrow) and grid.feet(source, square) <= feet
        return ahead and square not in own and on_board(board, square)

    if shape == "cone":
        return _open_from(board, source, list(filter(is_covered, _around(board, source, cells))))
    end = source
    for _ in range(cells // max(grid.steps(source, toward), 1) + 1):
        end = grid.moved(end, source, toward)
    line = list(takewhile(is_covered, grid.line(source, end)))
    return tuple(takewhile(set(_open_from(board, source, line)).__contains__, line))


def caught_in(game: Game[Any, CreatureT], area: Iterable[Square]) -> list[CreatureT]:
    covered = set(area)
    touched = (
        one
        for one in game.creatures.values()
        if can(one, "take up space") and not covered.isdisjoint(squares(game.grid, one))
    )
    return in_initiative_order(game, touched)


def show_area(
    play: Play,
    actor: str,
    using: str,
    area: tuple[Square, ...],
    rule: str | None,
    shape: str = "",
    damage_type: str = "",
) -> None:
    if not play.witnessed:
        return
    board, seen = play.game.board, {}
    for side in play.sides():
        in_sight = unpack(board.size, side_squares(play.game, side))
        if part := tuple((x, y) for x, y in area if in_sight[y, x]):
            seen[side] = part
    event = Burst(
        actor=actor, using=using, squares=area, rule=rule, shape=shape, damage_type=damage_type
    )
    play.tell(event, squares_seen_by=seen)


def within_height(game: Game, caught: list[CreatureT], height: int, feet: int) -> list[CreatureT]:
    """Those that are no more than `feet` above or below where an area starts (HEIGHT-1)."""
    return [one for one in caught if rise_to(game.grid, one, height) <= feet]
