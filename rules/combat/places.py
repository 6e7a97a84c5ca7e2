"""Putting a creature somewhere else, with all that follows from it."""

from collections.abc import Iterator

from rules.combat.way import Way
from rules.engine.conditions import can
from rules.engine.marks import lapse
from rules.engine.play import Play
from rules.engine.settle import settle
from rules.events import Declared, How, Stepped
from rules.grid import blocks_step, on_board
from rules.grid.board import Board, Square
from rules.grid.grid import CELL_FEET
from rules.grid.grids import grid_of
from rules.sight.sides import sides_that_know
from rules.state.creature import Creature
from rules.state.footprint import squares
from rules.state.game import Game
from rules.state.scale import IN_FEET

_FARTHEST = 40
"""In squares: the search for a free place gives up beyond this."""


def shift(play: Play, id: str, end: Square, how: How, feet: int = 0) -> None:
    mover, before = play[id], play.game
    scale = None if before.options.scale == IN_FEET else before.options.scale
    steps = [Stepped(actor=id, start=mover.at, end=end, how=how, feet=feet, scale=scale)]
    seen_by = [play.seen_by(id)]
    play.change(id, at=end, turned=mover.turned != (how == "pivot"))
    for step in (
        () if how in ("pushed", "placed", "back", "teleport") else play.system.drag(play, mover)
    ):
        steps.append(step)
        seen_by.append(sides_that_know(before, before.creatures[str(step.actor)]))
    first = len(play.events)
    for step in steps:
        lapse(play, str(step.actor), "move")
        play.system.moved(play, str(step.actor))
    settle(play, in_stride=True)
    # The steps are told first, but stamped last: one that ends Stealth is seen to arrive.
    play.events[first:first] = [
        play.witness(step, start_seen_by=seen) for step, seen in zip(steps, seen_by, strict=True)
    ]


def push_away(play: Play, id: str, pusher: str, feet: int, rule: str | None) -> None:
    """Moves the creature straight away from the pusher, until something is in the way."""
    grid = play.game.grid
    away = grid.heading(squares(grid, play[pusher]), squares(grid, play[id]))
    for _ in range(feet // CELL_FEET):
        start = play[id].at
        end = grid.step_toward(start, away)
        way = Way(play.game, play[id], "walk", [end])
        if not any(away) or way.unfit(end) or way.walled(start, end) or not way.has_room(end):
            verb = "has no room to be pushed back"
            play.tell(Declared(actor=id, action="stay", verb=verb, rule=rule))
            return
        shift(play, id, end, "pushed")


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
    play.system.moved(play, id)
