"""The words in a roll: remarks, which are passed over, and instructions such as `drop lowest`."""

import re
import unicodedata
from typing import NamedTuple

from rules.dice.terms import DiceError, Pool

REMARK_HINT = "If it is only a remark, put # before it."

_DICE = r"\d*d(?:\d|%|f\b)"
_LETTER = r"[^\s\d\-+*/()\[\]{}#@!<>=^%|~\\]"
_WORD = re.compile(rf"{_LETTER}(?:{_LETTER}|!|[-/](?!{_DICE})(?={_LETTER}))*+(?!\d)", re.I)
_NOT_A_WORD = re.compile(rf"{_DICE}|d[(@]|x\s*[\d(@]", re.I)
_LABEL = re.compile(
    rf"\[(?![\s(+-]*(?:{_DICE}|@|\d+\s*[-+*/)\]]))(?P<square>[^\[\]]*)\]"
    r"|\((?!\s*(?:[-+]|d%|df\b))(?P<round>[^\d()\[\]@#]+)\)",
    re.I,
)
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNT = rf"(?:[0-9]+|{'|'.join(_NUMBERS)})"
_HIGH, _LOW = "highest|higher|high|best|top", "lowest|lower|low|worst"
_INSTRUCTION = re.compile(
    rf"""(?:
        (?P<lead>(?:with|at|w/)\s*)?(?P<edge>(?:dis)?adv(?:antage)?|disad|dis)
      | (?P<verb>drop(?:ping)?|discard|keep(?:ing)?|take)\s+(?:the\s+)?
            (?:{_COUNT}\s+(?:{_HIGH}|{_LOW})|(?:{_HIGH}|{_LOW})(?:\s*{_COUNT})?|[0-9]+)
            (?:\s+(?:die|dice))?
      | (?:{_HIGH}|{_LOW})\s+[0-9]+
    )(?![\w'’])""",
    re.I | re.VERBOSE,
)
_DENIALS = frozenset({"no", "not", "without", "never", "don't", "don’t"})
_CHANGES_A_ROLL = re.compile(
    r"(?:dis)?adv(?:antage)?|re-?roll\w*|explod(?:e|es|ing)|plus|minus|highest|lowest"
    r"|x|d|k[hl]?|d[hlf]|r[ro]?|c[sf]"
)
_CHANGES_A_ROLL_ALONE = re.compile(
    r"(?:crit|critical|doubled?|half|halved|twice|max|maximum|maximi[sz]ed|min|minimum|drop|keep)"
    r"(?: damage| hit)?|two|three|four|five|six|seven|eight|nine|ten"
)


class Instruction(NamedTuple):
    text: str
    after: Pool | None
    """The dice that it comes straight after."""


def begins_instruction(text: str, position: int) -> bool:
    return bool(_INSTRUCTION.match(text, position))


def read_words(text: str, position: int) -> tuple[int, list[str]]:
    """Where the words and labels at `position` end, and the instructions among them.

    Raises `DiceError` for a word that is meant to change the roll and is not understood.
    """
    instructions: list[str] = []
    remark: list[str] = []
    while True:
        position = len(text) - len(text[position:].lstrip())
        if (found := _INSTRUCTION.match(text, position)) and _is_meant(found, remark):
            instructions.append(found[0])
        elif found := _LABEL.match(text, position):
            instructions += _in_label(found)
        elif not _NOT_A_WORD.match(text, position) and (found := _WORD.match(text, position)):
            remark.append(found[0])
        else:
            _check_remark(remark)
            return position, instructions
        position = found.end()


def _is_meant(found: re.Match[str], before: list[str]) -> bool:
    """Not so in "no advantage" or "pressing my advantage"."""
    if not before or not before[-1][-1].isalpha():
        return True
    if _DENIALS.intersection(word.lower() for word in before[-2:]):
        return False
    return bool(found["lead"]) or (found["edge"] or "adv").lower() in ("adv", "disadv")


def _in_label(found: re.Match[str]) -> list[str]:
    label = (found["round"] or found["square"]).strip()
    if _INSTRUCTION.fullmatch(label):
        return [label]
    if found["round"]:
        _check_remark(label.split())
    return []


def _check_remark(words: list[str]) -> None:
    bare = [word.strip(".,;:!?\"'") for word in words]
    for word in bare:
        if re.fullmatch(r"k[hl]?|d[hl]", word, re.I):
            raise DiceError(f'Write "{word}" straight after the dice, as in 2d20kh1.')
        symbols = any(unicodedata.category(letter) in ("Sm", "Cc") for letter in word)
        if symbols or _CHANGES_A_ROLL.fullmatch(word.lower()):
            raise _not_understood(word)
    if _CHANGES_A_ROLL_ALONE.fullmatch((whole := " ".join(filter(None, bare))).lower()):
        raise _not_understood(whole)


def _not_understood(words: str) -> DiceError:
    return DiceError(f'"{words}" cannot be read as dice. {REMARK_HINT}')


def obey(instruction: Instruction, pools: list[Pool]) -> None:
    """Sets which dice are kept, in the one of `pools` that is meant. Raises `DiceError`."""
    text = instruction.text
    found = _INSTRUCTION.fullmatch(text)
    assert found
    meant = [instruction.after] if instruction.after else pools
    if found["edge"]:
        twenties = [pool for pool in pools if pool.sides == 20]
        meant = twenties if len(twenties) == 1 else meant
    if len(meant) != 1:
        raise DiceError(f'Write "{text}" straight after the dice that it is for.')
    (pool,) = meant
    if pool.choice:
        raise DiceError(f'"{text}" is for dice that are already kept or dropped. Say it only once.')
    if found["edge"]:
        # 2d20 already holds the second die, whereas 2d6 is one roll of two.
        if pool.number != 1 and (pool.number, pool.sides) != (2, 20):
            raise DiceError(f'"{text}" is for a single die, as in 1d20+5 {text}.')
        pool.number, pool.chosen = 2, 1
        pool.choice = "kl" if found["edge"].lower().startswith("dis") else "kh"
        return
    drops = (found["verb"] or "").lower().startswith("d")
    low = re.search(_LOW, text, re.I) or (drops and not re.search(_HIGH, text, re.I))
    count = re.search(_COUNT, text.lower())
    pool.choice = ("d" if drops else "k") + ("l" if low else "h")
    pool.chosen = (_NUMBERS.get(count[0]) or int(count[0])) if count else 1
    if drops and pool.chosen == pool.number:
        raise DiceError(f'"{text}" would leave no dice. {REMARK_HINT}')
