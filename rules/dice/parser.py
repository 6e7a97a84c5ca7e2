"""Reads a dice expression into a tree of terms. docs/dice.md gives the notation."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rules.dice.terms import (
    DiceError,
    Faces,
    Named,
    Operation,
    Pool,
    Term,
    checked,
    has_dice,
    parts,
)
from rules.dice.words import REMARK_HINT, Instruction, begins_instruction, obey, read_words

MAX_LENGTH = 200

_TYPOGRAPHY = str.maketrans("−–—‐‒×÷➕➖✖➗", "-----*/+-*/") | {ord("≥"): ">=", ord("≤"): "<="}
_IN_A_NAME = r"[^\s!-/:-@\[-^`{-~]"
_NAME = rf"@(?:\{{(?P<braced>[^{{}}]+)\}}|(?P<bare>{_IN_A_NAME}+(?:\.{_IN_A_NAME}+)*))"
_AMOUNT = r"[0-9(@]"
_CLOSING = {"(": ")", "[": "]"}


def normalised(text: str) -> str:
    """With plain digits, letters and signs in place of their typographic forms."""
    return unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).strip()


def parse_expression(text: str, names: Iterable[str] | None = None) -> Term:
    """Raises `DiceError` unless the text is a roll that uses no `@name` but these.

    Without names, whatever it accepts can be rolled. With them, a value may yet pass a limit.
    """
    term = read_expression(text)
    if _reads_names(text):
        names_used(term, names or ())
    return term


@lru_cache(maxsize=1024)
def _reads_names(text: str) -> bool:
    return any(isinstance(part, Named) for part in parts(read_expression(text)))


def names_used(term: Term, names: Iterable[str]) -> dict[str, str]:
    """For each name as the roll spells it, the one of `names` that it means."""
    names = list(names)
    known = {_folded(name): name for name in names}
    used = {}
    for name in (part.name for part in parts(term) if isinstance(part, Named)):
        if _folded(name) not in known:
            raise DiceError(f'There is no value called "{name}" for this roll.')
        used[name] = name if name in names else known[_folded(name)]
    return used


def _folded(name: str) -> str:
    return " ".join(normalised(name).casefold().split())


@lru_cache(maxsize=1024)
def read_expression(text: str) -> Term:
    """As `parse_expression`, for a roll whose `@name`s are not yet known."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"That roll is too long: the limit is {MAX_LENGTH} characters.")
    return checked(_Parser(normalised(text)).whole(), {})


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.position, self.depth = text, 0, 0
        self.instructions: list[Instruction] = []

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern, re.I).match(self.text, self.position)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.position = found.end()
        return found

    @property
    def rest(self) -> str:
        """What is left to read, short of a `#` remark."""
        return self.text[self.position :].partition("#")[0].strip()

    def whole(self) -> Term:
        if not self.rest:
            raise DiceError("There is nothing to roll. Try something like 2d6+1.")
        term = self.sum()
        if self.rest:
            raise self.unexpected()
        pools = [part for part in parts(term) if isinstance(part, Pool)]
        for instruction in self.instructions:
            obey(instruction, pools)
        return term

    def sum(self) -> Term:
        term = self.product()
        while sign := self.take(r"[-+]"):
            term = Operation(sign[0], term, self.product())
        return term

    def product(self) -> Term:
        term = self.factor()
        while sign := self.take(rf"[*/]|x(?=\s*{_AMOUNT})"):
            term = Operation("/" if sign[0] == "/" else "*", term, self.factor())
            if term.sign == "/" and has_dice(term.right):
                raise DiceError("A roll can be divided only by a plain number.")
        return term

    def factor(self) -> Term:
        """A number, a name, dice or a bracket, with the words on either side of it."""
        before = self.words(None)
        if not before and (sign := self.take(r"[-+]")):
            return Operation(sign[0], 0, self.factor())
        start = self.position
        term = self.amount()
        if self.take(rf"d(?={_AMOUNT}|%|f)"):
            term = self.pool(1 if term is None else self.fixed(term))
        if term is None:
            raise self.missing(before)
        # A Latin letter that touches it is notation that we do not know, and not a remark.
        joined = self.sees(rf"(?!x\s*{_AMOUNT})[a-z]")
        if joined and not begins_instruction(self.text, self.position):
            raise self.unreadable(start)
        self.words(term if isinstance(term, Pool) else None)
        return term

    def words(self, after: Pool | None) -> str:
        start = self.position
        self.position, instructions = read_words(self.text, start)
        self.instructions += (Instruction(text, after) for text in instructions)
        return self.text[start : self.position].strip()

    def amount(self) -> Term | None:
        if found := self.take(r"[0-9]+"):
            return int(found[0])
        if found := self.take(_NAME):
            return Named(found["braced"] or found["bare"])
        if not (found := self.take(r"[(\[]")):
            return None
        self.depth += 1
        # Deeper than half the length, they cannot all close.
        term = self.sum() if self.depth <= MAX_LENGTH // 2 else None
        if term is None or not self.rest:
            raise DiceError("A bracket is opened and never closed.")
        if not self.take(re.escape(_CLOSING[found[0]])):
            raise self.unexpected()
        self.depth -= 1
        return term

    def fixed(self, term: Term | None) -> Term:
        if term is None:
            raise self.unreadable(self.position)
        if has_dice(term):
            raise DiceError("Dice cannot decide the number or the faces of other dice.")
        return term

    def pool(self, number: Term) -> Pool:
        if self.take("f"):
            pool = Pool(number, 3, fudge=True)
        else:
            pool = Pool(number, 100 if self.take("%") else self.fixed(self.amount()))
        highest, lowest = (1, -1) if pool.fudge else (pool.sides, 1)
        while not begins_instruction(self.text, self.position):
            if not pool.explode and self.take("!"):
                pool.explode = self.faces(highest)
            elif not pool.reroll and (found := self.take(r"r[ro]?")):
                pool.reroll, pool.rerolls_again = self.faces(lowest), found[0].lower() == "rr"
            elif not pool.success and self.take("cs"):
                pool.success = self.faces(highest)
            elif not pool.failure and self.take("cf|d?f" if pool.success else "cf"):
                pool.failure = self.faces(lowest)
            elif not pool.choice and (found := self.take(r"[kd][hl]?")):
                pool.choice = {"k": "kh", "d": "dl"}.get(found[0].lower(), found[0].lower())
                pool.chosen = self.fixed(self.amount()) if self.sees(_AMOUNT) else 1
            else:
                break
        return pool

    def faces(self, usual: Term) -> Faces:
        if found := self.take(r"([<>]=?|=)(-)?"):
            number = self.fixed(self.amount())
            return Faces(found[1], Operation("-", 0, number) if found[2] else number)
        return Faces("=", self.fixed(self.amount()) if self.sees(_AMOUNT) else usual)

    def missing(self, words: str) -> DiceError:
        """Why there is no number or dice here, where `words` have just been passed over."""
        if self.rest and self.rest[0] not in "+-*/)]":
            return self.unreadable(self.position)
        if words:
            return DiceError(
                f'"{words}" cannot be read as dice or a number. '
                f"Write a number in its place, or @ before the name of a value. {REMARK_HINT}"
            )
        where = f'before "{self.rest[0]}"' if self.rest else "at the end"
        return DiceError(f"A number or dice is missing {where}.")

    def unexpected(self) -> DiceError:
        if self.sees(r"[)\]]"):
            return DiceError("A bracket is closed that was never opened.")
        if self.sees(r"[<>=]"):
            return DiceError(
                f'"{self.rest[:20]}" cannot be read here. To count successes, write 6d10cs>=8.'
            )
        if self.sees(rf"{_AMOUNT}|\[|d[0-9%]"):
            return DiceError(
                f'A sign such as + is missing before "{self.rest[:20]}". {REMARK_HINT}'
            )
        return self.unreadable(self.position)

    def unreadable(self, start: int) -> DiceError:
        shown = self.text[start:][:20] or self.text[-20:]
        return DiceError(f'"{shown}" cannot be read as dice. Try something like 2d6+1 # a remark.')
