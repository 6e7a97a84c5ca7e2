"""Matches printed text however it was spaced, hyphenated or broken across lines.

Text from a PDF has spaces inside words and hyphens where lines ended. So both the text and the
patterns are `squashed`: lower case, with no spaces, commas or joining hyphens.
"""

import re
from functools import cache

from rules.systems.fifth.model.terms import CONDITIONS, DAMAGE_TYPES

CREATURE_TYPES = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend"),
    *("giant", "humanoid", "monstrosity", "ooze", "plant", "undead"),
)
SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_PIECES = {
    "N": r"\d{1,4}",
    "SIGNED": r"[-+]\d{1,2}",
    "COUNT": "|".join((*NUMBERS, r"\d{1,2}")),
    "DICE": r"\d{1,3}d\d{1,3}(?:[-+]\d{1,3})?",
    "AMOUNT": r"\d{0,4}\(<DICE>\)|<DICE>|\d{1,4}",
    "ABILITY": "strength|dexterity|constitution|intelligence|wisdom|charisma",
    "DAMAGE": "|".join(DAMAGE_TYPES),
    "CONDITION": "|".join(CONDITIONS),
    "CONDITIONS": "<CONDITION>(?:(?:and|or)?<CONDITION>){0,5}",
    "TYPE": "|".join(CREATURE_TYPES),
    "SIZE": "|".join(SIZES),
    "TARGET": "(?:the|that|a)?(?:<CONDITION>|cursed|swallowed)?(?:target|creature)|it",
    "HURT": "<AMOUNT><DAMAGE>damage",
    "ANY": ".{0,100}?",
}
_PLAIN = str.maketrans(
    {**dict.fromkeys("−–‐‑", "-"), **dict.fromkeys("’‘", "'"), **dict.fromkeys("\xad\u200b\ufeff")}
)


def squashed(text: str) -> str:
    """`text` in the form that patterns match. "ft." becomes "feet", so a stop ends a sentence."""
    text = re.sub(r"[\s,;—]+", "", text.lower().translate(_PLAIN))
    text = re.sub(r"-+(?=[a-z])", "", text)
    return re.sub(r"(?<=\d)(?:f(?:oo)?t|feet(?=\.hit:))\.?", "feet", text).replace("ﬁ", "fi")


@cache
def pattern(words: str) -> re.Pattern[str]:
    """A regular expression for squashed text, written with spaces for the reader's sake.

    `<DICE>` stands for one of `_PIECES`, and `<dice:DICE>` also captures it by name.
    """

    def piece(found: re.Match[str]) -> str:
        return f"(?{f'P<{found[1]}>' if found[1] else ':'}{_PIECES[found[2]]})"

    changes = 1
    while changes:
        words, changes = re.subn(r"<(?:(\w+):)?([A-Z]+)>", piece, words)
    return re.compile(re.sub(r"\s+", "", words))


def number(word: str) -> int:
    """A `<COUNT>`."""
    return int(word) if word.isdigit() else NUMBERS.index(word) + 1


def dice(amount: str) -> str:
    """An `<AMOUNT>` as dice notation: the dice if it has any, and else the flat number."""
    found = pattern("<DICE>").search(amount)
    return found[0] if found else amount


def all_of(piece: str, text: str) -> tuple[str, ...]:
    """Each match of one of `_PIECES` in squashed `text`."""
    return tuple(pattern(f"<{piece}>").findall(text))
