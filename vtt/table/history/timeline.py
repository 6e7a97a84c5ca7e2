"""Where each combat, round and turn begins, as one viewer was told."""

from collections.abc import Iterator
from heapq import merge
from itertools import chain, groupby, islice
from operator import attrgetter

from vtt.table.history.fights import Fight, Fights
from vtt.table.history.shapes import Timeline, TimelineMark
from vtt.table.models import Milestone
from vtt.table.viewpoint import Viewpoint

MARKS_A_PAGE = 2000
_WITHIN_A_FIGHT = ("round", "turn", "combat_end")


def timeline(eyes: Viewpoint, after: int) -> Timeline:
    """A page never ends between two marks of one entry."""
    entries = (tuple(marks) for _, marks in groupby(_marks(eyes, after), attrgetter("seq")))
    page = list(islice(entries, MARKS_A_PAGE + 1))
    marks = tuple(chain.from_iterable(page[:MARKS_A_PAGE]))
    published = tuple(fight for fight in eyes.present.table.published if fight[0] <= eyes.last)
    return Timeline(eyes.last, marks, more=len(page) > MARKS_A_PAGE, published=published)


def _marks(eyes: Viewpoint, after: int) -> Iterator[TimelineMark]:
    fights = Fights(eyes)
    numbers = {id(fight): number for number, fight in enumerate(fights.known, 1)}

    def mark(fight: Fight, seq: int, kind: str, text: str) -> TimelineMark:
        scene = fight.scene if eyes.viewer.role == "gm" else None
        return TimelineMark(seq, kind, text, numbers[id(fight)], scene)

    starts = (
        mark(fight, fight.first, "combat", "Combat begins.")
        for fight in fights.known
        if fight.first > after
    )
    others = (
        mark(fight, line.seq, event.type, event.text)
        for line in fights.lines(after, None, milestone=Milestone.TURN)
        for scene, event in fights.told(line)
        if event.type in _WITHIN_A_FIGHT and (fight := fights.of(scene, line.seq, event))
    )
    return merge(starts, others, key=attrgetter("seq", "fight"))
