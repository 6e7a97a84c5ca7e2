"""Judging a whole path before the first step of it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rules.combat.feet import check_feet
from rules.combat.way import EDGE, Way, step_feet
from rules.engine.attempt import Attempt
from rules.grid.board import Square
from rules.refusal import RefusedError
from rules.state.sheet import Mode


class PathCost(NamedTuple):
    feet: int
    diagonals: int
    difficult: list[Square]


def diagonals_so_far(attempt: Attempt) -> int:
    return attempt.turn.spent.diagonals if attempt.turn else 0


def check_on_board(way: Way, places: Sequence[Square]) -> None:
    if not all(map(way.on_board, places)):
        raise RefusedError("blocked", *EDGE)


def trace(attempt: Attempt, way: Way, path: Sequence[Square], diagonals: int) -> PathCost:
    """What a chain of steps from the actor's place costs. Raises what bars it."""
    feet, rough = 0, []
    for start, end in pairwise((attempt.actor.at, *path)):
        bar, difficult = way.step(start, end)
        if bar:
            attempt.refuse("blocked", *bar)
        slant = way.grid.is_diagonal(start, end)
        feet += step_feet(attempt.options, slant, diagonals, difficult, way.burden)
        feet += way.surcharge(start, end)
        diagonals += slant
        if difficult:
            rough.append(end)
    return PathCost(feet, diagonals, rough)


def check_room(attempt: Attempt, way: Way, at: Square) -> None:
    if not way.has_room(at):
        attempt.refuse("occupied", f"{attempt.name} cannot stop in another's space.", "MOVE-4")


def check_steps(
    attempt: Attempt, path: Sequence[Square], mode: Mode, kind: type[Way] = Way
) -> tuple[Way, PathCost]:
    places = (attempt.actor.at, *path)
    if not path:
        raise RefusedError("bad_path", "A move needs at least one step.", "MOVE-2")
    if any(attempt.grid.steps(start, end) != 1 for start, end in pairwise(places)):
        raise RefusedError("bad_path", "Each step must go to a neighbouring square.", "MOVE-2")
    way = kind(attempt.game, attempt.actor, mode, places)
    check_on_board(way, path)
    return way, trace(attempt, way, path, diagonals_so_far(attempt))


def check_path(attempt: Attempt, path: Sequence[Square], mode: Mode, kind: type[Way] = Way) -> int:
    """Raises the path's first fault, or gives its cost in feet."""
    way, cost = check_steps(attempt, path, mode, kind)
    check_room(attempt, way, path[-1])
    check_feet(attempt, "That path", cost.feet, mode)
    return cost.feet
