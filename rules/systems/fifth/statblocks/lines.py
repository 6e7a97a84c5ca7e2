"""Turns pasted text into clean numbered lines, and joins them again into paragraphs."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from rules.systems.fifth.srd.source import records
from rules.systems.fifth.statblocks.wording import pattern, squashed

_FURNITURE = r"""system reference document [\d.]+ | not for resale\..* | page \d+ (of \d+)?
    | monsters (\([a-z]\)|a z) | [-:=]* | \{\{.* | \}\}"""
_SECTIONS = ("traits", "actions", "bonus_actions", "reactions", "legendary_actions")


class Line(NamedTuple):
    number: int
    """Counted from 1 in what was pasted."""
    text: str


def clean_lines(text: str) -> list[Line]:
    """The lines that say something, without Markdown's marks, page headers or page numbers."""
    rows: list[Line] = []
    for number, row in enumerate(re.split(r"\r\n|\r|\n|\u2028", text), 1):
        # Some PDFs put a tab, a line break and a hard space between every two words.
        if rows and rows[-1].text.endswith("\t") and row.startswith((" \xa0", "\xa0")):
            rows[-1] = Line(rows[-1].number, rows[-1].text + row)
        else:
            rows.append(Line(number, row))
    lines: list[Line] = []
    for number, row in rows:
        row = re.sub(r" ?-\xad‐", "-", " ".join(row.replace("|", " ").split()))
        row = re.sub(r"^[>#•\s]*- (?=\*)|^[>#•\s]+|[*_\ufeff\u200b\x00-\x1f]|::", "", row).strip()
        said = squashed(row)
        if not pattern(_FURNITURE).fullmatch(said):
            lines.append(Line(number, re.sub(r" (?=[,.;:)’](?:\s|$|s\b))", "", row)))
        elif said.startswith("system") and lines:
            # The page's number comes just before its header, perhaps run on to the last line.
            last = lines.pop()
            if rest := re.sub(r"^\d{1,3}$|(?<=\D\.)\d{3}$", "", last.text):
                lines.append(Line(last.number, rest))
    return lines


def joined(lines: Iterable[Line]) -> str:
    """One paragraph, with words made whole that a line's end or a stray space had broken."""
    text = "\n".join(line.text for line in lines)
    text = re.sub(r"\b([A-Za-z]+) ?[-\xad]\n([a-z]+)", _unhyphenated, text)
    words: list[str] = []
    for word in text.replace("-\n", "-").replace("\xad", "").split():
        if words and _broken(words[-1], word):
            words[-1] += word
        else:
            words.append(word)
    return " ".join(words)


def _unhyphenated(found: re.Match[str]) -> str:
    whole, known = found[1] + found[2], _vocabulary()
    compound = whole.lower() not in known and {found[1].lower(), found[2]} <= known
    return f"{found[1]}-{found[2]}" if compound else whole


def _broken(first: str, second: str) -> bool:
    end, start = re.search(r"[A-Za-z]{1,30}$", first[-30:]), re.match(r"[a-z]+", second)
    if not (end and start):
        return False
    known = _vocabulary()
    return (end[0] + start[0]).lower() in known and not {end[0].lower(), start[0]} <= known


@cache
def _vocabulary() -> frozenset[str]:
    """The words of the SRD's monsters and spells."""
    texts = [*records("creatures"), *records("spells")]
    texts += (spell["description"] for spell in records("spells").values())
    for monster in records("creatures").values():
        for section in _SECTIONS:
            texts += (f"{each['name']} {each['text']}" for each in monster.get(section, ()))
    words = re.findall(r"(?<![’\w\xad])[a-z]{2,}", " ".join(texts).lower())
    return frozenset((*words, "a"))
