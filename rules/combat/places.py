"""Putting a creature somewhere else, with all that follows from it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.combat.way import Way
from rules.combat.zones import carry_zones
from rules.engine.attempt import Attempt
from rules.engine.conditions import can
from rules.engine.falling import FEET_A_DIE, foresee_fall
from rules.engine.marks import lapse
from rules.engine.play import Play
from rules.engine.previews import Fall
from rules.engine.regions import is_halted, note_entry
from rules.engine.settle import settle
from rules.engine.zones import note_step
from rules.events import Declared, How, Stepped
from rules.grid import blocks_step, on_board
from rules.grid.board import Board, Offset, Square
from rules.grid.grid import CELL_FEET
from rules.grid.grids import grid_of
from rules.sight.sides import sides_that_know
from rules.state.creature import Creature
from rules.state.footprint import TOUCH, distance, squares
from rules.state.game import Game
from rules.state.height import ground_under, placed_at
from rules.state.scale import IN_FEET

_FARTHEST = 40
"""In squares: the search for a free place gives up beyond this."""


def shift(
    play: Play,
    id: str,
    end: Square,
    how: How,
    feet: int = 0,
    height: int | None = None,
    in_the_air: tuple[bool, bool] = (False, False),
) -> None:
    """Moves the creature at `height`, or else as `placed_at` has it.

    `in_the_air` says whether it is off the ground before the step and after, whatever its altitude.
    """
    mover, before = play[id], play.game
    scale = None if before.options.scale == IN_FEET else before.options.scale
    steps = [Stepped(actor=id, start=mover.at, end=end, how=how, feet=feet, scale=scale)]
    seen_by = [play.seen_by(id)] if play.witnessed else []
    play.put(
        placed_at(
            before,
            replace(mover, offset=None, turned=mover.turned != (how == "pivot")),
            end,
            height,
        )
    )
    for step in (
        () if how in ("pushed", "placed", "back", "teleport") else play.system.drag(play, mover)
    ):
        steps.append(step)
        seen_by.append(sides_that_know(before, before.creatures[str(step.actor)]))
    first = len(play.events)
    for step in steps:
        lapse(play, str(step.actor), "move")
        carry_zones(play, str(step.actor))
        play.system.moved(play, str(step.actor))
    settle(play, in_stride=True)
    for step in () if how in ("placed", "back") else steps:
        note_entry(play, before.creatures[str(step.actor)], in_the_air)
        note_step(play, before.creatures[str(step.actor)])
    play.trodden += [(str(step.actor), step.end) for step in steps]
    # The steps are told first, but stamped last: one that ends Stealth is seen to arrive.
    if play.witnessed:
        stamps = zip(steps, seen_by, strict=True)
        play.events[first:first] = [play.witness(one, start_seen_by=seen) for one, seen in stamps]


def pushed_path(game: Game, creature: Creature, pusher: Creature, feet: int) -> list[Square]:
    """The steps straight away from the pusher, until something is in the way or it drops."""
    grid, path = game.grid, [creature.at]
    away = grid.heading(squares(grid, pusher), squares(grid, creature))
    way = Way(game, creature, "fly" if game.options.height else "walk", path, feet // CELL_FEET)
    for _ in range(feet // CELL_FEET if any(away) and can(creature, "be pushed") else 0):
        end = grid.step_toward(path[-1], away)
        if way.unfit(end) or way.walled(path[-1], end) or way.climb(path[-1], end):
            break
        if not way.has_room(end):
            break
        path.append(end)
        if _drops(game, creature, end):
            break
    return path[1:]


def _drops(game: Game, creature: Creature, at: Square) -> bool:
    """Whether one that stood on the ground would have a harmful fall beneath it at `at`."""
    depth = creature.elevation - ground_under(game, creature, at)
    return not creature.altitude and depth >= FEET_A_DIE


def rest_at(play: Play, id: str, offset: Offset | None) -> None:
    """With no grid, sets its token off the middle of its squares. No rule looks at that."""
    if play.game.board.grid == "none":
        play.change(id, offset=offset)


def push_away(play: Play, id: str, pusher: str, feet: int, rule: str | None) -> None:
    """It keeps its height, so that over an edge it will fall."""
    pushed = play[id]
    path = pushed_path(play.game, pushed, play[pusher], feet)
    for end in path:
        shift(play, id, end, "pushed", height=pushed.elevation)
        if is_halted(play, id) or _drops(play.game, pushed, end):
            return
    if len(path) < feet // CELL_FEET and can(pushed, "be pushed"):
        verb = "has no room to be pushed back"
        play.tell(Declared(actor=id, action="stay", verb=verb, rule=rule))


def pull_in(play: Play, id: str, user: str, feet: int) -> None:
    """Straight towards the user, until it is beside it or something is in the way."""
    grid = play.game.grid
    for _ in range(feet // CELL_FEET if can(play[id], "be pushed") else 0):
        pulled = play[id]
        heading = grid.heading(squares(grid, pulled), squares(grid, play[user]))
        end = grid.step_toward(pulled.at, heading)
        way = Way(play.game, pulled, "fly", [pulled.at], 1)
        if distance(grid, pulled, play[user]) <= TOUCH or way.step(pulled.at, end)[0]:
            return
        if not way.has_room(end):
            return
        shift(play, id, end, "pushed", height=pulled.elevation)
        if is_halted(play, id):
            return


def falls_if_pushed(
    attempt: Attempt, targets: Iterable[str], feet: int, *, open_statistics: bool
) -> tuple[Fall, ...]:
    """For a preview: the falls that would follow the actor's pushing each of them so far."""
    game, falls = attempt.game, []
    for target in map(attempt.creature, targets) if game.options.height else ():
        if path := pushed_path(game, target, attempt.actor, feet):
            is_known = open_statistics or target.side == attempt.actor.side
            falls.append(foresee_fall(game, target, path[-1], is_known=is_known))
    return tuple(filter(None, falls))


def nearest_free(game: Game, creature: Creature) -> Square | None:
    """The nearest place where it may stand: on this side of the walls, if there is one."""
    board, origin = game.board, creature.at
    way = Way(game, creature, "walk", [origin], _FARTHEST)
    for walled in (True, False):
        for ring in _rings(board, origin, walled):
            for at in sorted(ring, key=lambda at: (game.grid.apart(at, origin), at[1], at[0])):
                if way.has_room(at) and way.unfit(at) is None:
                    return at
    return None


def _rings(board: Board, origin: Square, walled: bool) -> Iterator[set[Square]]:
    ring, seen = {origin}, {origin}
    for _ in range(_FARTHEST + 1):
        yield ring
        ring = {
            at
            for start in ring
            for at in grid_of(board.grid).neighbours(start)
            if at not in seen
            and on_board(board, at)
            and not (walled and blocks_step(board, start, at))
        }
        seen |= ring


def may_rest(game: Game, creature: Creature) -> bool:
    """Whether it fits where it is. A chasm beneath it is the GM's affair (MOVE-7)."""
    way = Way(game, creature, "fly", [creature.at])
    roomy = way.has_room(creature.at) or not can(creature, "take up space")
    return roomy and way.unfit(creature.at) is None


def make_room(play: Play, id: str) -> None:
    """For one whose space has changed: if it may not stay, it takes the nearest free place."""
    if not may_rest(play.game, play[id]) and (place := nearest_free(play.game, play[id])):
        shift(play, id, place, "placed")
    carry_zones(play, id)
    play.system.moved(play, id)
