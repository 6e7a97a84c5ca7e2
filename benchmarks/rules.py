"""Judging a move and previewing a turn, against one viewpoint: `python -m benchmarks.rules`."""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

import rules
from benchmarks.report import Row, report, times
from benchmarks.sight import SIDE, scattered
from rules.engine.previews import TurnPreview
from rules.grid import visible_squares
from rules.grid.board import Square

WALLS, CREATURES, WATCHERS, STEPS = 2000, 30, 10, 6
FIGHTS = 15
SPREAD = 10
"""Every creature stands within so many squares of the middle of its fight."""
TARGETS = {"a six-step move": 15, "a turn's preview": 30}
BOW = {"name": "bow", "kind": "ranged", "damage": "1d6", "range": [30, 60]}


def play(game: rules.Game, **command: Any) -> rules.Game:
    outcome = rules.apply(game, command, rules.RandomDice(Random(0)))
    assert isinstance(outcome, rules.Applied), outcome
    return outcome.game


def fight(walls: list[dict[str, Any]], chance: Random, *, live: bool) -> rules.Game:
    """Ten foes are on Overwatch, and it is the hero's turn."""
    x, y = (chance.randrange(2 * SPREAD, SIDE - 2 * SPREAD) for _ in "xy")
    near = [(x + dx, y + dy) for dx in range(-SPREAD, SPREAD) for dy in range(-SPREAD, SPREAD)]
    creatures = [
        {
            "id": "hero" if number == WATCHERS else f"c{number}",
            "side": "party" if WATCHERS <= number < WATCHERS + 6 else "foes",
            "at": at,
            "health": 1000,
            "weapons": [BOW, {"name": "sword"}],
        }
        for number, at in enumerate(chance.sample(near, CREATURES))
    ]
    scenario = {"map": [SIDE, SIDE], "walls": walls, "creatures": creatures, "combat": False}
    game = rules.new_game(rules.load_scenario(scenario), live=live)
    game = play(game, type="start_combat", order=[one["id"] for one in creatures])
    watch = {"trigger": {"on": "moves_in_sight"}, "response": {"type": "attack"}}
    for number in range(WATCHERS):
        game = play(game, type="overwatch", actor=f"c{number}", **watch)
        game = play(game, type="end_turn", actor=f"c{number}")
    return game


def six_steps(game: rules.Game) -> list[Square] | None:
    preview = rules.ask(game, {"type": "turn", "actor": "hero"}, whole_map=True)
    assert isinstance(preview, TurnPreview)
    for node in preview.reach:
        path = [node]
        while path[0].parent >= 0:
            path.insert(0, preview.reach[path[0].parent])
        if len(path) == STEPS and not node.pass_only:
            return [step.at for step in path]
    return None


def timed(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return (time.process_time() - began) * 1000


def measure(*, live: bool) -> dict[str, list[float]]:
    """Each job is timed once, on a board of its own that has cached nothing of it."""
    walls = [{"from": wall.start, "to": wall.end} for wall in scattered(WALLS).walls.values()]
    took: dict[str, list[float]] = {"sight": [], **{name: [] for name in TARGETS}}
    for seed in range(FIGHTS):
        if (path := six_steps(fight(walls, Random(seed), live=live))) is None:
            continue
        game = fight(walls, Random(seed), live=live)
        question = {"type": "turn", "actor": "hero"}
        took["a turn's preview"].append(timed(partial(rules.ask, game, question)))
        game = fight(walls, Random(seed), live=live)
        move = partial(play, game, type="move", actor="hero", path=path)
        took["a six-step move"].append(timed(move))
        eyes = (divmod(number, SIDE) for number in Random(seed).sample(range(SIDE**2), 20))
        took["sight"] += (timed(partial(visible_squares, game.board, eye)) for eye in eyes)
    return took


def rows() -> Iterator[Row]:
    for live in (False, True):
        took = measure(live=live)
        sight = statistics.median(took["sight"])
        for name, target in TARGETS.items():
            what = f"{name}, {'under fog' if live else 'all known'}"
            yield times(what, statistics.median(took[name]), sight, "a viewpoint", target)


def main() -> int:
    print(f"{SIDE} by {SIDE} squares, {WALLS:,} walls, {CREATURES} creatures, {WATCHERS} watchers.")
    print(f"Processor time: the median of {FIGHTS} fights.\n")
    return report(rows())


if __name__ == "__main__":
    raise SystemExit(main())
