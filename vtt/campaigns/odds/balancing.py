"""Which monsters to copy or remove, and the search for how many."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from random import Random
from typing import Any

import rules
from rules import Game, Refusal
from rules.host import MOST_CREATURES, Creature, Fight, RefusedError, as_simulated, plain
from vtt.campaigns.odds.encounter import is_summoned, standing
from vtt.campaigns.odds.shapes import BalanceProposal, Trial

MOST_ADDED = 20
_NUMBER = re.compile(r" \d{1,4}$")


def kind_of(creature: Creature) -> str:
    """Its name, less the number of a "Goblin 2"."""
    return _NUMBER.sub("", creature.sheet.name)


def monsters(game: Game, kind: str | None = None) -> list[Creature]:
    """The party's enemies, except for characters, the summoned and any that a player has."""
    return [
        one
        for one in standing(game)[1]
        if not (one.character or one.owner or is_summoned(one)) and kind in (None, kind_of(one))
    ]


class Lineup:
    """The monsters of a scene, in the order in which they would be removed or copied."""

    def __init__(self, game: Game, kind: str | None) -> None:
        self.game = game
        some, earlier = monsters(game, kind), Counter[str]()
        rank = {}
        for one in some:
            rank[one.id] = earlier[kind_of(one)], -one.sheet.max_health
            earlier[kind_of(one)] += 1
        # The commonest kind is thinned first, so a lone leader is the last to go or be copied.
        self._order = sorted(some, key=lambda one: rank[one.id], reverse=True)
        self._copied = [one for one in self._order if earlier[kind_of(one)] > 1] or self._order[:1]
        self.fewest = -min(len(some), len(standing(game)[1]) - 1)
        self.most = min(MOST_ADDED, MOST_CREATURES - len(game.creatures))

    def affected(self, change: int) -> list[Creature]:
        return self._order[:-change] if change < 0 else list(islice(cycle(self._copied), change))

    def fights(self, change: int, count: int, seed: int, first: int) -> Iterator[Fight]:
        """As `simulate`, with so many monsters more or fewer."""
        game, dice = as_simulated(self.game), rules.RandomDice(Random(seed))
        for number, one in enumerate(self.affected(change)):
            copy = {"type": "add_creature", "id": f"copy {number}", **_copy(one)}
            outcome = rules.apply(game, _removal(one) if change < 0 else copy, dice, force=True)
            if isinstance(outcome, Refusal):
                raise RefusedError(outcome.code, outcome.message)
            game = outcome.game
        return rules.simulate(game, count, seed, first)

    def proposal(self, trial: Trial) -> BalanceProposal:
        some = self.affected(trial.change)
        commands = (
            _removal(one)
            if trial.change < 0
            else {"type": "place", "hidden": one.hidden, **_copy(one)}
            for one in some
        )
        return BalanceProposal(trial, dict(Counter(map(kind_of, some))), tuple(commands))


def _removal(creature: Creature) -> dict[str, Any]:
    return {"type": "remove_creature", "target": creature.id}


def _copy(creature: Creature) -> dict[str, Any]:
    return {"sheet": plain(creature.sheet), "side": creature.side, "at": creature.at}


def search(risk_with: Callable[[int], float], wanted: float, fewest: int, most: int) -> None:
    """Tries changes from 0 until two neighbours lie on either side of the wanted risk.

    It takes more monsters to mean more risk, and gives up at `fewest` or `most`.
    """
    is_too_safe = risk_with(0) < wanted
    way, limit = (1, most) if is_too_safe else (-1, -fewest)
    short, past = 0, limit + 1
    while past - short > 1:
        step = min(max(2 * short, 1), limit) if past > limit else (short + past) // 2
        if (risk_with(way * step) < wanted) == is_too_safe:
            short = step
        else:
            past = step


def nearest(trials: Sequence[Trial], wanted: float) -> Trial:
    """Of two that are as near to the wanted risk, the smaller change."""
    return min(trials, key=lambda trial: (abs(trial.risk - wanted), abs(trial.change)))
