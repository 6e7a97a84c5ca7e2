"""Reads an entry's text into a draft, phrase by phrase, and notes each sentence that it cannot."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.systems.fifth.statblocks.text import (
    asides,
    deeds,
    effects,
    engulfing,
    manoeuvres,
    penalties,
    responses,
    riders,
    rolls,
    traits,
    triggered_traits,
)
from rules.systems.fifth.statblocks.text.draft import Draft, Match, NotUnderstoodError, Phrase
from rules.systems.fifth.statblocks.text.requirements import read_needs
from rules.systems.fifth.statblocks.wording import pattern, squashed

_OF_ACTIONS = [
    phrase
    for module in (
        manoeuvres,
        responses,
        asides,
        engulfing,
        deeds,
        riders,
        effects,
        penalties,
        rolls,
    )
    for phrase in module.PHRASES
]
_OF_TRAITS = [*traits.PHRASES, *triggered_traits.PHRASES, *_OF_ACTIONS]
_INDEPENDENT = [*asides.PHRASES, *traits.PHRASES, *triggered_traits.PHRASES]
_FRESH_START = r"""(?:[a-z]+ saving throw|(?:first)? failure|success|failure or success|hit): |
    @ can't take this action"""
"""How a sentence starts if it cannot depend on the one before."""
_PROVISO = """if | while (?!<CONDITION>) | unless | when (?!it repeats) | only | provided | except
    | as long as | against | during | instead"""
"""Words that may limit the phrase before them, which then counts only if they are understood."""
_RULES_WORDS = {
    "the",
    "target",
    "creature",
    "start",
    "end",
    "save",
    "effect",
    "attack",
    "curse",
    "spell",
}
_LONGEST = 600
"""In characters: a longer sentence is left to the GM unread."""


class Sentence(NamedTuple):
    text: str
    said: str
    """Squashed, without its full stop, and with `@` for the creature itself."""


def sentences_of(text: str, name: str) -> list[Sentence]:
    """`name` is the creature's. Its text may call it by any word of that, or the end of one."""
    words = set(
        re.findall(r"[a-z]+-[a-z]+", name[:80].lower())
        + re.findall(r"[^\W\d]{3,}", name[:80].lower())
    )
    words |= {word[at:] for word in words for at in range(3, len(word) - 3)}
    known = "|".join(sorted(words - _RULES_WORDS, key=len, reverse=True)) or "@"
    itself = rf"(?i:\bthe(?: (?:{known})\b(?! damage| condition))+)"
    itself += rf"|\b{re.escape(name)}\b(?! under)"
    found = re.split(r"(?<=\.)(?<!\bft\.)\s+|(?<=\bft\.)\s+(?=[A-Z])", text.strip())
    return [
        Sentence(each, squashed(re.sub(itself, "@", each.replace("@", ""))).rstrip("."))
        for each in found
        if each
    ]


def read_sentences(draft: Draft, sentences: Sequence[Sentence]) -> None:
    """Once a sentence is not understood, those that may depend on it are left to the GM too."""
    usual = _OF_TRAITS if draft.section == "trait" else _OF_ACTIONS
    lost = False
    for text, said in sentences:
        is_first_roll = "savingthrow" in said and not draft.outcomes
        lost = lost and not (is_first_roll or pattern(_FRESH_START).match(said))
        draft.earlier_needs, draft.needs = draft.needs, ()
        draft.open_effect = draft.last_effect if said.startswith("inaddition") else None
        draft.doubted = False
        phrases = (
            usual if not lost else _INDEPENDENT if draft.section == "trait" else asides.PHRASES
        )
        understood = len(said) <= _LONGEST and _read(draft, said, phrases)
        if not understood or draft.doubted:
            draft.left.append(text)
        lost = lost or not understood
        if understood and said.startswith("whenever") and "longrest" in said:
            return  # The rest is what happens then.


def _read(draft: Draft, said: str, phrases: Sequence[Phrase]) -> bool:
    at: int | None = 0
    while at is not None and at < len(said):
        matches = [(found, each) for each in phrases if (found := each.match(said, at))]
        matches.sort(key=lambda pair: -pair[0].end())
        ends = (
            _apply(draft, each, found) for found, each in matches if found.end() > found.start()
        )
        at = next((end for end in ends if end is not None), None)
    return at is not None


def _apply(draft: Draft, phrase: Phrase, found: Match) -> int | None:
    """Where the next phrase starts; None if this one does not fit after all."""
    said, end = found.string, found.end()
    subject, needs = draft.subject, draft.needs
    proviso = not found[0].endswith(":") and pattern(_PROVISO).match(said, end)
    if proviso:
        more, end = read_needs(said, proviso.end())
        if proviso[0] not in ("if", "while") or end == proviso.end():
            return None
        draft.needs = (*needs, *more)
    if found["who"] and found["who"] != "it":
        draft.subject = "self" if found["who"] == "@" else "target"
    if found["who"] == "aswallowedcreature":
        draft.open_effect = draft.open_effect or draft.last_effect
    draft.resume = None
    try:
        phrase.read(draft, found)
    except NotUnderstoodError:
        draft.subject, draft.needs = subject, needs
        return None
    if proviso:
        draft.needs = needs
    return draft.resume or end
