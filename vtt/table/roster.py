"""A campaign's seats, as the table needs to know them."""

import time
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from vtt.accounts import seat_requests
from vtt.accounts.models import Campaign, Seat
from vtt.table.models import Entry
from vtt.table.projection.audience import PARTY_SPECTATOR, SPECTATOR, Viewer
from vtt.table.protocol.frames import Participant


class Head(NamedTuple):
    seq: int
    roster: int


class Seating(NamedTuple):
    """Spectators are not listed, as there may be thousands: they are whoever is in neither list."""

    version: int
    players: dict[int, Participant]
    """The GMs too."""
    credentials: dict[int, str]
    removed: frozenset[int]
    party_only: frozenset[int]
    """The spectators who see as the party."""
    closed: bool
    """The campaign has been deleted."""
    campaign_name: str
    restored_at: float | None
    asked_for: tuple[int, ...]
    """The seat of each request that waits for the GM's answer."""


def participant_of(seat: Seat) -> Participant:
    return Participant(seat.number, seat.name, seat.role)


def viewer_of(seat: Seat) -> Viewer:
    if seat.role == "spectator":
        return PARTY_SPECTATOR if seat.party_only else SPECTATOR
    return Viewer(seat.role, seat.number)


def credential_of(seat: Seat) -> str:
    """Changes with its account's password. A socket opened under another is closed."""
    return seat.user.get_session_auth_hash() if seat.user else ""


def read_seating(campaign: str) -> Seating:
    found = Campaign.objects.filter(pk=campaign, deleted_at=None).first()
    every = Seat.objects.filter(campaign=campaign)
    listed = every.exclude(role="spectator", removed=False)
    party_only = every.filter(role="spectator", party_only=True)
    seats = list(listed.select_related("user"))
    seated = [seat for seat in seats if not seat.removed]
    return Seating(
        version=found.seating if found else 0,
        players={seat.number: participant_of(seat) for seat in seated},
        credentials={seat.number: credential_of(seat) for seat in seated},
        removed=frozenset(seat.number for seat in seats if seat.removed),
        party_only=frozenset(party_only.values_list("number", flat=True)),
        closed=found is None,
        campaign_name=found.name if found else "",
        restored_at=found.restored_at if found else None,
        asked_for=tuple(seat_requests.waiting(campaign).values_list("seat__number", flat=True)),
    )


def note_gm(campaign: str, until: float | None) -> None:
    Campaign.objects.filter(pk=campaign).update(gm_here_until=until)


def is_gm_noted(campaign: str) -> bool:
    """Whether a room in any process has lately said that a GM is connected."""
    return Campaign.objects.filter(pk=campaign, gm_here_until__gt=time.time()).exists()


def read_heads(campaigns: Collection[str]) -> dict[str, Head]:
    """Each campaign's last `seq` and roster version, in one query however many rooms are open."""
    last = Entry.objects.filter(campaign=OuterRef("pk")).order_by("-seq").values("seq")[:1]
    found = Campaign.objects.filter(pk__in=campaigns).annotate(last=Subquery(last))
    rows = found.values_list("pk", "last", "seating")
    return {campaign: Head(seq or 0, version) for campaign, seq, version in rows}
