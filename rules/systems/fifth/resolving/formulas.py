"""Turning a feature's formulas into plain dice, and rolling them."""

import re
from functools import lru_cache

from rules.dice.expression import roll_expression
from rules.dice.parser import parse_expression
from rules.dice.terms import DiceError
from rules.events import Roll
from rules.refusal import RefusedError
from rules.systems.fifth.model.creature import Figures, Play
from rules.systems.fifth.model.doing import Doing
from rules.systems.fifth.model.sheet import Sheet

_VALUE = re.compile(r"@\{?(\w+)\}?")
_PLAIN = re.compile(r"(\d+)(d\d+)?")


def bound(formula: str, sheet: Sheet, figures: Figures, dealt: int = 0) -> str:
    """The formula with a number in place of each `@name`."""
    if "@" not in formula:
        return formula
    values = {
        **sheet.named_numbers(),
        "mod": figures.mod,
        "slot": figures.slot,
        "steps": figures.steps,
        "amount": figures.amount,
        "dealt": dealt,
    }
    text = _VALUE.sub(lambda found: str(values.get(found[1].lower(), 0)), formula)
    text = re.sub(r"\+(\s*)-", r"-\1", text)
    try:
        parse_expression(text)
    except DiceError as error:
        raise RefusedError("bad_command", f"{formula} cannot be rolled here. {error}") from None
    return text


@lru_cache(1024)
def scaled(dice: str, per_step: str, steps: int) -> str:
    """`dice` with `per_step` added once for each step."""
    if not (per_step and steps):
        return dice
    if plain := _PLAIN.fullmatch(per_step):
        more, sides = int(plain[1]) * steps, plain[2] or ""
        if (first := _PLAIN.fullmatch(dice)) and first[2] == plain[2]:
            return f"{int(first[1]) + more}{sides}"
        return f"{dice} + {more}{sides}"
    return " + ".join((dice, *[per_step] * steps))


def roll(play: Play, doing: Doing, formula: str, dealt: int = 0) -> Roll:
    return roll_expression(bound(formula, play[doing.user].sheet, doing.figures, dealt), play.dice)
