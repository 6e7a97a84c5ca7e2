"""Asking the GM for a player's seat that exists already, after an import or on a new device."""

import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from vtt.accounts.models import Seat, SeatRequest, Token
from vtt.accounts.seating import changing_seats, stopped_playing
from vtt.site import limits
from vtt.site.errors import ApiError

LIFETIME = timedelta(days=7)


def current() -> QuerySet[SeatRequest]:
    """Those that have not run out, for seats that can still be given."""
    return SeatRequest.objects.filter(
        made_at__gt=timezone.now() - LIFETIME,
        seat__role="player",
        seat__removed=False,
        seat__campaign__deleted_at=None,
    ).select_related("seat__campaign")


def waiting(campaign_id: str) -> QuerySet[SeatRequest]:
    """Oldest first."""
    return current().filter(seat__campaign=campaign_id, granted=False).order_by("pk")


def ask(seat: Seat, token: Token | None = None) -> SeatRequest:
    """A program gives its `token`, which opens the seat once the GM agrees."""
    with changing_seats(seat.campaign_id):
        SeatRequest.objects.filter(made_at__lte=timezone.now() - LIFETIME).delete()
        used = set(waiting(seat.campaign_id).values_list("number", flat=True))
        if len(used) >= limits.SEAT_REQUESTS:
            message = f"At most {limits.SEAT_REQUESTS} people may wait for the GM's answer at once."
            raise ApiError(409, "too_many", message)
        number = secrets.choice([each for each in range(100, 1000) if each not in used])
        return SeatRequest.objects.create(seat=seat, number=number, token=token)


def drop(asked: SeatRequest) -> None:
    """Ends a request that the GM refuses, or that its asker withdraws."""
    with changing_seats(asked.seat.campaign_id):
        asked.delete()


def grant(asked: SeatRequest, gm: Seat) -> None:
    """A browser collects the seat when it next asks. A program gives up the seat that it had."""
    interim = asked.token.seat if asked.token else None
    with changing_seats(gm.campaign_id):
        Seat.objects.filter(pk=asked.seat_id).update(vacant=False)
        SeatRequest.objects.filter(pk=asked.pk).update(granted=True)
        if interim is not None:
            Token.objects.filter(pk=asked.token_id).update(seat=asked.seat)
            Seat.objects.filter(pk=interim.pk).update(removed=True)
    if interim is not None:
        stopped_playing.send(Seat, number=interim.number, gm=gm)
