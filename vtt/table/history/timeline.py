"""Where each combat, round and turn begins, as one viewer was told."""

from itertools import islice

from vtt.table.history.lines import told
from vtt.table.history.shapes import Timeline, TimelineMark
from vtt.table.models import Milestone
from vtt.table.viewpoint import Viewpoint

MARKS_A_PAGE = 2000
_MARKED = ("combat", "round", "turn", "combat_end")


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
