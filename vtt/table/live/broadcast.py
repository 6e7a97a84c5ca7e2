"""Works out a room's frames. It runs in a worker thread, one call at a time."""

from collections import deque
from collections.abc import Collection

from msgspec import Raw
from msgspec.structs import replace

from vtt.table.happenings import Said
from vtt.table.ledger import Ledger
from vtt.table.live.stage import Stage
from vtt.table.moment import Moment
from vtt.table.projection.audience import EVERYTHING, SPECTATOR, Audience, Viewer, as_aired
from vtt.table.projection.events import tell
from vtt.table.projection.shapes import View
from vtt.table.projection.view import Projectors
from vtt.table.protocol.frames import AsideFrame, text_of
from vtt.table.state import Table


class Broadcast:
    """The players' stage follows the log. The spectators' gallery follows it at their delay."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._delayed_view = Projectors()
        self.stage = Stage(ledger.present(), ledger.view)
        self.gallery: Stage | None = None
        self.outgoing: deque[tuple[Viewer, str | None]] = deque()
        """Frames made and not yet handed to sockets. None stands for a fresh snapshot."""

    @property
    def is_holding_back(self) -> bool:
        return self.gallery is not None and self.gallery.moment.seq < self.stage.moment.seq

    def stage_of(self, viewer: Viewer) -> Stage | None:
        return self.gallery if viewer == SPECTATOR else self.stage

    def snapshot_for(self, viewer: Viewer) -> tuple[int, Raw] | None:
        stage = self.stage_of(viewer)
        view = stage.admitted(viewer) if stage else None
        return None if stage is None or view is None else (stage.moment.seq, view)

    def admit(self, viewer: Viewer) -> None:
        if viewer != SPECTATOR:
            self.stage.admit(viewer)
            return
        if self.gallery is None:
            present = self.stage.moment
            aired = self._ledger.moment_at(self._ledger.aired(present))
            self.gallery = Stage(self._for_gallery(aired), self._gallery_view)
        self.gallery.admit(viewer)

    def catch_up(self, viewers: Collection[Viewer], last: int) -> None:
        self.stage.keep_only(viewers)
        if SPECTATOR not in viewers:
            self.gallery = None
        for moment in self._ledger.moments_after(self.stage.moment, self._ledger.present(last).seq):
            self.outgoing += self.stage.advance(moment)
            if _is_aside(moment):
                events = tell(moment.happenings, SPECTATOR, EVERYTHING)
                self.outgoing.append(
                    (SPECTATOR, text_of(AsideFrame(seq=moment.seq, events=events)))
                )
        if self.gallery is not None:
            self._air(self.gallery)

    def _air(self, gallery: Stage) -> None:
        for moment in self._ledger.moments_after(
            gallery.moment, self._ledger.aired(self.stage.moment)
        ):
            self.outgoing += gallery.advance(self._for_gallery(moment))
        restated = self._for_gallery(gallery.moment)
        if restated.table is not gallery.moment.table:
            # Their settings changed while the log stood still for them, so no update can say so.
            self.gallery = Stage(restated, self._gallery_view)
            self.gallery.admit(SPECTATOR)
            self.outgoing.append((SPECTATOR, None))

    def _for_gallery(self, moment: Moment) -> Moment:
        table = as_aired(moment.table, self.stage.moment.table)
        return replace(
            moment, table=table, happenings=() if _is_aside(moment) else moment.happenings
        )

    def _gallery_view(self, table: Table, audience: Audience) -> View:
        return (self._delayed_view if table.spectating.delay else self._ledger.view)(
            table, audience
        )


def _is_aside(moment: Moment) -> bool:
    return any(isinstance(each, Said) and each.aside for each in moment.happenings)
