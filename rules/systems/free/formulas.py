"""A formula on a sheet: a roll such as `1d20 + @dex`, perhaps against a number: `d% <= @luck`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rules.dice import Dice, DiceError, parse_expression, roll_expression
from rules.dice.parser import read_expression
from rules.events import Roll

THIS = "this"
"""In the formula for a click on a number, that number."""

# The space tells it from a comparison within the dice, as in `6d10cs>=8`.
_COMPARED = re.compile(r"([^#]*?)\s([<>]=)(.*)", re.DOTALL)


class Result(NamedTuple):
    roll: Roll
    against: int | None = None
    success: bool | None = None


def folded(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(name.casefold().split())


def formula_faults(
    place: str, formula: str, names: Iterable[str] | None, *, compares: bool = True
) -> Iterator[tuple[str, str]]:
    """Why it cannot be rolled, if it cannot. Without `names`, it may read any value."""
    compared = _COMPARED.fullmatch(formula) if compares else None
    known = None if names is None else list(names)
    try:
        for part in (compared[1], compared[3]) if compared else (formula,):
            read_expression(part) if known is None else parse_expression(part, known)
    except DiceError as error:
        yield place, str(error)


def roll_formula(formula: str, dice: Dice, values: Mapping[str, int]) -> Result:
    """Raises `DiceError`."""
    compared = _COMPARED.fullmatch(formula)
    if compared is None:
        return Result(roll_expression(formula, dice, values=values))
    parse_expression(compared[3], values)
    roll = roll_expression(compared[1], dice, values=values)
    against = roll_expression(compared[3], dice, values=values).total
    success = roll.total <= against if compared[2] == "<=" else roll.total >= against
    return Result(roll, against, success)
