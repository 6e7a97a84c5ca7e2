"""Finds where a creature could walk in this turn and still do something to a far target."""

from dataclasses import replace as changed

from msgspec.structs import replace

from rules.engine.action import Action, parse_action, refusal_of
from rules.engine.attempt import Attempt
from rules.engine.judging import check_ready, judge
from rules.engine.previews import CommandPreview, Findings, Reach, Route
from rules.refusal import Refusal
from rules.state.sheet import Mode


def preview_approach(
    attempt: Attempt, action: Action, mode: Mode, *, open_statistics: bool
) -> CommandPreview:
    """From the place that takes fewest Actions, then provokes least, then is nearest."""
    move = parse_action({"type": "move", "mode": mode}, attempt.actor)
    found = Findings((), open_statistics=False)
    if refusal_of(check_ready, attempt, move) is None:
        move.explore(attempt, found)
    ways: list[tuple[Reach, ...]] = []
    for node in found.reach:
        ways.append((*(ways[node.parent] if node.parent >= 0 else ()), node))
    for way in sorted((way for way in ways if not way[-1].pass_only), key=_cost):
        there = _after(attempt, way[-1])
        if refusal_of(judge, there, action) is None:
            route = Route(tuple(step.at for step in way), way[-1].feet)
            return replace(action.preview(there, open_statistics=open_statistics), route=route)
    message = f"{attempt.name} cannot both get there and do that in this turn."
    return CommandPreview(refusal=Refusal("too_far", message))


def _cost(way: tuple[Reach, ...]) -> tuple[int, int, int]:
    return way[-1].actions, sum(len(step.provokes) for step in way), way[-1].feet


def _after(attempt: Attempt, end: Reach) -> Attempt:
    there = attempt.standing_at(end.at)
    if not (turn := attempt.turn):
        return there
    combat = replace(turn, actions=turn.actions - end.actions)
    return changed(there, game=replace(there.game, combat=combat))
