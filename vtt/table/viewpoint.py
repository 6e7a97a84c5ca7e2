"""Which table, when, and through whose eyes a request may look. Every reading route starts here."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.http import HttpRequest

from rules.host import PARTY, Mask, explored
from vtt.accounts.models import Seat
from vtt.site.errors import ApiError, not_found
from vtt.table import roster
from vtt.table.ledger import Ledger
from vtt.table.ledgers import ledger_for
from vtt.table.log import Line
from vtt.table.moment import Moment
from vtt.table.past.published import PublishedPast
from vtt.table.past.reading import GuestsPast, Past
from vtt.table.projection.audience import EVERYTHING, PARTY_SPECTATOR, Audience, Viewer, as_aired
from vtt.table.projection.characters import readable_by
from vtt.table.projection.events import tell
from vtt.table.projection.handouts import may_read
from vtt.table.projection.shapes import View
from vtt.table.projection.stage import shows_upload
from vtt.table.projection.view import project
from vtt.table.state import UPLOADED, Scene, Table

NOTHING_HIDDEN = "*"


@dataclass
class Viewpoint:
    ledger: Ledger
    present: Moment
    viewer: Viewer
    audience: Audience
    past: Past
    seq: int
    first: int
    last: int
    """The range of the log that may be read through `audience`."""

    @cached_property
    def moment(self) -> Moment:
        return self.present if self.seq == self.present.seq else self.ledger.moment_at(self.seq)

    @cached_property
    def table(self) -> Table:
        return self.as_told(self.moment)

    @property
    def scene(self) -> Scene | None:
        return self.table.scene(self.audience.scene_id(self.table))

    def view(self) -> View:
        if self.moment is self.present:
            return self.ledger.view(self.table, self.audience.shared(self.table))
        return project(self.table, self.audience)

    def as_told(self, moment: Moment) -> Table:
        table = self.past.table(moment)
        return as_aired(table, self.present.table) if self.viewer.role == "spectator" else table

    def table_at(self, seq: int) -> Table:
        return self.as_told(self.ledger.moment_at(seq))

    def shown_at(self, seq: int) -> str | None:
        """The id of the scene that was on this viewer's screen."""
        return self.audience.scene_id(self.table_at(seq))

    def lines(
        self,
        after: int,
        until: int,
        *,
        backwards: bool = False,
        milestone: int = 0,
        holding: str = "",
    ) -> Iterator[Line]:
        """As `log.lines`, less all that this viewer may not have."""
        after, until = max(after, self.first - 1), min(until, self.last)
        return self.past.lines(
            after, until, backwards=backwards, milestone=milestone, holding=holding
        )

    def explored(self) -> Mask | None:
        """What the picture may show; None for all of it."""
        scene, side = self.scene, self.audience.side
        if scene is None:
            return {}
        return None if side is None else explored(scene.game, side)

    def may_see_upload(self, upload: str) -> bool:
        if self.viewer.role == "gm":
            return True
        handouts = self.present.table.handouts.values()
        if any(each.picture == upload and may_read(self.viewer, each) for each in handouts):
            return True
        if shows_upload(self.view().stage, upload):
            return True
        portrait = UPLOADED + upload
        if any(thing.look == portrait for thing in self.view().things.values()):
            return True
        characters = readable_by(self.viewer, self.present.table).values()
        if any(each.creature.sheet.portrait == portrait for each in characters):
            return True
        in_view = any(each.portrait == portrait for each in self.view().creatures.values())
        return in_view or self._is_in_the_log(portrait)

    def _is_in_the_log(self, portrait: str) -> bool:
        seen, side = self.moment.table.portraits_seen, self.audience.side
        # This only spares a search of the log: it also lists what has since been withdrawn.
        was_seen = any(portrait in seen[each] for each in seen if side in (None, each))
        if not was_seen and portrait not in self.present.table.voices:
            return False
        return any(
            each is not None and each.portrait == portrait
            for line in self.lines(0, self.seq, backwards=True, holding=portrait)
            for event in tell(line.happenings, self.viewer, self.audience)
            for each in (event.actor, event.target, event.speech)
        )


def number(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name)
    if not text:
        return None
    if not (text.isascii() and text.isdigit() and len(text) <= 15):
        raise ApiError(400, "bad_request", f"`{name}` must be a whole number, 0 or more.")
    return int(text)


def of_the_party(campaign: str) -> Viewpoint:
    """What a player who joined now would be told: no whisper, and nothing withdrawn."""
    ledger = ledger_for(campaign)
    present = ledger.present()
    past, last = GuestsPast(ledger, present, PARTY), present.seq
    first = min(past.opened, last)
    return Viewpoint(ledger, present, PARTY_SPECTATOR, Audience(PARTY), past, last, first, last)


def for_request(seat: Seat, request: HttpRequest, *, when: str = "seq") -> Viewpoint:
    """Honours `scene`, `side` and the parameter `when`, as far as the seat may."""
    ledger = ledger_for(seat.campaign_id)
    present = ledger.present()
    side, scene = request.GET.get("side") or None, request.GET.get("scene") or None
    viewer = roster.viewer_of(seat)
    past = Past(ledger)
    first, last = 0, ledger.aired(present) if viewer.role == "spectator" else present.seq
    asked = number(request, when)
    seq = last if asked is None else min(asked, last)
    if viewer.role == "gm":
        side = None if side == NOTHING_HIDDEN else side
        audience = Audience(side, gm=side is None, scene=scene)
    elif side == NOTHING_HIDDEN:
        fights = (each for each in present.table.published if each[0] <= seq <= each[1])
        fight = max(fights, key=lambda each: each[1], default=None)
        if fight is None or scene is not None:
            raise not_found()
        audience, first, last = EVERYTHING, fight[0], min(last, fight[1])
        past = PublishedPast(ledger, *fight)
    else:
        latest = present if last == present.seq else ledger.moment_at(last)
        audience = viewer.audience(as_aired(latest.table, present.table))
        if scene is not None or side not in (None, audience.side):
            raise not_found()
        audience = audience._replace(seat=viewer.follows)
        past = GuestsPast(ledger, present, audience.side, audience.seat)
        first = min(past.opened, last)
        seq = max(seq, first)
    viewpoint = Viewpoint(ledger, present, viewer, audience, past, seq, first, last)
    if scene is not None and present.table.scene(scene) is None and viewpoint.scene is None:
        raise not_found()
    return viewpoint
