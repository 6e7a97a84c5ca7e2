"""Finds the named paragraphs of a pasted stat block: its traits, actions and reactions."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.systems.fifth.statblocks.block import Entry, Section
from rules.systems.fifth.statblocks.lines import Line, joined
from rules.systems.fifth.statblocks.wording import number, pattern, squashed

_HEADINGS: dict[str, Section] = {
    "traits": "trait",
    "actions": "action",
    "bonusactions": "bonus",
    "reactions": "reaction",
    "legendaryactions": "legendary",
}
_OTHER_HEADINGS = "lair actions | regional effects | mythic actions | description | variant:.*"
_SMALL_WORDS = frozenset(
    ("a", "an", "and", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with")
)
_TITLE = re.compile(
    r"((?!DC )[A-Z][^.:,;()]{1,50}?(?: ?\([^()]{1,80}\))?)(?:\.(?: |$)|: (?=Melee|Ranged))"
)
_SURE = r"[^.]* \((recharge|\d/day|costs) | [^.]*[.:] (melee|ranged)[a-z]{0,25}:"
"""What can only start a paragraph, even where the one before has lost its full stop."""
_SPELL_LIST = r"at will\)?: | /day (each)?: | slots?\):"
_RULES_WORD = re.compile(
    r"\d|:|\b(target|damage|attacker|turn|action|form|effect|equipment|can[’']t|it)\b"
)


class Paragraphs(NamedTuple):
    entries: tuple[Entry, ...]
    entry_lines: tuple[tuple[int, ...], ...]
    heading_lines: tuple[int, ...]
    unread_lines: tuple[int, ...]
    legendary_uses: int


def heading(text: str) -> Section | None:
    return _HEADINGS.get(squashed(text).rstrip(":")) if text[:1].isupper() else None


def title_of(text: str) -> re.Match[str] | None:
    """The name that a paragraph starts with: a few capitalised words and a full stop."""
    found = _TITLE.match(text)
    if not found:
        return None
    words = joined([Line(0, found[1].partition("(")[0])]).split()
    titled = all(not word[0].islower() or word in _SMALL_WORDS for word in words)
    sure = pattern(_SURE).match(squashed(text))
    return found if len(words) <= 6 and (titled or sure) and not found[1].endswith(" ft") else None


def read_paragraphs(lines: Sequence[Line], name: str) -> Paragraphs:
    """`lines` follow the figures of the creature called `name`."""
    found: list[tuple[Section, list[Line]]] = []
    headings: list[Line] = []
    unread: list[Line] = []
    section: Section | None = "trait"
    current = unread
    # What follows the last line with a rule's word is a description, or the next page's heading.
    rules = (at for at, line in enumerate(lines) if _RULES_WORD.search(line.text))
    last_rule = max(rules, default=0)
    for at, line in enumerate(lines):
        if begun := heading(line.text):
            section, current = begun, headings if begun == "legendary" else unread
            headings.append(line)
            continue
        ahead = joined(lines[at : at + 2])
        finished = current is unread or current is headings or _is_finished(current)
        if finished and pattern(_OTHER_HEADINGS).fullmatch(squashed(line.text)):
            section, current = None, unread
        elif section and _starts(line, ahead, finished):
            current = []
            found.append((section, current))
        elif (
            finished
            and current is not headings
            and section != "trait"
            and _is_aside(line, lines[at - 1], name, rules_follow=at <= last_rule)
        ):
            current = unread
        current.append(line)
    uses = pattern("uses: (<COUNT>) | can take (<COUNT>)").search(squashed(joined(headings)))
    return Paragraphs(
        tuple(_entry(section, each) for section, each in found),
        tuple(tuple(line.number for line in each) for _, each in found),
        tuple(line.number for line in headings),
        tuple(line.number for line in unread),
        number(uses[1] or uses[2]) if uses else 3,
    )


def _starts(line: Line, ahead: str, finished: bool) -> bool:
    title = title_of(ahead)
    if not title or (title.end(1) > len(line.text) + 1 and "(" not in line.text):
        return False
    return finished or bool(pattern(_SURE).match(squashed(ahead)))


def _is_finished(paragraph: Sequence[Line]) -> bool:
    if paragraph[-1].text.endswith((".", ".)", ":", "”")):
        return True
    listing = pattern(_SPELL_LIST).search(squashed("".join(line.text for line in paragraph[-4:])))
    return bool(listing) and not paragraph[-1].text.endswith(",")


def _is_aside(line: Line, before: Line, name: str, *, rules_follow: bool) -> bool:
    """Whether it begins a description of the creature, or is the next page's heading."""
    if re.match(rf"(an?)?{re.escape(squashed(name))}e?s?(is|are)", squashed(line.text)):
        return True
    if rules_follow or re.match(r"[a-z]|(The|On|If|It|A|While) ", line.text):
        return False
    return before.text.endswith(".") or not (before.text.endswith(":") or "," in line.text)


def _entry(section: Section, lines: Sequence[Line]) -> Entry:
    text = joined(lines)
    title = _TITLE.match(text)
    end = title.end(1) if title else 0
    return Entry(section, text[:end], text[end + 1 :].strip())
