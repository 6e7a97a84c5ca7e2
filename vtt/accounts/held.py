"""The seats that a browser holds without an account, as its session records them."""

from typing import Any

from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase

from vtt.accounts.models import Account, Seat

SEATS = "seats"
"""A seat's key, by campaign."""
GENERATIONS = "generations"
"""By a seat's key, its `generation` when the browser took it."""
STREAMS = "streams"
"""By campaign, the key of the spectator's seat that a GM's or a player's stream pages use."""
ASKING = "asking"
"""The key of the browser's request for a seat, and the code of the invitation that it came by."""


def seats(session: SessionBase) -> tuple[tuple[int, int], ...]:
    """The key of each seat held, with the generation for which it is good."""
    generations = session.get(GENERATIONS, {})
    return tuple((key, generations.get(str(key), 0)) for key in session.get(SEATS, {}).values())


def streams(session: SessionBase) -> tuple[int, ...]:
    return tuple(session.get(STREAMS, {}).values())


def hold_seat(session: SessionBase, seat: Seat) -> None:
    """Makes this the browser's seat at its campaign, beside those that it has at others."""
    session.cycle_key()
    _put(session, SEATS, seat.campaign_id, seat.pk)
    _put(session, GENERATIONS, str(seat.pk), seat.generation)


def hold_stream(session: SessionBase, seat: Seat) -> None:
    _put(session, STREAMS, seat.campaign_id, seat.pk)


def renew(session: SessionBase, account: Account) -> None:
    """A browser that has proved the account's password keeps those of its seats that it held."""
    for seat in account.seats.filter(pk__in=session.get(SEATS, {}).values()):
        _put(session, GENERATIONS, str(seat.pk), seat.generation)


def after_signing_out(session: SessionBase) -> dict[str, Any]:
    """What the session keeps: every seat but those where the departing account is a GM."""
    kept = {name: session[name] for name in (GENERATIONS, STREAMS, ASKING) if name in session}
    leaving = Seat.objects.filter(role="gm", user__isnull=False, user=session.get(auth.SESSION_KEY))
    gone = set(leaving.values_list("pk", flat=True))
    staying = {campaign: key for campaign, key in session.get(SEATS, {}).items() if key not in gone}
    return kept | {SEATS: staying} if staying or ASKING in kept else {}


def _put(session: SessionBase, name: str, key: str, value: int) -> None:
    session[name] = session.get(name, {}) | {key: value}
