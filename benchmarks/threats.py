"""Checks each of our own monsters' threat rating, by playing it against the ready heroes.

A rating is how many new heroes a monster is a match for. So many monsters meet so many heroes that
the ratings call the fight even, and the Health that each side loses says how far from even it is.
"""

import argparse
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any

import rules
from benchmarks.report import Row, report
from rules.host import system_named

Entry = dict[str, Any]

FIELD = (
    "......................",
    "...o.....~~........o..",
    ".........~~...........",
    "......o...............",
    "......................",
    "......................",
    "......................",
    "......................",
    "......o...............",
    "..........o...........",
    "...o....www...........",
    "........www..__....o..",
    ".............__.......",
)
"""Open in the middle, with cover, rough ground, a pool and a pit."""
TOLERANCE = 1.35
"""A rating holds if the measure is within this factor of it."""
_HEROES_AT = [(x, y) for x in (6, 5, 4) for y in (6, 5, 7, 4)]
_MONSTERS_AT = [(x, y) for x in (13, 15, 17) for y in (5, 7, 3, 1)]
_SOLO = 3
"""From this rating up, a monster fights alone."""


def _stock(side: str) -> list[Entry]:
    entries = system_named("sightline").starter_bestiary()
    sheets = (one["sheet"] for one in entries if one["side"] == side)
    return [sheet | {"health": sheet["max_health"], "side": side} for sheet in sheets]


def numbers(threat: float) -> tuple[int, int]:
    """The heroes and the monsters of an even fight."""
    if threat >= _SOLO:
        return round(threat), 1
    heroes = 4 if threat >= 0.5 else 2 if threat >= 0.2 else 1
    monsters = round(heroes / threat)
    return round(monsters * threat), monsters


def encounter(monster: Entry, heroes: int, monsters: int, first: int) -> rules.Game:
    """The party is the ready heroes in their order, from the one numbered `first`."""
    party = islice(cycle(_stock("party")), first, first + heroes)
    places = [(13, 3)] if monsters == 1 else _MONSTERS_AT[:monsters]
    creatures = [
        *(hero | {"id": f"hero{n}", "at": _HEROES_AT[n]} for n, hero in enumerate(party)),
        *(monster | {"id": f"foe{n}", "at": at} for n, at in enumerate(places)),
    ]
    scenario = {"map": FIELD, "options": {"height": True}, "combat": False, "creatures": creatures}
    return rules.new_game(rules.load_scenario(scenario))


def measure(monster: Entry, fights: int) -> tuple[float, float]:
    """Its threat, and the share of fights that the heroes won. Each of six parties has `fights`."""
    heroes, monsters = numbers(monster["threat"])
    played = [
        fight
        for first in range(6)
        for fight in rules.simulate(encounter(monster, heroes, monsters, first), fights, seed=first)
    ]
    ours, theirs = (sum(1 - one.health[side] for one in played) for side in ("party", "foes"))
    # The strength of a side goes with the square of its number.
    threat = heroes / monsters * (ours / theirs) ** 0.5
    return threat, sum(one.winner == "party" for one in played) / len(played)


def rows(names: list[str], fights: int) -> Iterator[Row]:
    for monster in _stock("foes"):
        if not names or monster["name"] in names:
            rated, (threat, won) = monster["threat"], measure(monster, fights)
            heroes, monsters = numbers(rated)
            what = f"{monster['name']}, {monsters} against {heroes}"
            is_met = 1 / TOLERANCE <= threat / rated <= TOLERANCE
            yield Row(what, f"{threat:.2f}; the heroes win {won:.0%}", f"{rated:g}", is_met)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.threats", description=__doc__)
    parser.add_argument("names", nargs="*", help="the monsters to measure, if not all")
    parser.add_argument("--fights", type=int, default=3, help="for each of six parties")
    given = parser.parse_args()
    return report(rows(given.names, given.fights))


if __name__ == "__main__":
    raise SystemExit(main())
