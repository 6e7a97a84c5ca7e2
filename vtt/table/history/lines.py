"""The log and its timeline, as one viewer was told them.

Pages are filled with what the viewer may read, so their size tells nothing of what was left out.
"""

from collections.abc import Iterator
from itertools import islice

from vtt.table import log
from vtt.table.history.shapes import LogPage, Timeline, TimelineMark
from vtt.table.models import Milestone
from vtt.table.projection.events import tell
from vtt.table.projection.shapes import LogEntry
from vtt.table.viewpoint import Viewpoint

MARKS_A_PAGE = 2000
_MARKED = ("combat", "round", "turn", "combat_end")


def told(
    eyes: Viewpoint, after: int, until: int, *, backwards: bool = False, milestone: int = 0
) -> Iterator[LogEntry]:
    after, until = max(after, eyes.first - 1), min(until, eyes.last)
    for line in log.lines(
        eyes.ledger.campaign, after, until, backwards=backwards, milestone=milestone
    ):
        if events := tell(line.happenings, eyes.viewer, eyes.audience):
            yield LogEntry(seq=line.seq, events=events)


def log_page(eyes: Viewpoint, after: int | None, before: int | None, limit: int) -> LogPage:
    """With `after`, the oldest entries past it; otherwise the newest."""
    until = eyes.last if before is None else before - 1
    entries = list(islice(told(eyes, after or 0, until, backwards=after is None), limit + 1))
    page = sorted(entries[:limit], key=lambda entry: entry.seq)
    return LogPage(tuple(page), more=len(entries) > limit)


def timeline(eyes: Viewpoint, after: int) -> Timeline:
    entries = told(eyes, after, eyes.last, milestone=Milestone.TURN)
    page = list(islice(entries, MARKS_A_PAGE + 1))
    marks = tuple(
        TimelineMark(entry.seq, event.type, event.text)
        for entry in page[:MARKS_A_PAGE]
        for event in entry.events
        if event.type in _MARKED
    )
    published = tuple(fight for fight in eyes.present.table.published if fight[0] <= eyes.last)
    return Timeline(eyes.last, marks, more=len(page) > MARKS_A_PAGE, published=published)
