"""Reads stat blocks from pasted text, in the layout of either edition."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rules.reading import ReadingError
from rules.systems.fifth.model.terms import ABILITIES
from rules.systems.fifth.statblocks import figures
from rules.systems.fifth.statblocks.block import StatBlock
from rules.systems.fifth.statblocks.lines import Line, clean_lines, joined
from rules.systems.fifth.statblocks.paragraphs import heading, read_paragraphs, title_of
from rules.systems.fifth.statblocks.wording import pattern, squashed

MAX_CHARACTERS = 100_000
MAX_LINE = 4000
MAX_NAME = 80

_LABELS = {
    "ac": r"armou?r class|ac(?=:?\d)",
    "initiative": r"initiative(?=:?[-+\d])",
    "health": r"hit points(?=:?\d|$)|hp(?=:?\d)",
    "speed": "speed",
    "scores": r"(?=(ability|score|mod|save)+(str|int|$)|strdex|(str|dex|con|int|wis|cha):?(\d|$))",
    "saves": "saving throws|saves",
    "skills": "skills?",
    "vulnerabilities": "(damage)? vulnerabilit(y|ies)",
    "resistances": "(damage)? resistances?",
    "immunities": "(damage|condition)? immunit(y|ies)",
    "gear": "gear",
    "senses": "senses",
    "languages": "languages?",
    "challenge": r"challenge(rating)?|cr(?=:?[\dn-])",
    "proficiency": "proficiency bonus",
}


class Pasted(NamedTuple):
    block: StatBlock
    figure_lines: tuple[int, ...]
    """The numbers of the lines that gave its name, figures and headings."""
    entry_lines: tuple[tuple[int, ...], ...]
    """Those of each of its entries."""
    unread_lines: tuple[int, ...]
    """Those that were left out. Blank lines and page headers are in none of the three."""


def read_pasted(text: str) -> list[Pasted]:
    """Each block in `text`. A `ReadingError` names the line at fault."""
    if len(text) > MAX_CHARACTERS:
        raise ReadingError(f"that is too much text: the limit is {MAX_CHARACTERS:,} characters")
    lines = clean_lines(text)
    if not lines:
        raise ReadingError("there is no stat block here: paste one from its name to its last line")
    for line in lines:
        if len(line.text) > MAX_LINE:
            raise _fault(line, f"this line is too long: the limit is {MAX_LINE:,} characters")
    starts = [
        at - 1
        for at, (line, following) in enumerate(pairwise(lines))
        if at and figures.read_kind(line.text) and _label(following.text, ("ac", "initiative"))
    ] or [0]
    found = [_block(lines[start:end]) for start, end in pairwise([*starts, len(lines)])]
    name = squashed(found[0].block.name)
    before = tuple(line.number for line in lines[: starts[0]] if squashed(line.text) != name)
    return [found[0]._replace(unread_lines=before + found[0].unread_lines), *found[1:]]


def _fault(line: Line, problem: str) -> ReadingError:
    return ReadingError(problem, line=line.number)


def _label(text: str, among: Sequence[str] = tuple(_LABELS)) -> tuple[str, str] | None:
    """The figure that a line starts, and the rest of the line."""
    said = squashed(text)
    for name in among:
        if found := pattern(f"(?:{_LABELS[name]}):?").match(said):
            return name, re.sub(rf"^(?:\s*\S){{{found.end()}}}", "", text)
    return None


def _block(lines: Sequence[Line]) -> Pasted:
    first = lines[0]
    if _label(first.text, ("ac", "health")) or (
        figures.read_kind(first.text) and not any(figures.read_kind(x.text) for x in lines[1:2])
    ):
        raise _fault(first, "the creature’s name is missing: it goes on a line above this one")
    if len(first.text) > MAX_NAME:
        raise _fault(
            first, f"this should be the creature’s name: the limit is {MAX_NAME} characters"
        )
    head = _Head(lines)
    body = read_paragraphs(lines[head.end :], first.text)
    ac = head.number("ac", "the AC", "“AC 15” or “Armor Class 15”", 0, 50)
    health = head.number("health", "the Hit Points", "“HP 22 (5d8)” or “Hit Points 22”", 1, 100_000)
    scores, saves = head.scores()
    kind = figures.read_kind(head.text("kind")) or figures.Kind("medium", "", "", "")
    said = squashed(f"{head.text('ac')} initiative {head.text('initiative')}")
    initiative = pattern("initiative:? (<SIGNED>)").search(said)
    hit_dice = pattern("<DICE>").search(squashed(head.text("health")).partition("(")[2])
    rating = squashed(head.text("challenge")).replace("½", "1/2").replace("¼", "1/4")
    challenge = pattern(r"1/[248]|\d{1,2}").match(rating)
    xp = pattern(r"xp(\d{1,7})|\((?:0or)?(\d{1,7})xp").search(rating)
    block = StatBlock(
        name=joined([first]),
        size=kind.size,
        type=kind.type,
        tags=kind.tags,
        alignment=kind.alignment,
        ac=ac,
        health=health,
        scores=scores,
        initiative=int(initiative[1]) if initiative else None,
        hit_dice=hit_dice[0] if hit_dice else "",
        speeds=figures.read_speeds(head.text("speed")),
        hovers="hover" in squashed(head.text("speed")),
        saves=saves | figures.read_saves(head.text("saves")),
        skills=figures.read_skills(head.text("skills")),
        resistances=figures.read_defences(head.text("resistances")),
        vulnerabilities=figures.read_defences(head.text("vulnerabilities")),
        immunities=figures.read_defences(head.text("immunities")),
        senses=figures.read_senses(head.text("senses")),
        languages=head.text("languages"),
        gear=head.text("gear"),
        challenge=challenge[0] if challenge else "0",
        xp=int(xp[1] or xp[2]) if xp else None,
        legendary_uses=body.legendary_uses,
        entries=body.entries,
    )
    read = (first.number, *(line.number for each in head.fields.values() for line in each))
    unread = (*head.unread, *body.unread_lines)
    return Pasted(block, tuple(sorted((*read, *body.heading_lines))), body.entry_lines, unread)


class _Head:
    """The lines from a block's name down to its first trait, sorted by the figure they give."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.first = lines[0]
        self.fields: dict[str, list[Line]] = {}
        self.unread: list[int] = []
        self.end = len(lines)
        field = None
        for at, line in enumerate(lines[1:], 1):
            runs_on = line.text[0].islower() and not self.first.text.islower()
            label = None if runs_on or title_of(line.text) else _label(line.text)
            # Only a bracket that is still open carries the challenge on to another line.
            over = field in ("challenge", "proficiency") and not self._is_open(str(field))
            if heading(line.text) or (not label and (over or title_of(line.text))):
                self.end = at
                break
            if label:
                field = label[0]
                again = "; " if field == "immunities" and field in self.fields else ""
                line = Line(line.number, again + label[1].lstrip(": "))
            elif field is None and figures.read_kind(line.text):
                field = "kind"
            if field:
                self.fields.setdefault(field, []).append(line)
            else:
                self.unread.append(line.number)

    def _is_open(self, field: str) -> bool:
        text = self.text(field)
        return not text or text.count("(") > text.count(")")

    def text(self, field: str) -> str:
        return joined(self.fields.get(field, ()))

    def number(self, field: str, called: str, example: str, least: int, most: int) -> int:
        if field not in self.fields:
            raise _fault(self.first, f"no line below gives {called}: add one such as {example}")
        found = re.match(r"\d{1,7}(?![\dd])", squashed(self.text(field)))
        if not found or not least <= int(found[0]) <= most:
            problem = f"{called} must be a number from {least} to {most:,}, as in {example}"
            raise _fault(self.fields[field][0], problem)
        return int(found[0])

    def scores(self) -> tuple[dict[str, int], dict[str, int]]:
        if "scores" not in self.fields:
            problem = "no line below gives the six ability scores: add “Str 10 Dex 14” and so on"
            raise _fault(self.first, problem)
        lines = self.fields["scores"]
        scores, saves = figures.read_scores(" ".join(line.text for line in lines))
        for ability in ABILITIES:
            if not 1 <= scores.get(ability, 0) <= 30:
                naming = (line for line in lines if scores and ability in squashed(line.text))
                which = ability.title() if scores else "each of the six scores"
                raise _fault(next(naming, lines[-1]), f"{which} must be a number from 1 to 30")
        return scores, saves
