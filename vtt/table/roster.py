"""A campaign's seats, as the table needs to know them."""

from collections.abc import Collection
from typing import NamedTuple, cast

from django.db.models import F, OuterRef, Subquery

from vtt.accounts.models import Seat
from vtt.accounts.roles import Role
from vtt.campaigns.models import Campaign
from vtt.table.frames import Sitter
from vtt.table.models import Entry, Roster


class Head(NamedTuple):
    seq: int
    roster: int


class Seating(NamedTuple):
    """Spectators are not listed, as there may be thousands: they are whoever is in neither list."""

    version: int
    players: dict[int, Sitter]
    """The GMs too."""
    removed: frozenset[int]
    closed: bool
    """The campaign has been deleted."""


def sitter_of(seat: Seat) -> Sitter:
    return Sitter(seat.number, seat.name, cast(Role, seat.role))


def read_seating(campaign: str) -> Seating:
    found = Campaign.objects.filter(pk=campaign, deleted_at=None).values("roster__version").first()
    seats = list(Seat.objects.filter(campaign=campaign).exclude(role="spectator", removed=False))
    return Seating(
        version=(found and found["roster__version"]) or 0,
        players={seat.number: sitter_of(seat) for seat in seats if not seat.removed},
        removed=frozenset(seat.number for seat in seats if seat.removed),
        closed=found is None,
    )


def note_change(campaign: str) -> None:
    rosters = Roster.objects.filter(campaign=campaign)
    if not rosters.update(version=F("version") + 1):
        present = Campaign.objects.filter(pk=campaign)
        Roster.objects.bulk_create(
            [Roster(campaign=each) for each in present], ignore_conflicts=True
        )
        rosters.update(version=F("version") + 1)


def read_heads(campaigns: Collection[str]) -> dict[str, Head]:
    """Each campaign's last `seq` and roster version, in one query however many rooms are open."""
    last = Entry.objects.filter(campaign=OuterRef("pk")).order_by("-seq").values("seq")[:1]
    found = Campaign.objects.filter(pk__in=campaigns).annotate(last=Subquery(last))
    rows = found.values_list("pk", "last", "roster__version")
    return {campaign: Head(seq or 0, version or 0) for campaign, seq, version in rows}
