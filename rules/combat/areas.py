"""The squares of a burst, a cone or a line, and who is in them."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any, Literal

from msgspec.structs import replace

from rules.caching import cached
from rules.engine.conditions import can
from rules.engine.play import Play
from rules.events import Burst
from rules.grid import blocks_movement, on_board
from rules.grid.board import Board, Square
from rules.grid.geometry import apart, centre
from rules.grid.legs import heading, leg
from rules.grid.lines import squares_in_sight
from rules.grid.squares import unpack
from rules.sight.sides import side_squares
from rules.state.creature import Creature
from rules.state.footprint import feet_across, squares
from rules.state.game import CreatureT, Game
from rules.state.order import in_initiative_order

Corner = Literal["nw", "ne", "sw", "se"]
_FEW = 100


def _around(board: Board, middle: Square, radius: int) -> Iterable[Square]:
    columns = range(max(middle[0] - radius, 0), min(middle[0] + radius + 1, board.width))
    rows = range(max(middle[1] - radius, 0), min(middle[1] + radius + 1, board.height))
    return ((x, y) for y in rows for x in columns)


def _open_from(board: Board, source: Square, among: list[Square]) -> tuple[Square, ...]:
    """Those whose line from `source` is not blocked to movement."""
    if len(among) <= _FEW:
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
    """SPLASH-5."""
    cx, cy = landing[0] + (corner[1] == "e"), landing[1] + (corner[0] == "s")
    near = _around(board, landing, feet // 5 + 1)
    within = [
        (x, y) for x, y in near if 25 * ((x + 0.5 - cx) ** 2 + (y + 0.5 - cy) ** 2) <= feet**2
    ]
    return _open_from(board, landing, within)


def spray(game: Game, user: Creature, shape: str, toward: Square, feet: int) -> tuple[Square, ...]:
    """A line, or a cone 90° wide, from the user's square that is nearest to `toward`."""
    board, own = game.board, squares(game.options, user)
    source = min(own, key=lambda square: apart(square, toward))
    dx, dy = heading(source, toward)

    def is_covered(square: Square) -> bool:
        x, y = heading(source, square)
        ahead = x * dx + y * dy >= abs(x * dy - y * dx) and feet_across(game.options, x, y) <= feet
        return ahead and square not in own and on_board(board, square)

    if shape == "cone":
        return _open_from(
            board, source, list(filter(is_covered, _around(board, source, feet // 5)))
        )
    times = feet // 5 // max(abs(dx), abs(dy), 1) + 1
    line = list(
        takewhile(is_covered, leg(source, (source[0] + dx * times, source[1] + dy * times)))
    )
    return tuple(takewhile(set(_open_from(board, source, line)).__contains__, line))


def caught_in(game: Game[Any, CreatureT], area: Iterable[Square]) -> list[CreatureT]:
    covered = set(area)
    touched = (
        one
        for one in game.creatures.values()
        if can(one, "take up space") and not covered.isdisjoint(squares(game.options, one))
    )
    return in_initiative_order(game, touched)


def show_area(
    play: Play, actor: str, using: str, area: tuple[Square, ...], rule: str | None
) -> None:
    board, seen = play.game.board, {}
    for side in play.sides():
        in_sight = unpack(board.size, side_squares(play.game, side))
        if part := tuple((x, y) for x, y in area if in_sight[y, x]):
            seen[side] = part
    play.tell(Burst(actor=actor, using=using, squares=area, rule=rule), squares_seen_by=seen)
