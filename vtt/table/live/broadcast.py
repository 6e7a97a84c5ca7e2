"""Works out a room's frames. It runs in a worker thread, one call at a time."""

from collections import deque
from collections.abc import Collection

from msgspec import Raw

from vtt.table.ledger import Ledger
from vtt.table.live.gallery import Gallery
from vtt.table.live.stage import Stage
from vtt.table.projection import characters, handouts
from vtt.table.projection.audience import EVERYTHING, SPECTATOR, Viewer
from vtt.table.projection.events import is_aside, tell
from vtt.table.protocol.frames import AsideFrame, CharactersFrame, HandoutsFrame, text_of


class Broadcast:
    """The players' stage follows the log. The spectators' galleries follow it at their delay."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.stage = Stage(ledger.present(), ledger.view)
        self._galleries: dict[Viewer, Gallery] = {}
        """Replaced and never changed, since the event loop reads it meanwhile."""
        self.outgoing: deque[tuple[Viewer, str | None]] = deque()
        """Frames made and not yet handed to sockets. None stands for a fresh snapshot."""

    @property
    def is_holding_back(self) -> bool:
        reached = self.stage.moment.seq
        return any(each.stage.moment.seq < reached for each in self._galleries.values())

    def stage_of(self, viewer: Viewer) -> Stage | None:
        if viewer.role != "spectator":
            return self.stage
        return gallery.stage if (gallery := self._galleries.get(viewer)) else None

    def snapshot_for(self, viewer: Viewer) -> tuple[int, Raw] | None:
        stage = self.stage_of(viewer)
        view = stage.admitted(viewer) if stage else None
        return None if stage is None or view is None else (stage.moment.seq, view)

    def admit(self, viewer: Viewer) -> None:
        if stage := self.stage_of(viewer):
            stage.admit(viewer)
        else:
            gallery = Gallery(self._ledger, viewer, self.stage.moment)
            self._galleries = {**self._galleries, viewer: gallery}

    def catch_up(self, viewers: Collection[Viewer], last: int) -> None:
        self.stage.keep_only(viewers)
        self._galleries = {who: each for who, each in self._galleries.items() if who in viewers}
        for moment in self._ledger.moments_after(self.stage.moment, self._ledger.present(last).seq):
            before = self.stage.moment.table
            self.outgoing += self.stage.advance(moment)
            self.outgoing += [
                (viewer, text_of(HandoutsFrame()))
                for viewer in viewers
                if handouts.have_changed(before, moment.table, viewer)
            ]
            self.outgoing += [
                (viewer, text_of(CharactersFrame()))
                for viewer in characters.told_of_change(before, moment.table, viewers)
            ]
            if is_aside(moment.happenings):
                events = tell(moment.happenings, SPECTATOR, EVERYTHING)
                frame = text_of(AsideFrame(seq=moment.seq, events=events))
                self.outgoing += [(viewer, frame) for viewer in self._galleries]
        for gallery in self._galleries.values():
            self.outgoing += gallery.air(self.stage.moment)
