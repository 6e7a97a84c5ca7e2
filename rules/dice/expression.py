"""Rolls a dice expression."""

from rules.dice.parser import MAX_DICE, OPERATORS, Operation, Pool, Term, parse_expression
from rules.dice.sources import Dice
from rules.events import Die, Roll


def roll_expression(text: str, dice: Dice, *, critical: bool = False) -> Roll:
    """Raises `DiceError` before any die is rolled. A critical rolls each group of dice twice."""
    rolled: list[Die] = []

    def value(term: Term) -> int:
        if isinstance(term, Operation):
            return OPERATORS[term.sign](value(term.left), value(term.right))
        if isinstance(term, Pool):
            return sum(_roll_pool(term, dice, rolled) for _ in range(2 if critical else 1))
        return term

    total = value(parse_expression(text))
    return Roll(tuple(rolled), total, expression=text.strip())


def _roll_pool(pool: Pool, dice: Dice, rolled: list[Die]) -> int:
    values: list[int] = []
    wanted = pool.number
    while len(values) < wanted:
        values.append(dice.roll(pool.sides))
        if pool.explodes and values[-1] == pool.sides and len(rolled) + wanted < MAX_DICE:
            wanted += 1
    ranked = sorted(range(wanted), key=values.__getitem__, reverse=pool.choice.endswith("h"))
    kept = set(ranked[: pool.chosen] if pool.choice.startswith("k") else ranked[pool.chosen :])
    rolled.extend(Die(pool.sides, value, index in kept) for index, value in enumerate(values))
    return sum(values[index] for index in kept)
