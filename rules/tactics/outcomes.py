"""Turning a power's data into a deed, so that a new power needs no code."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from random import Random

from rules.dice import RandomDice, parse_expression, roll_from_sheet, rollable
from rules.dice.terms import Operation, Pool, Term
from rules.state.effects import Adjustment
from rules.tactics.deeds import Aim

FIGHT_ROUNDS = 3
"""How long a fight is expected to go on, and so the most that an effect is counted for."""
USUAL_CHANCE = 0.65
"""To hit, for comparing attacks when there is no target."""

_EDGE = 0.3
_A_POINT = {"roll": 0.1, "attack": 0.08, "defence": 0.06, "damage": 0.1, "speed": 0.005}
_SAMPLES = 200


@lru_cache(4096)
def mean_of(dice: str) -> float:
    """Exact for sums of plain dice. Rerolls, explosions and the like are sampled, with one seed."""
    exact = _mean(parse_expression(rollable(dice)))
    if exact is None:
        source = RandomDice(Random(0))
        exact = sum(roll_from_sheet(dice, source).total for _ in range(_SAMPLES)) / _SAMPLES
    return max(exact, 0)


def _mean(term: Term) -> float | None:
    if isinstance(term, Operation):
        left, right = _mean(term.left), _mean(term.right)
        if left is None or right is None:
            return None
        return {"+": left + right, "-": left - right, "*": left * right}.get(term.sign)
    if isinstance(term, Pool):
        is_plain = term == Pool(term.number, term.sides) and isinstance(term.number, int)
        return _mean(term.number) * (len(term.faces) + 1) / 2 if is_plain else None  # type: ignore[operator]
    return term if isinstance(term, int) else None


def share_of(name: str, adjustments: Iterable[Adjustment], known: Mapping[str, float]) -> float:
    """What an effect adds to its bearer's turn, or below 0 takes from it.

    `known` has the share of each of the system's conditions.
    """
    share = known.get(name.strip().lower(), 0)
    for one in adjustments:
        weight = _A_POINT.get(one.on, 0.01)
        lean = {"advantage": 1, "disadvantage": -1, None: 0}[one.edge]
        share += weight * one.value
        share += (-lean if one.on == "defence" else lean) * min(4 * weight, _EDGE)
    return max(min(share, 1), -1.5)


def turns_of(rounds: int | None, until: str = "removed") -> float:
    """How many of its bearer's turns an effect is counted for."""
    return 0.5 if until == "next_roll" else min(rounds or FIGHT_ROUNDS, FIGHT_ROUNDS) ** 0.85


def aim_of(shape: str | None, *, harms: bool) -> Aim:
    if shape is None:
        return "enemy" if harms else "friend"
    return "burst" if shape == "burst" else "spray"
