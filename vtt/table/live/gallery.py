"""Spectators who share a view, following the log at their delay."""

from msgspec.structs import replace

from vtt.table.ledger import Ledger
from vtt.table.live.feed import Feed, Updates
from vtt.table.moment import Moment
from vtt.table.past.reading import GuestsPast
from vtt.table.projection.audience import Audience, Viewer, as_aired
from vtt.table.projection.events import is_aside
from vtt.table.projection.shapes import View
from vtt.table.projection.view import Projectors
from vtt.table.state import Table


class Gallery:
    """What the GM withdraws before it is due is never aired."""

    def __init__(self, ledger: Ledger, viewer: Viewer, present: Moment) -> None:
        self._ledger, self._viewer = ledger, viewer
        self._delayed_view = Projectors()
        self._reached = ledger.moment_at(ledger.aired(present))
        self.feed = self._feed_at(self._as_aired(self._reached, present))

    def air(self, present: Moment, updates: Updates) -> list[tuple[Viewer, str | None]]:
        """The frames that have come due. None stands for a fresh snapshot."""
        outgoing: list[tuple[Viewer, str | None]] = []
        for moment in self._ledger.moments_after(self._reached, self._ledger.aired(present)):
            outgoing += self.feed.advance(self._as_aired(moment, present), updates)
            self._reached = moment
        restated = self._as_aired(self._reached, present)
        if restated.table != self.feed.moment.table:
            # What they may see changed while the log stood still for them, so no update can say so.
            self.feed = self._feed_at(restated)
            outgoing.append((self._viewer, None))
        return outgoing

    def _feed_at(self, moment: Moment) -> Feed:
        feed = Feed(moment, self._view)
        feed.admit(self._viewer)
        return feed

    def _as_aired(self, moment: Moment, present: Moment) -> Moment:
        table = as_aired(moment.table, present.table)
        happenings = () if is_aside(moment.happenings) else moment.happenings
        is_whole = table is moment.table and happenings is moment.happenings
        aired = moment if is_whole else replace(moment, table=table, happenings=happenings)
        if not (moment.table.spectating.delay or present.table.spectating.delay):
            return aired
        side = self._viewer.audience(table).side
        past = GuestsPast(self._ledger, present, side, self._viewer.follows)
        return replace(aired, table=past.table(aired), happenings=past.happenings(aired))

    def _view(self, table: Table, audience: Audience) -> View:
        return (self._delayed_view if table.spectating.delay else self._ledger.view)(
            table, audience
        )
