"""Viewers who are all at one place in the log, and the frames that take them to the next."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from msgspec import Raw

from vtt.table.changes import diff_as_sent
from vtt.table.moment import Moment
from vtt.table.projection.audience import Audience, Viewer
from vtt.table.projection.events import is_personal, tell
from vtt.table.projection.memo import LastResult
from vtt.table.projection.shapes import View
from vtt.table.protocol.frames import UpdateFrame, as_sent, text_of
from vtt.table.state import Table

Outgoing = list[tuple[Viewer, str]]


class _Place(NamedTuple):
    audience: Audience
    view: View


class Updates:
    """The frames lately made, which feeds share: spectators often get just what the players do."""

    def __init__(self) -> None:
        self._made: dict[object, LastResult[str | None]] = {}

    def frame(
        self, moment: Moment, before: _Place, now: _Place, viewer: Viewer, *, personal: bool
    ) -> str | None:
        alike = (before.audience, now.audience, viewer if personal else None)
        if alike not in self._made:
            self._made[alike] = LastResult(partial(_update, viewer, now.audience))
        return self._made[alike](moment, before.view, now.view)


class Feed:
    """Projects once for each audience and serialises once for each frame, however many watch."""

    def __init__(self, moment: Moment, project: Callable[[Table, Audience], View]) -> None:
        self.moment = moment
        self._project = project
        self._places: dict[Viewer, _Place] = {}
        self._encoded: dict[Viewer, Raw] = {}

    def admit(self, viewer: Viewer) -> None:
        if viewer not in self._places:
            audience = viewer.audience(self.moment.table)
            self._places[viewer] = _Place(audience, self._project(self.moment.table, audience))
        if viewer not in self._encoded:
            self._encoded[viewer] = Raw(as_sent(self._places[viewer].view))

    def admitted(self, viewer: Viewer) -> Raw | None:
        """The viewer's present view as JSON, if `admit` has made it since the last change."""
        return self._encoded.get(viewer)

    def keep_only(self, viewers: Iterable[Viewer]) -> None:
        for viewer in self._places.keys() - viewers:
            del self._places[viewer]
            self._encoded.pop(viewer, None)

    def advance(self, moment: Moment, updates: Updates | None = None) -> Outgoing:
        updates = updates or Updates()
        places, outgoing, personal = {}, [], is_personal(moment.happenings)
        for viewer, before in self._places.items():
            audience = viewer.audience(moment.table)
            now = places[viewer] = _Place(audience, self._project(moment.table, audience))
            if frame := updates.frame(moment, before, now, viewer, personal=personal):
                outgoing.append((viewer, frame))
        self.moment, self._places, self._encoded = moment, places, {}
        return outgoing


def _update(
    viewer: Viewer, audience: Audience, moment: Moment, before: View, view: View
) -> str | None:
    patch = diff_as_sent(before, view)
    events = tell(moment.happenings, viewer, audience._replace(seat=viewer.follows))
    if not patch and not events:
        return None
    return text_of(UpdateFrame(seq=moment.seq, patch=patch, events=events))
