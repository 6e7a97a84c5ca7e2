"""Putting a creature somewhere else, with all that follows from it."""

from collections.abc import Iterator

from rules.combat.holds import break_stretched_holds
from rules.combat.settle import settle
from rules.conditions import can
from rules.engine.marks import lapse
from rules.engine.play import Play
from rules.events import How, Stepped
from rules.grid import blocks_step, on_board
from rules.grid.board import Board, Square
from rules.grid.geometry import apart
from rules.grid.legs import COMPASS
from rules.movement.way import Way
from rules.state.creature import Creature
from rules.state.footprint import RANK, TOUCH, box, distance, feet_between
from rules.state.game import Game

_FARTHEST = 40
"""In squares: the search for a free place gives up beyond this."""


def shift(play: Play, id: str, end: Square, how: How, feet: int = 0) -> None:
    mover = play[id]
    moved = [(Stepped(actor=id, start=mover.at, end=end, how=how, feet=feet), play.seen_by(id))]
    held_seen_by = {held: play.seen_by(held) for held in mover.holding}
    play.change(id, at=end, turned=mover.turned != (how == "pivot"))
    for held in () if how in ("pushed", "placed", "back") else mover.holding:
        if place := _drag_place(play.game, play[id], play[held], mover.at):
            dragged = Stepped(actor=held, start=play[held].at, end=place, how="dragged")
            moved.append((dragged, held_seen_by[held]))
            play.change(held, at=place)
    first = len(play.events)
    for step, _ in moved:
        lapse(play, str(step.actor), "move")
        break_stretched_holds(play, str(step.actor))
    settle(play, in_stride=True)
    # The steps are told first, but stamped last: one that ends Stealth is seen to arrive.
    play.events[first:first] = [play.witness(step, start_seen_by=seen) for step, seen in moved]


def _drag_place(game: Game, grappler: Creature, held: Creature, left: Square) -> Square | None:
    """GRAPPLE-5."""
    options = game.options
    too_large = RANK[held.sheet.size] - RANK[grappler.sheet.size] >= options.drag_size_gap
    if too_large or distance(options, grappler, held) <= TOUCH:
        return None
    way = Way(game, held, "walk", [held.at], 1)
    places = (
        at
        for at in _neighbours(held.at)
        if feet_between(options, box(options, grappler), box(options, held, at)) <= TOUCH
        and way.step(held.at, at)[0] is None
        and way.has_room(at)
    )
    return min(places, key=lambda at: (apart(at, left), at[1], at[0]), default=None)


def _neighbours(at: Square) -> list[Square]:
    return [(at[0] + dx, at[1] + dy) for dx, dy in COMPASS]


def nearest_free(game: Game, creature: Creature) -> Square | None:
    """The nearest place where it may stand: on this side of the walls, if there is one."""
    board, origin = game.board, creature.at
    way = Way(game, creature, "walk", [origin], _FARTHEST)
    for walled in (True, False):
        for ring in _rings(board, origin, walled):
            for at in sorted(ring, key=lambda at: (apart(at, origin), at[1], at[0])):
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
            for at in _neighbours(start)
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
    break_stretched_holds(play, id)
