"""Reads a dice expression into a tree. Whatever it accepts can be rolled without fail."""

import operator
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

MAX_LENGTH = 200
MAX_DICE = 1000
MAX_TOTAL = 1_000_000_000

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_TYPOGRAPHY = str.maketrans("−–—‐‒×÷", "-----*/")
_TOKEN = re.compile(
    r"""\s*(?:
        (?P<pool>(?P<count>[0-9]*)d(?P<sides>[0-9]+|%)(?P<explodes>!)?
            (?:(?P<choice>kh|kl|dh|dl|k|d)(?P<chosen>[0-9]*)(?![^\W\d]))?)
      | (?P<number>[0-9]+)(?!d\b)
      | (?P<sign>[-+*/()]|x(?=\s*[0-9(]))
      | (?P<label>\[[^\[\]]*\]|(?<=\s)(?!d\b)[^\W\d_]+(?![0-9]))
    )""",
    re.VERBOSE,
)


class DiceError(ValueError):
    """Says why an expression cannot be rolled."""


class Pool(NamedTuple):
    number: int
    sides: int
    explodes: bool
    choice: str
    """`kh`, `kl`, `dh` or `dl`: whether to keep or drop the `chosen` highest or lowest."""
    chosen: int


class Operation(NamedTuple):
    sign: str
    left: "Term"
    right: "Term"


Term = int | Pool | Operation


@lru_cache(maxsize=1024)
def parse_expression(text: str) -> Term:
    if len(text) > MAX_LENGTH:
        raise DiceError(f"That roll is too long: the limit is {MAX_LENGTH} characters.")
    tokens = _tokens(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).lower().strip())
    if not tokens:
        raise DiceError("There is nothing to roll. Try something like 2d6+1.")
    if sum(token.number for token in tokens if isinstance(token, Pool)) > MAX_DICE:
        raise DiceError(f"That is too many dice: the limit is {MAX_DICE:,}.")
    tokens.reverse()
    term = _sum(tokens)
    if tokens:
        raise _unexpected(tokens[-1])
    _largest(term)
    return term


def _tokens(text: str) -> list[str | Term]:
    tokens: list[str | Term] = []
    position = 0
    while position < len(text):
        found = _TOKEN.match(text, position)
        if not found:
            rest = text[position:].strip()[:20]
            raise DiceError(f'"{rest}" cannot be read as dice. Try something like 2d6+1.')
        position = found.end()
        if found["pool"]:
            tokens.append(_pool(found))
        elif found["number"]:
            tokens.append(int(found["number"]))
        elif found["sign"]:
            tokens.append(found["sign"].replace("x", "*"))
        elif re.fullmatch(r"k[hl]?|d[hl]", found["label"]):
            raise DiceError(f'Write "{found["label"]}" straight after the dice, as in 2d20kh1.')
    return tokens


def _pool(found: re.Match[str]) -> Pool:
    number = int(found["count"] or 1)
    sides = 100 if found["sides"] == "%" else int(found["sides"])
    if sides == 0:
        raise DiceError("A die needs at least one side.")
    if sides == 1 and found["explodes"]:
        raise DiceError("A d1 that explodes would never stop.")
    if not found["choice"]:
        return Pool(number, sides, bool(found["explodes"]), "dl", 0)
    choice = {"k": "kh", "d": "dl"}.get(found["choice"], found["choice"])
    chosen = int(found["chosen"] or 1)
    if chosen > number:
        raise DiceError(
            f"{chosen} dice cannot be {'kept' if 'k' in choice else 'dropped'} of {number}."
        )
    return Pool(number, sides, bool(found["explodes"]), choice, chosen)


def _sum(tokens: list[str | Term]) -> Term:
    term = _product(tokens)
    while tokens and tokens[-1] in ("+", "-"):
        term = _join(str(tokens.pop()), term, _product(tokens))
    return term


def _product(tokens: list[str | Term]) -> Term:
    term = _factor(tokens)
    while tokens and tokens[-1] in ("*", "/"):
        term = _join(str(tokens.pop()), term, _factor(tokens))
    return term


def _factor(tokens: list[str | Term]) -> Term:
    if not tokens:
        raise DiceError("A number or dice is missing at the end.")
    token = tokens.pop()
    if not isinstance(token, str):
        return token
    if token in "+-":
        return _join(token, 0, _factor(tokens))
    if token != "(":
        raise DiceError(f'A number or dice is missing before "{token}".')
    term = _sum(tokens)
    if not tokens:
        raise DiceError("A bracket is opened and never closed.")
    if (token := tokens.pop()) != ")":
        raise _unexpected(token)
    return term


def _join(sign: str, left: Term, right: Term) -> Term:
    if sign == "/" and not isinstance(right, int):
        raise DiceError("A roll can be divided only by a plain number.")
    if sign == "/" and right == 0:
        raise DiceError("Nothing can be divided by zero.")
    if isinstance(left, int) and isinstance(right, int):
        return OPERATORS[sign](left, right)
    return Operation(sign, left, right)


def _unexpected(token: str | Term) -> DiceError:
    if token == ")":
        return DiceError("A bracket is closed that was never opened.")
    return DiceError("A sign such as + is missing between two parts of the roll.")


def _largest(term: Term) -> int:
    if isinstance(term, Operation):
        left, right = _largest(term.left), _largest(term.right)
        size = {"*": left * right, "/": left}.get(term.sign, left + right)
    elif isinstance(term, Pool):
        size = term.sides * (2 * MAX_DICE if term.explodes else max(term.number, 1))
    else:
        size = abs(term)
    if size > MAX_TOTAL:
        raise DiceError(f"That could come to too much: the limit is {MAX_TOTAL:,}.")
    return size
