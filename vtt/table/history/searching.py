"""Finds lines in the log, among those that one viewer was told."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

from vtt.table.history.lines import newest_first
from vtt.table.history.shapes import LogPage
from vtt.table.projection.shapes import EventView, LogEntry
from vtt.table.viewpoint import Viewpoint

Only = Literal["talk", "rolls"]
READ_AT_ONCE = 3000
"""Entries. It counts those that the viewer was told, so where it stops tells of no others."""
LONGEST_SEARCH = 200


def search(
    eyes: Viewpoint, words: str, only: Only | None, before: int | None, most: int
) -> LogPage:
    """The newest entries with lines that hold all the words, and only those lines."""
    wanted, found = words.casefold().split(), []
    entries: Iterator[LogEntry] = newest_first(eyes, before)
    reached = None
    for entry in islice(entries, READ_AT_ONCE):
        reached = entry.seq
        if lines := tuple(each for each in entry.events if _matches(each, wanted, only)):
            found.append(LogEntry(seq=entry.seq, events=lines))
            if len(found) >= most:
                break
    more = next(entries, None) is not None
    return LogPage(tuple(reversed(found)), more, reached if more else None)


def _matches(line: EventView, wanted: list[str], only: Only | None) -> bool:
    has_dice = line.roll is not None or bool(line.speech and line.speech.rolls)
    if (only == "talk" and line.type != "chat") or (only == "rolls" and not has_dice):
        return False
    text = f"{line.speaker or ''} {line.text}".casefold()
    return bool(line.text) and all(word in text for word in wanted)
