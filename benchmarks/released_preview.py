"""A turn's preview in release 1.0.0. It is run with that release's `rules` on its path.

It reads a scenario from its input, and prints the milliseconds and the bytes of one preview.
"""

import gc
import json
import statistics
import sys
import time
from collections.abc import Callable
from random import Random
from typing import Any

import msgspec

import rules

REPEATS = 5


def measure(scenario: dict[str, Any], answer: Callable[[Any], bytes]) -> tuple[float, int]:
    """The median of a few previews of the first creature's turn, as text."""
    gc.set_threshold(10_000)
    game = rules.new_game(rules.load_scenario(scenario | {"combat": False}), live=True)
    start = {"type": "start_combat", "order": [one["id"] for one in scenario["creatures"]]}
    started, took = rules.apply(game, start, rules.RandomDice(Random(0))), []
    assert isinstance(started, rules.Applied)
    for _ in range(REPEATS):
        began = time.process_time()
        text = answer(started.game)
        took.append((time.process_time() - began) * 1000)
    return statistics.median(took), len(text)


def whole(game: Any) -> bytes:
    return msgspec.json.encode(rules.ask(game, {"type": "turn", "actor": game.combat.turn}))


if __name__ == "__main__":
    print(json.dumps(measure(json.load(sys.stdin), whole)))
