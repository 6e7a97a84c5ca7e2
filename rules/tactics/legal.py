"""Every command that a creature may give now, found only as it is asked for."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rules.engine.action import Action, refusal_of
from rules.engine.applying import judged
from rules.engine.attempt import Attempt
from rules.engine.judging import check_ready
from rules.engine.offers import every_action
from rules.engine.previews import Findings, Reach
from rules.grid.board import Square
from rules.state.game import Game
from rules.state.storing import plain
from rules.tactics.repertoire import repertoire_of

_SEARCHED = ("path", "lane")


def legal(game: Game, actor: str) -> Iterator[dict[str, Any]]:
    """Whole commands that `apply` accepts: first those that need no search, then moves and lanes.

    A move is given once for each place, by its cheapest path, and an area once for each creature.
    """
    if actor not in game.creatures:
        return
    attempt = Attempt.informed(game, actor)
    for action in _answers(attempt) if game.prompt else _actions(attempt):
        if refusal_of(judged, game, action, attempt) is None:
            yield plain(action)


def _answers(attempt: Attempt) -> Iterator[Action]:
    game, actor = attempt.game, attempt.actor.id
    if game.prompt is None or game.prompt.actor != actor:
        return
    step, answer = attempt.system.read_step(game.stack[-1]), attempt.system.commands["answer"]
    ways: list[dict[str, Any]] = [
        {"accept": one.accept, "choice": one.choice} for one in step.question("", "").choices
    ]
    step.explore(attempt, found := Findings((), open_statistics=False))
    ways += ({"accept": True, "path": path} for path in _paths(found.reach))
    ways += ({"accept": True, "target": x.target, "waypoints": x.waypoints} for x in found.lanes)
    yield from (one for way in ways if isinstance(one := answer(actor=actor, **way), Action))


def _actions(attempt: Attempt) -> Iterator[Action]:
    actions = every_action(attempt, "walk")
    searched = []
    for action in actions:
        if refusal_of(check_ready, attempt, action) is None:
            if action.aim_for(attempt) in _SEARCHED:
                searched.append(action)
            else:
                yield from _aimed(attempt, action)
    for action in searched:
        action.explore(attempt, found := Findings((), open_statistics=False))
        yield from (replace(action, path=path) for path in _paths(found.reach))
        yield from (replace(action, target=x.target, waypoints=x.waypoints) for x in found.lanes)


def _aimed(attempt: Attempt, action: Action) -> Iterator[Action]:
    aim = action.aim_for(attempt)
    if aim in ("creature", "door"):
        yield from (aimed for _, aimed in action.choices(attempt))
    elif aim in ("corner", "direction"):
        yield from (replace(action, square=attempt.creature(id).at) for id in attempt.candidates)
    elif aim == "square":
        yield from (replace(action, square=at) for at in attempt.grid.neighbours(attempt.actor.at))
    elif aim == "form" and (repertoire := repertoire_of(attempt.actor)):
        filled = (one.command for one in repertoire.deeds(attempt))
        yield from (one for one in filled if one.type == action.type)
    else:
        yield action


def _paths(reach: tuple[Reach, ...]) -> Iterator[tuple[Square, ...]]:
    paths: list[tuple[Square, ...]] = []
    ends = set()
    for node in reach:
        paths.append((*(paths[node.parent] if node.parent >= 0 else ()), node.at))
        if not node.pass_only and node.at not in ends:
            ends.add(node.at)
            yield paths[-1]
