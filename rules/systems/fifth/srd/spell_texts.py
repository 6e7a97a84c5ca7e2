"""The spells' texts, with the faults of the package's reading of the PDF put right."""

import re
from collections import Counter
from functools import cache
from math import inf, log

from rules.systems.fifth.srd.source import records

_STRAYS = (
    ("Find Steed", "face a choice", "Find the Path"),
    ("Fireball", "Otherworldly Steed", "Find Steed"),
    ("Antilife Shell", "Wisdom", "Antipathy/Sympathy"),
    ("Animate Objects", "or make attacks", "Antilife Shell"),
    ("Antipathy/Sympathy", "Animated Object", "Animate Objects"),
)
"""The spell whose text ends in part of another's, the first words of that part, and the other."""
_RUN_TOGETHER = ("Teleport", "Tiny Hut", "True Polymorph", "Water Walk", "Wish")
_CUT_SHORT = ("Telekinesis",)
_MENDS = (
    (r"\xad ?", ""),
    (r"(\d)foot", r"\1-foot"),
    (r"foot ?(high|by)", r"foot-\1"),
    (r"-by(\d)", r"-by-\1"),
    (r"\b(long|nine)(dead|course)\b", r"\1-\2"),
    (r"— ", "—"),
    (r"Con(\d)", r"Con \1"),
)
_WORD = re.compile(r"[A-Za-z’]+")
_RARE_WORDS = """
    atmosphere comfortable consequence consequences critical dry feats foe’s forward interior
    learning library linked northeast often opaque outcome reality redo reroll rerolls reshapes
    southeast southwest sudden transforms wizard’s
"""
"""Words of those spells that no other spell has."""


def spell_text(name: str) -> str:
    text = _rejoined()[name]
    for fault, mended in _MENDS:
        text = re.sub(fault, mended, text)
    if name in _RUN_TOGETHER:
        text = re.sub(r"(?<=[a-z)])([,.”])(?=[A-Za-z])|(?<=[a-z])(?=\()", r"\1 ", text)
        text = _WORD.sub(lambda run: _parted(run[0]), text)
    return f"{text} …" if name in _CUT_SHORT else text


@cache
def _rejoined() -> dict[str, str]:
    texts = {name: str(spell["description"]) for name, spell in records("spells").items()}
    tails = []
    for holder, start, owner in _STRAYS:
        head, _, rest = texts[holder].partition(f" {start}")
        texts[holder] = head
        tails.append((owner, f" {start}{rest}"))
    for owner, tail in tails:
        texts[owner] += tail
    return texts


@cache
def _costs() -> dict[str, float]:
    """By word, how unusual it is in the spells whose text is sound."""
    sound = (text for name, text in _rejoined().items() if name not in _RUN_TOGETHER)
    counts = Counter(_WORD.findall(" ".join([*sound, _RARE_WORDS]).lower()))
    return {word: log(counts.total() / n) for word, n in counts.items() if word[1:] or word == "a"}


def _parted(run: str) -> str:
    """Letters as the likeliest known words, or as they are if no words make them up."""
    costs, best = _costs(), [(0.0, "")]
    for end in range(1, len(run) + 1):
        ways = (
            (cost + costs.get(run[start:end].lower(), inf), f"{words} {run[start:end]}")
            for start, (cost, words) in enumerate(best)
        )
        best.append(min(ways))
    cost, words = best[-1]
    return run if cost == inf or run.lower() in costs else words.strip()
