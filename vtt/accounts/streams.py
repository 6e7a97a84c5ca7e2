"""A stream's page shows what spectators see, even in the browser of a GM or a player."""

from django.http import HttpRequest

from vtt.accounts import access, held, invitations
from vtt.accounts.models import Seat

NAME = "Stream"


def seat_beside(request: HttpRequest, own: Seat) -> Seat:
    """The spectator's seat for a browser that sits as `own`, made if need be. `own` is kept."""
    seat = access.caller_of(request).seat_at(own.campaign_id, stream=True)
    if seat is None:
        seat = invitations.add_seat(own.campaign, "spectator", NAME, party_only=own.role != "gm")
        held.hold_stream(request.session, seat)
    return seat
