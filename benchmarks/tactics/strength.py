"""The default tactics against `plain`, in mirror matches."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

import rules
from benchmarks.report import Row
from benchmarks.tactics.arenas import Entry, camps, companies, mirror

PARTY, TARGET = 4, 0.7


def wins(system: str, pool: list[Entry], maps: Sequence[Entry], parties: int) -> Iterator[bool]:
    """Each party fights from both camps, going first and second. A draw is not a win."""
    chance = Random(1)
    for number in range(parties):
        ground, party = maps[number % len(maps)], chance.sample(pool, PARTY)
        places = camps(ground, PARTY, chance)
        for order, first in product((1, -1), ("party", "foes")):
            scenario = mirror(ground | {"system": system}, party, places[::order], first=first)
            for entry in scenario["creatures"]:
                entry["tactics"] = "plain" if entry["side"] == "foes" else None
            game = rules.new_game(rules.load_scenario(scenario))
            yield from (one.winner == "party" for one in rules.simulate(game, 2, number))


def rows(maps: Sequence[Entry], parties: int) -> Iterator[Row]:
    for system in ("sightline", "fifth"):
        for name, pool in companies(system).items():
            won = list(wins(system, pool, maps, parties))
            share = sum(won) / len(won)
            what = f"the default beats `plain`: `{system}`, {name}"
            yield Row(what, f"{share:.0%} of {len(won)} fights", f"{TARGET:.0%}", share >= TARGET)
