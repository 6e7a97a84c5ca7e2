"""The GM's hold on who sits at the table."""

from django.http import HttpResponse
from django.urls import reverse
from msgspec import Struct
from rest_framework.request import Request

from vtt.accounts import seat_requests, tokens
from vtt.accounts.guards import SeatView
from vtt.accounts.models import FOUNDER, Seat, Token
from vtt.accounts.roles import Role
from vtt.accounts.seating import changing_seats, stopped_playing
from vtt.accounts.tokens import Purpose
from vtt.site import addresses, limits
from vtt.site.api import documented, read_body, respond
from vtt.site.errors import ApiError, not_found
from vtt.site.names import Name, clean_name


class SeatRow(Struct):
    seat: int
    name: str
    role: Role
    vacant: bool


class Seats(Struct):
    seats: list[SeatRow]


class SeatRequestRow(Struct):
    number: int
    seat: SeatRow


class SeatRequests(Struct):
    requests: list[SeatRequestRow]


class SeatRequestAnswer(Struct, forbid_unknown_fields=True):
    grant: bool


class SeatChange(Struct, forbid_unknown_fields=True):
    name: Name | None = None
    role: Role | None = None


def _row(seat: Seat) -> SeatRow:
    return SeatRow(seat.number, seat.name, seat.role, seat.vacant)


def _numbered(campaign_id: str, number: int) -> Seat:
    seats = Seat.objects.filter(campaign=campaign_id, removed=False)
    seat = seats.filter(number=number).first() if number <= limits.SEATS else None
    if seat is None:
        raise not_found()
    return seat


def _spare_founder(seat: Seat) -> None:
    """So a campaign always has a GM, and a second GM cannot take it from the first."""
    if seat.number == FOUNDER:
        raise ApiError(409, "founder", f"{seat.name} began this campaign, and keeps the GM's seat.")


class SeatsView(SeatView):
    roles = ("gm",)

    @documented(answer=Seats)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """List the seats."""
        return respond(Seats([_row(s) for s in self.seat.campaign.seats.filter(removed=False)]))


class OneSeatView(SeatView):
    roles = ("gm",)

    @documented(body=SeatChange, answer=SeatRow)
    def patch(self, request: Request, campaign_id: str, number: int) -> HttpResponse:
        """Rename a seat or change its role. The role `gm` makes a second GM."""
        seat = _numbered(campaign_id, number)
        change = read_body(request, SeatChange)
        if change.name is not None:
            seat.name = clean_name(change.name)
        if change.role and change.role != seat.role:
            _spare_founder(seat)
            seat.party_only = (seat.role, change.role) == ("player", "spectator")
            seat.role = change.role
        with changing_seats(campaign_id):
            seat.save(update_fields=["name", "role", "party_only"])
        if change.role not in (None, "player"):
            stopped_playing.send(Seat, number=number, gm=self.seat)
        return respond(_row(seat))

    @documented(status=204)
    def delete(self, request: Request, campaign_id: str, number: int) -> HttpResponse:
        """Remove a seat. Its sockets close, its tokens and links end, and its heroes are free."""
        seat = _numbered(campaign_id, number)
        _spare_founder(seat)
        seat.removed = True
        with changing_seats(campaign_id):
            seat.save(update_fields=["removed"])
        stopped_playing.send(Seat, number=number, gm=self.seat)
        return respond(None)


class SeatLinkView(SeatView):
    @documented(answer=addresses.Link)
    def post(self, request: Request, campaign_id: str, number: int) -> HttpResponse:
        """Make a personal link that opens a seat on another device, and end the last one.

        Anybody may ask for their own seat's, and the GM for another's.
        """
        seat = _numbered(campaign_id, number)
        if seat != self.seat:
            self.require("gm")
            if not seat.vacant:
                _spare_founder(seat)
        Token.objects.filter(seat=seat, purpose=Purpose.SEAT_LINK).delete()
        secret = tokens.issue(Purpose.SEAT_LINK, seat=seat)
        return respond(addresses.link(request, reverse("seat", args=[secret])))


class SeatRequestsView(SeatView):
    roles = ("gm",)

    @documented(answer=SeatRequests)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """List who is waiting to be let into a player's seat, oldest first."""
        waiting = seat_requests.waiting(campaign_id)
        return respond(SeatRequests([SeatRequestRow(r.number, _row(r.seat)) for r in waiting]))


class OneSeatRequestView(SeatView):
    roles = ("gm",)

    @documented(body=SeatRequestAnswer, status=204)
    def post(self, request: Request, campaign_id: str, number: int) -> HttpResponse:
        """Let the asker into the seat, beside any device that has it, or turn them away."""
        grant = read_body(request, SeatRequestAnswer).grant
        asked = next((r for r in seat_requests.waiting(campaign_id) if r.number == number), None)
        if asked is None:
            raise ApiError(409, "not_waiting", "That request has been answered or withdrawn.")
        if grant:
            seat_requests.grant(asked, self.seat)
        else:
            seat_requests.drop(asked)
        return respond(None)
