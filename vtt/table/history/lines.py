"""The log, as one viewer was told it.

Pages are filled with what the viewer may read, so their size tells nothing of what was left out.
"""

from collections.abc import Iterator
from itertools import islice

from vtt.table import log
from vtt.table.history.shapes import LogPage
from vtt.table.projection.events import tell
from vtt.table.projection.shapes import LogEntry
from vtt.table.viewpoint import Viewpoint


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
