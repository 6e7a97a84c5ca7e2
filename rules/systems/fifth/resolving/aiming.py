"""Where a feature reaches: its area, and the creatures that it befalls."""

import re

from msgspec.structs import replace

from rules.combat.areas import burst, caught_in, emanation, spray, within_height
from rules.grid import blocks_step, on_board
from rules.grid.board import Square
from rules.grid.grid import CELL_FEET
from rules.state.footprint import squares
from rules.state.height import height_at
from rules.systems.fifth.barriers import crosses, without_gaps
from rules.systems.fifth.carrying import is_shut_off
from rules.systems.fifth.granted import is_affected
from rules.systems.fifth.model.creature import Creature, Game
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.using import SHAPES, Aim


def is_pointed(aim: Aim) -> bool:
    """Whether it starts at its user, and is given a direction."""
    return aim.at in ("cone", "line") or (aim.at == "cube" and not aim.range)


def size_of(doing: Doing) -> int:
    """A choice such as "box of 10 ft" makes the area smaller."""
    aim, choice = doing.feature.aim, doing.figures.choice.lower()
    if aim.at in ("cube", "sphere") and (chosen := re.search(r" of (\d{1,3}) ft$", choice)):
        return min(int(chosen[1]), aim.size)
    return aim.size + aim.size_per_step * doing.figures.steps


def most_targets(doing: Doing) -> int | None:
    """None for all who are in its area."""
    aim = doing.feature.aim
    if aim.at in SHAPES and not aim.count:
        return None
    return max(aim.count, 1) + aim.per_step * doing.figures.steps


def area_of(game: Game, doing: Doing) -> tuple[Square, ...]:
    aim = doing.feature.aim
    if aim.at in ("self", "creatures"):
        return ()
    user, feet = game.creatures[doing.user], size_of(doing)
    if aim.at == "emanation":
        return emanation(game, squares(game.grid, user), feet)
    if doing.square is None:
        return ()
    if aim.at == "point":
        return (doing.square,)
    if aim.at == "wall":
        choice = doing.figures.choice.lower()
        if aim.ring and choice.startswith("ring"):
            return _ring(game, doing.square, aim.ring)
        along = choice.startswith("lengthwise")
        return _wall(game, user, doing.square, feet, aim.width, along=along)
    if aim.at == "cube":
        return _cube(game, doing, doing.square, feet)
    if aim.at == "line" and aim.width > CELL_FEET:
        return _wide_line(game, user, doing.square, feet, aim.width)
    if aim.at in ("cone", "line"):
        return spray(game, user, aim.at, doing.square, feet, narrow=aim.at == "cone")
    return burst(game.board, doing.square, doing.corner, feet)


def _cube(game: Game, doing: Doing, square: Square, feet: int) -> tuple[Square, ...]:
    """Centred on the square or, with an even side, on its corner. One from its user touches it."""
    grid, side = game.grid, max(feet // CELL_FEET, 1)
    own = squares(grid, game.creatures[doing.user])
    pointed = is_pointed(doing.feature.aim)
    source = min(own, key=lambda one: grid.apart(one, square)) if pointed else square
    heading = grid.heading((source,), (square,))
    if game.board.grid.startswith("hex"):
        middle = source
        for _ in range(side // 2 + 1 if pointed else 0):
            middle = grid.step_toward(middle, heading)
        cells = set(emanation(game, (middle,), side // 2 * CELL_FEET))
    else:
        west = square[0] - (side - ("e" in doing.corner)) // 2
        north = square[1] - (side - ("s" in doing.corner)) // 2
        if pointed:
            ahead = grid.step_toward(source, heading)
            west, north = (
                start + {1: 1, 0: -(side // 2), -1: -side}[end - start]
                for start, end in zip(source, ahead, strict=True)
            )
        cells = {(west + x, north + y) for x in range(side) for y in range(side)}
    reached = emanation(game, (source,), 2 * feet)
    return tuple(at for at in reached if at in cells and not (pointed and at in own))


def _ring(game: Game, middle: Square, radius: int) -> tuple[Square, ...]:
    inside = set(emanation(game, (middle,), radius - CELL_FEET))
    return without_gaps(game, tuple(set(emanation(game, (middle,), radius)) - inside))


def _wall(
    game: Game, user: Creature, middle: Square, feet: int, width: int, *, along: bool
) -> tuple[Square, ...]:
    """Across the user's line to its middle or `along` it, as far each way as the ground is open."""
    grid, board, length = game.grid, game.board, feet // CELL_FEET
    across, down = grid.heading(squares(grid, user), (middle,))
    across, cells = across if across or down else 1, {middle}
    if along:
        across, down = down, -across
    for hand, count in ((1, length // 2), (-1, (length - 1) // 2)):
        at = middle
        for _ in range(count):
            end = grid.step_toward(at, (-down * hand, across * hand))
            if not on_board(board, end) or blocks_step(board, at, end):
                break
            if end in squares(grid, user):
                break
            cells.add(at := end)
    lanes = max(width // CELL_FEET, 1)
    if lanes % 2 == 0:
        behind = ((at, grid.step_toward(at, (across, down))) for at in tuple(cells))
        cells.update(to for at, to in behind if to in emanation(game, (at,), CELL_FEET))
    return emanation(game, tuple(cells), (lanes - 1) // 2 * CELL_FEET)


def _wide_line(
    game: Game, user: Creature, toward: Square, feet: int, width: int
) -> tuple[Square, ...]:
    """Lines side by side: the first from the user, and then one on each hand in turn."""
    grid, own = game.grid, squares(game.grid, user)
    middle = spray(game, user, "line", toward, feet)
    across, down = grid.heading(own, (toward,))
    cells, edges = set(middle), {1: middle, -1: middle}
    for lane in range(1, width // CELL_FEET):
        hand = 1 if lane % 2 else -1
        beside = ((at, grid.step_toward(at, (-down * hand, across * hand))) for at in edges[hand])
        edges[hand] = tuple(to for at, to in beside if to in emanation(game, (at,), CELL_FEET))
        cells.update(edges[hand])
    return tuple(sorted(cells.difference(own)))


def reached_by(game: Game, doing: Doing, area: tuple[Square, ...]) -> tuple[str, ...]:
    """In an area, they come in the order of their turns."""
    aim, user = doing.feature.aim, game.creatures[doing.user]
    if aim.at == "creatures":
        return tuple([id for id in doing.targets if id in game.creatures])
    if aim.at in ("self", "point"):
        return (user.id,)
    from_user = aim.at == "emanation" or is_pointed(aim)
    height = user.elevation if from_user or not doing.square else height_at(game, doing.square)
    origin = squares(game.grid, user) if from_user or not doing.square else (doing.square,)
    origin = area if aim.at == "wall" else origin
    caught = [
        one.id
        for one in within_height(game, caught_in(game, area), height, size_of(doing))
        if is_affected(aim.affects, user, one)
        and not is_shut_off(user, one)
        and not (game.zones and crosses(game, "everything", origin, squares(game.grid, one)))
        and not (from_user and one.id == user.id and aim.affects != "allies")
        and (not (doing.targets and aim.count) or one.id in doing.targets)
        and one.id not in doing.spared
    ]
    if doing.spares:
        allies = [id for id in caught if id != user.id and game.creatures[id].side == user.side]
        caught = [id for id in caught if id not in allies[: doing.spares]]
    return tuple(caught[: most_targets(doing)])


def at_creatures(doing: Doing, targets: tuple[str, ...]) -> Doing:
    """The same use, befalling just these."""
    feature = replace(doing.feature, aim=replace(doing.feature.aim, at="creatures"))
    return replace(doing, feature=feature, targets=targets)
