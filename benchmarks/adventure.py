"""The odds of the demo's three fights: `python -m benchmarks.adventure [FIGHTS]`.

Its four heroes come to each one rested, at the rank of the scene, with no treasures.
"""

import sys
from collections.abc import Iterator
from statistics import mean

import rules
from benchmarks.report import Row, report
from rules.host import system_named
from vtt.campaigns.demo.depths import cast

_AT_THE_DOOR = {
    2: {"Brann": (8, 7), "Kessa": (8, 8), "Ilya": (7, 8), "Oren": (6, 8)},
    3: {"Brann": (6, 7), "Kessa": (6, 6), "Ilya": (6, 8), "Oren": (7, 7)},
}
"""By rank, where they stand once they have come in."""


def _told(game: rules.Game, **command: object) -> rules.Game:
    outcome = rules.apply(game, command, rules.ScriptedDice(()))
    assert isinstance(outcome, rules.Applied), outcome
    return outcome.game


def as_met(game: rules.Game, rank: int) -> rules.Game:
    """The scene as its fight begins."""
    if rank == 1:
        return _told(game, type="start_combat", order=cast.FIRST_ORDER)
    builder = system_named(cast.SYSTEM).builder
    assert builder
    for sheet in (one.sheet for one in builder.ready(rank)):
        if at := _AT_THE_DOOR[rank].get(name := sheet["name"].split()[0]):
            game = _told(game, type="add_creature", id=name, sheet=sheet, side="party", at=at)
    return game


def rows(fights: int) -> Iterator[Row]:
    for rank, (name, game) in enumerate(cast.games().items(), 1):
        met = as_met(game, rank)
        party = {id for id, one in met.creatures.items() if one.side == "party"}
        played = list(rules.simulate(met, fights))
        won = mean(one.winner == "party" for one in played)
        felled = mean(any(each.id in party for each in one.fallen) for one in played)
        rounds = mean(one.rounds for one in played)
        figure = f"won {won:.0%}; a hero falls in {felled:.0%}; {rounds:.1f} rounds"
        yield Row(f"{name}, at rank {rank}", figure)


if __name__ == "__main__":
    sys.exit(report(rows(int(sys.argv[1]) if sys.argv[1:] else 100)))
