"""The parts of a dice expression, and the checks that let it be rolled without fail."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

MAX_DICE = 1000
MAX_TOTAL = 1_000_000_000

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class DiceError(ValueError):
    """Says why an expression cannot be rolled."""


class Named(NamedTuple):
    """`@name`: a number that the caller supplies."""

    name: str


class Operation(NamedTuple):
    sign: str
    left: "Term"
    right: "Term"


class Faces(NamedTuple):
    """The faces that a comparison such as `>=8` picks."""

    comparison: str
    number: "Term"

    def among(self, faces: range) -> range:
        assert isinstance(self.number, int)
        first = {">": self.number + 1, "<": faces.start, "<=": faces.start}
        last = {"<": self.number - 1, ">": faces.stop, ">=": faces.stop}
        start = max(faces.start, first.get(self.comparison, self.number))
        return range(start, min(faces.stop, last.get(self.comparison, self.number) + 1))


@dataclass
class Pool:
    """Dice of one kind. They are rerolled, explode, are kept and are counted, in that order."""

    number: "Term"
    sides: "Term"
    fudge: bool = False
    reroll: Faces | None = None
    rerolls_again: bool = False
    explode: Faces | None = None
    choice: str | None = None
    """`kh`, `kl`, `dh` or `dl`: whether to keep or drop the `chosen` highest or lowest."""
    chosen: "Term" = 0
    success: Faces | None = None
    failure: Faces | None = None

    @property
    def faces(self) -> range:
        assert isinstance(self.sides, int)
        return range(-1, 2) if self.fudge else range(1, self.sides + 1)

    def picked(self, faces: Faces | None) -> range:
        return faces.among(self.faces) if faces else range(0)


Term = int | Named | Pool | Operation


def parts(term: Term) -> list[Term]:
    """The term and all that is within it, from left to right."""
    if isinstance(term, Operation):
        return [term, *parts(term.left), *parts(term.right)]
    if isinstance(term, Pool):
        tests = (term.reroll, term.explode, term.success, term.failure)
        within = (term.number, term.sides, term.chosen, *(test.number for test in tests if test))
        return [term, *(part for each in within for part in parts(each))]
    return [term]


def has_dice(term: Term) -> bool:
    return any(isinstance(part, Pool) for part in parts(term))


def checked(term: Term, values: Mapping[str, int]) -> Term:
    """The term with these values put in. Raises `DiceError` if it could not then be rolled.

    A name that is not among `values` stays, and whatever depends on it goes unchecked.
    """
    term = _filled(term, values)
    pools = [part for part in parts(term) if isinstance(part, Pool) and not _has_names(part)]
    if sum(map(_dice_needed, pools)) > MAX_DICE:
        raise DiceError(f"That is too many dice: the limit is {MAX_DICE:,}.")
    _largest(term)
    return term


def _has_names(term: Term) -> bool:
    return any(isinstance(part, Named) for part in parts(term))


def _filled(term: Term, values: Mapping[str, int]) -> Term:
    if isinstance(term, Named):
        return values.get(term.name, term)
    if isinstance(term, Operation):
        left, right = _filled(term.left, values), _filled(term.right, values)
        if term.sign == "/" and right == 0:
            raise DiceError("Nothing can be divided by zero.")
        if isinstance(left, int) and isinstance(right, int):
            return OPERATORS[term.sign](left, right)
        return Operation(term.sign, left, right)
    if isinstance(term, Pool):

        def faces(test: Faces | None) -> Faces | None:
            return test and Faces(test.comparison, _filled(test.number, values))

        return replace(
            term,
            number=_filled(term.number, values),
            sides=_filled(term.sides, values),
            chosen=_filled(term.chosen, values),
            reroll=faces(term.reroll),
            explode=faces(term.explode),
            success=faces(term.success),
            failure=faces(term.failure),
        )
    return term


def _dice_needed(pool: Pool) -> int:
    """How many it takes on average, explosions aside. Raises `DiceError` if it makes no sense."""
    number, sides, chosen = pool.number, pool.sides, pool.chosen
    assert isinstance(number, int)
    assert isinstance(sides, int)
    assert isinstance(chosen, int)
    if number < 0:
        raise DiceError(f"{number} dice cannot be rolled.")
    if sides < 1:
        raise DiceError("A die needs at least one side.")
    if sides > MAX_TOTAL:
        raise _too_much()
    if pool.choice and not 0 <= chosen <= number:
        verb = "kept" if pool.choice.startswith("k") else "dropped"
        raise DiceError(f"{chosen} dice cannot be {verb} of {number}.")
    if len(pool.picked(pool.explode)) == sides:
        raise DiceError("A die that explodes on every face would never stop.")
    standing = sides - len(pool.picked(pool.reroll)) if pool.rerolls_again else sides
    if not standing:
        raise DiceError("A die that is rerolled on every face would never stop.")
    return number * sides // standing


def _largest(term: Term) -> int:
    if isinstance(term, Operation):
        left, right = _largest(term.left), _largest(term.right)
        size = {"*": left * right, "/": left}.get(term.sign, left + right)
    elif isinstance(term, Pool):
        most = 2 * MAX_DICE if term.explode else max(_largest(term.number), 1)
        size = _largest(term.sides) * most
    else:
        size = 1 if isinstance(term, Named) else abs(term)
    if size > MAX_TOTAL:
        raise _too_much()
    return size


def _too_much() -> DiceError:
    return DiceError(f"That could come to too much: the limit is {MAX_TOTAL:,}.")
