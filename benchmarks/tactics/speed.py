"""Whole fights and single choices, each beside its baseline."""

import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import rules
from benchmarks.release import on_the_release
from benchmarks.report import Row
from benchmarks.tactics.arenas import Entry, camps, companies, mirror

FIGHTS, BOT_FIGHTS, DUELS, CROWDS = 200, 10, 1000, 10
_HERE = Path(__file__).parent
_SINCE_THE_RELEASE = ("outcomes", "refill", "recharge", "affects")
_NEWER_KEYS = ("threat", "fights", "tactics", "knacks")
DUEL = {
    "system": "fifth",
    "map": [10, 10],
    "creatures": [
        {
            "id": "hero", "side": "party", "at": [0, 0], "ac": 18, "health": 44, "tactics": "plain",
            "weapons": [{"name": "greataxe", "bonus": 6, "damage": "1d12+4"}],
        },
        {"id": "ogre", "side": "foes", "at": [1, 0], "monster": "Ogre", "tactics": "plain"},
    ],
}  # fmt: skip


def _as_released(entry: Entry) -> Entry:
    """With only the keys and powers that the release could read."""
    powers = (one for one in entry.get("powers", ()) if "outcomes" not in one)
    older = [{k: v for k, v in one.items() if k not in _SINCE_THE_RELEASE} for one in powers]
    return {k: v for k, v in entry.items() if k not in _NEWER_KEYS} | {"powers": older}


def _released(scenarios: list[Entry], fights: int) -> float:
    job = {"scenarios": scenarios, "fights": fights}
    return float(on_the_release(_HERE / "released_bot.py", job))


def _fight_seconds(scenario: Entry, fights: int) -> float:
    game, began = rules.new_game(rules.load_scenario(scenario)), time.process_time()
    list(rules.simulate(game, fights))
    return (time.process_time() - began) / fights


def _turn_seconds(scenario: Entry) -> float:
    """Every choice of the first turn, with nothing worked out beforehand."""
    game, seconds = rules.new_game(rules.load_scenario(scenario)), 0.0
    actor, dice = scenario["creatures"][0]["id"], rules.RandomDice(Random(0))
    while game.combat and game.combat.turn == actor:
        began = time.process_time()
        plan = rules.choose(game, actor)
        seconds += time.process_time() - began
        assert not isinstance(plan, rules.Refusal)
        outcome = rules.apply(game, plan.commands[0], dice)
        assert isinstance(outcome, rules.Applied)
        game = outcome.game
    return seconds


def _row(what: str, took: float, baseline: float, name: str, target: int) -> Row:
    figure = f"{took * 1000:.1f} ms, {baseline / took:.1f} × as fast as {name}"
    return Row(
        what, f"{figure} ({baseline * 1000:.1f} ms)", f"{target} ×", baseline >= took * target
    )


def rows(ground: Entry, other_python: str | None) -> Iterator[Row]:
    chance, pools = Random(2), companies("sightline")
    everybody = [_as_released(one) for one in (*pools["heroes"], *pools["monsters"])]
    crowds = [
        mirror(ground, chance.sample(everybody, 10), camps(ground, 10, chance), first="party")
        for _ in range(CROWDS)
    ]
    took = sum(map(_turn_seconds, crowds)) / CROWDS
    yield _row("choosing a turn among 20", took, _released(crowds, 0), "1.0.0's preview", 1)

    fight = mirror(ground, everybody[:4], camps(ground, 4, chance), first="party")
    baseline = _released([fight], BOT_FIGHTS)
    yield _row("four against four", _fight_seconds(fight, FIGHTS), baseline, "a bot on 1.0.0", 5)

    _fight_seconds(DUEL, 1)
    took = _fight_seconds(DUEL, DUELS)
    if other_python is None:
        yield Row("a duel with an Ogre", f"{took * 1000:.1f} ms")
    else:
        baseline = float(subprocess.check_output([other_python, str(_HERE / "other_engine.py")]))
        yield _row("a duel with an Ogre", took, baseline, "`dnd5e-engine`", 3)
