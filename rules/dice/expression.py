"""Rolls a dice expression."""

from collections.abc import Mapping

from msgspec import UNSET
from msgspec.structs import replace

from rules.dice.parser import names_used, parse_expression
from rules.dice.sources import Dice
from rules.dice.terms import MAX_DICE, OPERATORS, Operation, Pool, Term, checked
from rules.events import Die, Modifier, Roll


def roll_expression(
    text: str, dice: Dice, *, critical: bool = False, values: Mapping[str, int] | None = None
) -> Roll:
    """Raises `DiceError` before any die is rolled. A critical rolls each group of dice twice.

    `@name` reads `values`. The roll's `modifiers` list each one used, and its `total` has them in.
    """
    values = values or {}
    term = parse_expression(text, values)
    used = names_used(term, values) if values else {}
    if used:
        term = checked(term, {spelling: values[name] for spelling, name in used.items()})
    rolled: list[Die] = []

    def value(term: Term) -> int:
        if isinstance(term, Operation):
            return OPERATORS[term.sign](value(term.left), value(term.right))
        if isinstance(term, Pool):
            return sum(_roll_pool(term, dice, rolled) for _ in range(2 if critical else 1))
        assert isinstance(term, int)
        return term

    total = value(term)
    modifiers = tuple(Modifier(name, values[name]) for name in dict.fromkeys(used.values()))
    return Roll(tuple(rolled), total, modifiers, expression=text.strip())


def _roll_pool(pool: Pool, dice: Dice, rolled: list[Die]) -> int:
    """Adds its dice to `rolled`, and gives what they come to."""
    thrown = _chosen(pool, _thrown(pool, dice, MAX_DICE - len(rolled)))
    if not (pool.success or pool.failure):
        rolled += thrown
        return sum([die.value for die in thrown if die.kept])
    rolled += (thrown := _counted(pool, thrown))
    marks = [die.mark for die in thrown]
    failures = marks.count("failure")
    return marks.count("success") - failures if pool.success else failures


def _thrown(pool: Pool, dice: Dice, room: int) -> list[Die]:
    """Every die in the order that it fell. Explosions stop once there is no more `room`."""
    assert isinstance(pool.number, int)
    faces, rerolls, explodes = pool.faces, pool.picked(pool.reroll), pool.picked(pool.explode)

    def throw() -> Die:
        return Die(len(faces), faces[dice.roll(len(faces)) - 1], fudge=pool.fudge or UNSET)

    # Each loop also meets the dice that it adds.
    thrown = [throw() for _ in range(pool.number)]
    for index, die in enumerate(thrown):
        if die.value in rerolls and (pool.rerolls_again or index < pool.number):
            thrown[index] = replace(die, kept=False, mark="rerolled")
            thrown.append(throw())
    for die in thrown:
        if die.kept and die.value in explodes and len(thrown) < room:
            thrown.append(throw())
    return thrown


def _chosen(pool: Pool, thrown: list[Die]) -> list[Die]:
    if not pool.choice:
        return thrown
    assert isinstance(pool.chosen, int)
    standing = [index for index, die in enumerate(thrown) if die.kept]
    ranked = sorted(standing, key=lambda index: thrown[index].value, reverse=pool.choice[1] == "h")
    dropped = set(ranked[pool.chosen :] if pool.choice[0] == "k" else ranked[: pool.chosen])
    return [replace(die, kept=False) if n in dropped else die for n, die in enumerate(thrown)]


def _counted(pool: Pool, thrown: list[Die]) -> list[Die]:
    successes, failures = pool.picked(pool.success), pool.picked(pool.failure)

    def marked(die: Die) -> Die:
        if die.kept and die.value in successes:
            return replace(die, mark="success")
        return replace(die, mark="failure") if die.kept and die.value in failures else die

    return [marked(die) for die in thrown]
