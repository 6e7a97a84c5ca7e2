"""The squares of a burst, a cone or a line, and who is in them."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Literal

from rules.conditions import can
from rules.engine.attempt import apart, centre
from rules.engine.play import Play
from rules.events import Burst
from rules.grid import blocks_movement, on_board
from rules.grid.board import Board, Square
from rules.grid.squares import unpack
from rules.knowledge.sides import side_squares
from rules.movement.legs import leg
from rules.state.creature import Creature
from rules.state.footprint import feet_across, squares
from rules.state.game import Game
from rules.state.sides import in_initiative_order

Corner = Literal["nw", "ne", "sw", "se"]


def _around(board: Board, middle: Square, radius: int) -> Iterable[Square]:
    columns = range(max(middle[0] - radius, 0), min(middle[0] + radius + 1, board.width))
    rows = range(max(middle[1] - radius, 0), min(middle[1] + radius + 1, board.height))
    return ((x, y) for y in rows for x in columns)


def _open_from(board: Board, source: Square, square: Square) -> bool:
    return square == source or not blocks_movement(board, centre(source), centre(square))


def burst(board: Board, landing: Square, corner: Corner, feet: int) -> tuple[Square, ...]:
    """SPLASH-5."""
    cx, cy = landing[0] + (corner[1] == "e"), landing[1] + (corner[0] == "s")
    return tuple(
        (x, y)
        for x, y in _around(board, landing, feet // 5 + 1)
        if 25 * ((x + 0.5 - cx) ** 2 + (y + 0.5 - cy) ** 2) <= feet**2
        and _open_from(board, landing, (x, y))
    )


def spray(game: Game, user: Creature, shape: str, toward: Square, feet: int) -> tuple[Square, ...]:
    """A line, or a cone 90° wide, from the user's square that is nearest to `toward`."""
    board, own = game.board, squares(game.options, user)
    source = min(own, key=lambda square: apart(square, toward))
    dx, dy = toward[0] - source[0], toward[1] - source[1]

    def reached(square: Square) -> bool:
        away = feet_across(game.options, square[0] - source[0], square[1] - source[1])
        return away <= feet and on_board(board, square) and _open_from(board, source, square)

    def ahead(square: Square) -> bool:
        x, y = square[0] - source[0], square[1] - source[1]
        return x * dx + y * dy >= abs(x * dy - y * dx)

    if shape == "line":
        times = feet // 5 // max(abs(dx), abs(dy), 1) + 1
        return tuple(
            takewhile(reached, leg(source, (source[0] + dx * times, source[1] + dy * times)))
        )
    near = _around(board, source, feet // 5)
    return tuple(one for one in near if one not in own and ahead(one) and reached(one))


def caught_in(game: Game, area: Iterable[Square]) -> list[Creature]:
    covered = set(area)
    touched = (
        one
        for one in game.creatures.values()
        if can(one, "take up space") and not covered.isdisjoint(squares(game.options, one))
    )
    return in_initiative_order(game, touched)


def show_area(play: Play, actor: str, using: str, area: tuple[Square, ...], rule: str) -> None:
    board, seen = play.game.board, {}
    for side in play.sides():
        in_sight = unpack((board.width, board.height), side_squares(play.game, side))
        if part := tuple((x, y) for x, y in area if in_sight[y, x]):
            seen[side] = part
    play.tell(Burst(actor=actor, using=using, squares=area, rule=rule), squares_seen_by=seen)
