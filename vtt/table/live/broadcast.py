"""Works out a room's frames. It runs in a worker thread, one call at a time."""

from collections import deque
from collections.abc import Collection

from msgspec import Raw

from vtt.table.ledger import Ledger
from vtt.table.live import pins
from vtt.table.live.feed import Feed, Updates
from vtt.table.live.gallery import Gallery
from vtt.table.projection import characters, handouts
from vtt.table.projection.audience import EVERYTHING, SPECTATOR, Viewer
from vtt.table.projection.events import is_aside, tell
from vtt.table.protocol.frames import (
    AsideFrame,
    CharactersFrame,
    HandoutsFrame,
    JournalFrame,
    text_of,
)


class Broadcast:
    """The players' feed follows the log. The spectators' galleries follow it at their delay."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.feed = Feed(ledger.present(), ledger.view)
        self._galleries: dict[Viewer, Gallery] = {}
        """Replaced and never changed, since the event loop reads it meanwhile."""
        self.outgoing: deque[tuple[Viewer, str | None]] = deque()
        """Frames made and not yet handed to sockets. None stands for a fresh snapshot."""

    @property
    def is_holding_back(self) -> bool:
        reached = self.feed.moment.seq
        return any(each.feed.moment.seq < reached for each in self._galleries.values())

    def feed_of(self, viewer: Viewer) -> Feed | None:
        if viewer.role != "spectator":
            return self.feed
        return gallery.feed if (gallery := self._galleries.get(viewer)) else None

    def snapshot_for(self, viewer: Viewer) -> tuple[int, Raw] | None:
        feed = self.feed_of(viewer)
        view = feed.admitted(viewer) if feed else None
        return None if feed is None or view is None else (feed.moment.seq, view)

    def admit(self, viewer: Viewer) -> None:
        if feed := self.feed_of(viewer):
            feed.admit(viewer)
        else:
            gallery = Gallery(self._ledger, viewer, self.feed.moment)
            self._galleries = {**self._galleries, viewer: gallery}

    def catch_up(self, viewers: Collection[Viewer], last: int) -> None:
        campaign, updates = self._ledger.campaign, Updates()
        self.feed.keep_only(viewers)
        self._galleries = {who: each for who, each in self._galleries.items() if who in viewers}
        for moment in self._ledger.moments_after(self.feed.moment, self._ledger.present(last).seq):
            before = self.feed.moment.table
            self.outgoing += self.feed.advance(moment, updates)
            self.outgoing += [
                (viewer, text_of(HandoutsFrame()))
                for viewer in viewers
                if handouts.have_changed(before, moment.table, viewer)
            ]
            self.outgoing += [
                (viewer, text_of(CharactersFrame()))
                for viewer in characters.told_of_change(before, moment.table, viewers)
            ]
            self.outgoing += [
                (viewer, text_of(JournalFrame()))
                for viewer in pins.told_of_change(campaign, before, moment.table, viewers)
            ]
            if is_aside(moment.happenings):
                events = tell(moment.happenings, SPECTATOR, EVERYTHING)
                frame = text_of(AsideFrame(seq=moment.seq, events=events))
                self.outgoing += [(viewer, frame) for viewer in self._galleries]
        for gallery in self._galleries.values():
            self.outgoing += gallery.air(self.feed.moment, updates)
