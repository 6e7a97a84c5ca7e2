"""The exact chance of each total of some dice, and of a d20 test that adds them."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import product

from rules.dice.parser import parse_expression
from rules.dice.terms import OPERATORS, Operation, Pool, Term

Spread = Mapping[int, float]
_MOST_CASES = 20_000


@lru_cache(512)
def spread_of(dice: tuple[str, ...]) -> Spread:
    """Of their sum. Dice that explode or count successes, and vast sums, count as their mean."""
    total: Spread = {0: 1.0}
    for text in dice:
        total = _combined(total, _spread(parse_expression(text)), OPERATORS["+"])
    return total


@lru_cache(4096)
def mean(dice: str, *, critical: bool = False) -> float:
    return _mean(parse_expression(dice), 2 if critical else 1)


def _mean(term: Term, times: int) -> float:
    if isinstance(term, Operation):
        left, right = _mean(term.left, times), _mean(term.right, times)
        if term.sign == "/":
            return left / right if right else 0
        return left * right if term.sign == "*" else left + right * (-1 if term.sign == "-" else 1)
    if isinstance(term, Pool):
        assert isinstance(term.number, int)
        if term.choice and _is_small(term):
            return times * _average(_spread(term))
        return times * term.number * (term.faces[0] + term.faces[-1]) / 2
    assert isinstance(term, int)
    return term


def _average(spread: Spread) -> float:
    return sum(value * chance for value, chance in spread.items())


def _is_small(pool: Pool) -> bool:
    assert isinstance(pool.number, int)
    cases = len(pool.faces) ** pool.number if pool.choice else (len(pool.faces) * pool.number) ** 2
    return bool(cases <= _MOST_CASES)


def _spread(term: Term) -> Spread:
    if isinstance(term, Operation):
        return _combined(_spread(term.left), _spread(term.right), OPERATORS[term.sign])
    if not isinstance(term, Pool) or not _is_small(term):
        return {round(_mean(term, 1)): 1.0}
    assert isinstance(term.number, int)
    assert isinstance(term.chosen, int)
    if term.choice:
        totals: Counter[int] = Counter()
        for dice in product(term.faces, repeat=term.number):
            ranked = sorted(dice, reverse=term.choice[1] == "h")
            totals[
                sum(ranked[: term.chosen] if term.choice[0] == "k" else ranked[term.chosen :])
            ] += 1
        return {value: count / totals.total() for value, count in totals.items()}
    total: Spread = {0: 1.0}
    for _ in range(term.number):
        total = _combined(total, dict.fromkeys(term.faces, 1 / len(term.faces)), OPERATORS["+"])
    return total


def _combined(left: Spread, right: Spread, operator: Callable[[int, int], int]) -> Spread:
    if len(left) * len(right) > _MOST_CASES:
        left = {round(_average(left)): 1.0}
    total: dict[int, float] = {}
    for (one, p), (other, q) in product(left.items(), right.items()):
        value = operator(one, other) if other or operator is not OPERATORS["/"] else 0
        total[value] = total.get(value, 0) + p * q
    return total


@lru_cache(8)
def _naturals(lean: int, lucky: bool) -> dict[int, float]:
    """The chance of each kept face. One who is `lucky` rolls a kept 1 again, once."""
    faces, chances = range(1, 21), dict.fromkeys(range(1, 21), 0.0)
    keep = max if lean > 0 else min
    for dice in product(faces, repeat=2 if lean else 1):
        share = 20.0 ** -len(dice)
        if lucky and keep(dice) == 1:
            others = list(dice)
            others.remove(1)
            for again in faces:
                chances[keep([again, *others])] += share / 20
        else:
            chances[keep(dice)] += share
    return chances


@lru_cache(8192)
def chance_to_reach(
    needed: int, lean: int, dice: tuple[str, ...] = (), critical: int = 0, lucky: bool = False
) -> float:
    """That a d20 and the `dice` come to `needed`.

    For an attack, `critical` is the least face that always hits, and a 1 always misses.
    """
    added, total = spread_of(dice), 0.0
    for face, chance in _naturals(lean, lucky).items():
        if critical and face >= critical:
            total += chance
        elif not (critical and face == 1):
            total += chance * sum(p for more, p in added.items() if face + more >= needed)
    return min(total, 1.0)
