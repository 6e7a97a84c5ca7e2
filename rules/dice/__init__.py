"""Dice: where results come from, and expressions such as `2d6+1`."""

from rules.dice.expression import roll_expression
from rules.dice.parser import parse_expression
from rules.dice.sources import Dice, RandomDice, ScriptedDice, ScriptError
from rules.dice.stored import roll_from_sheet, rollable
from rules.dice.terms import DiceError

__all__ = [
    "Dice",
    "DiceError",
    "RandomDice",
    "ScriptError",
    "ScriptedDice",
    "parse_expression",
    "roll_expression",
    "roll_from_sheet",
    "rollable",
]
