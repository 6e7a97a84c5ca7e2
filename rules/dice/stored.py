"""Expressions on sheets that release 1.0.0 stored. It passed over every word in a roll."""

import re

from rules.dice.expression import roll_expression
from rules.dice.parser import MAX_LENGTH, normalised, parse_expression
from rules.dice.sources import Dice
from rules.dice.terms import DiceError
from rules.events import Roll

_PASSED_OVER = re.compile(r"\[[^\[\]]*\]|(?<=\s)(?!d\b|x\s*[0-9(])[^\W\d_]+(?![0-9])", re.I)


def rollable(text: str) -> str:
    """The text itself, unless it is refused for its words. Then they become a remark.

    `1d8 + STR + 2` gives `1d8 + + 2 # not counted: STR`, which comes to what it always did.
    """
    try:
        parse_expression(text)
    except DiceError:
        plain = normalised(text)
        if words := " ".join(_PASSED_OVER.findall(plain)):
            counted = " ".join(_PASSED_OVER.sub(" ", plain).split())
            return f"{counted} # not counted: {words}"[:MAX_LENGTH]
    return text


def roll_from_sheet(text: str, dice: Dice, *, critical: bool = False) -> Roll:
    """Rolls damage or healing that was accepted when its sheet was stored, by whichever release."""
    return roll_expression(rollable(text), dice, critical=critical)
