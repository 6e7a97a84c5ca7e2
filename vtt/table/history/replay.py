"""A view from the past and the updates that followed it, made from stored changes alone."""

from collections.abc import Iterator
from itertools import islice

from vtt.table.changes import diff_as_sent
from vtt.table.history.shapes import Replay
from vtt.table.projection.events import tell
from vtt.table.projection.view import Projector
from vtt.table.protocol.frames import UpdateFrame
from vtt.table.viewpoint import Viewpoint


def replay(eyes: Viewpoint, limit: int) -> Replay:
    projector = Projector(eyes.audience)
    view = projector.view(eyes.table)

    def updates() -> Iterator[UpdateFrame]:
        before = view
        for moment in eyes.ledger.moments_after(eyes.moment, eyes.last):
            after = projector.view(eyes.as_told(moment))
            patch = diff_as_sent(before, after)
            events = tell(eyes.past.happenings(moment), eyes.viewer, eyes.audience)
            if patch or events:
                yield UpdateFrame(seq=moment.seq, patch=patch, events=events)
            before = after

    page = list(islice(updates(), limit + 1))
    return Replay(eyes.seq, view, tuple(page[:limit]), more=len(page) > limit)
