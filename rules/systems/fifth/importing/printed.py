"""Pasted stat blocks as creatures, with what became of each line."""

import re
from typing import Any

from rules.engine.compendium import LineRead, Printed
from rules.systems.fifth.importing.blocks import imported
from rules.systems.fifth.statblocks.features import NO_BEARING
from rules.systems.fifth.statblocks.lines import clean_lines
from rules.systems.fifth.statblocks.pasted import read_pasted
from rules.systems.fifth.statblocks.sheets import understand

_FIGURE = re.compile(
    r"(?:^|\r)[ >*_#|•-]{0,9}(?:armou?r\s{1,9}class|ac|hit\s{1,9}points|hp)[\s:*_|]{0,12}\d",
    re.IGNORECASE | re.MULTILINE,
)
_MARKS = {"full": "understood", "partly": "partly", "not": "gm"}


def read_printed(text: str) -> Printed | None:
    """None unless some line gives an AC or Hit Points."""
    if not _FIGURE.search(text):
        return None
    creatures = {}
    marks: dict[int, Any] = {}
    for pasted in read_pasted(text):
        sheet, entries = understand(pasted.block, pasted.figure_lines[0])
        creatures[pasted.figure_lines[0]] = imported(sheet)
        marks |= dict.fromkeys(pasted.figure_lines, "understood")
        for feature, lines in zip(entries, pasted.entry_lines, strict=True):
            judged = "full" if feature.left_to_gm == NO_BEARING else feature.judged
            marks |= dict.fromkeys(lines, _MARKS[judged])
    read = [LineRead(at, line, marks.get(at, "unread")) for at, line in clean_lines(text)]
    return Printed(creatures, read)
