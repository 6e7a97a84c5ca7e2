"""The log, as one viewer was told it.

Pages are filled with what the viewer may read, so their size tells nothing of what was left out.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from vtt.table import log
from vtt.table.history.shapes import LogPage
from vtt.table.past.published import PublishedPast
from vtt.table.projection.events import is_aside, tell
from vtt.table.projection.shapes import LogEntry
from vtt.table.viewpoint import Viewpoint

_ASIDE = "aside"
"""The stored events of spectators' chat hold this, as few others do."""


def told(
    eyes: Viewpoint, after: int, until: int, *, backwards: bool = False, milestone: int = 0
) -> Iterator[LogEntry]:
    return _worded(eyes, eyes.lines(after, until, backwards=backwards, milestone=milestone))


def log_page(eyes: Viewpoint, after: int | None, before: int | None, limit: int) -> LogPage:
    """With `after`, the oldest entries past it; otherwise the newest."""
    entries = list(islice(_entries(eyes, after or 0, before, backwards=after is None), limit + 1))
    page = sorted(entries[:limit], key=lambda entry: entry.seq)
    return LogPage(tuple(page), more=len(entries) > limit)


def newest_first(eyes: Viewpoint, before: int | None) -> Iterator[LogEntry]:
    return _entries(eyes, 0, before, backwards=True)


def _entries(
    eyes: Viewpoint, after: int, before: int | None, *, backwards: bool
) -> Iterator[LogEntry]:
    until = eyes.present.seq if before is None else before - 1
    parts = [each(eyes, after, until, backwards=backwards) for each in (told, _early_asides)]
    return chain(*(parts[::-1] if backwards else parts))


def _early_asides(
    eyes: Viewpoint, after: int, until: int, *, backwards: bool
) -> Iterator[LogEntry]:
    """What spectators have said among themselves in the part of the log that is not yet aired."""
    if eyes.viewer.role != "spectator" or isinstance(eyes.past, PublishedPast):
        return iter(())
    after, campaign = max(after, eyes.last), eyes.ledger.campaign
    lines = log.lines(campaign, after, until, backwards=backwards, holding=_ASIDE)
    return _worded(eyes, (line for line in lines if is_aside(line.happenings)))


def _worded(eyes: Viewpoint, lines: Iterable[log.Line]) -> Iterator[LogEntry]:
    for line in lines:
        if events := tell(line.happenings, eyes.viewer, eyes.audience):
            yield LogEntry(seq=line.seq, events=events)
