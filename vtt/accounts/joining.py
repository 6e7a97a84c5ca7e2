"""The pages that seat a browser: an invitation, and a seat's personal link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views import View

from vtt.accounts import access, guessing, invitations, tokens
from vtt.accounts.models import Invitation, Seat
from vtt.site.errors import ApiError

UNNAMED_SPECTATOR = "Spectator"


def _to_table(request: HttpRequest, seat: Seat) -> HttpResponse:
    return redirect(reverse("table", args=[seat.campaign_id], query=request.GET))


class JoinPage(View):
    def get(self, request: HttpRequest, code: str) -> HttpResponse:
        invitation = invitations.find(request, code)
        if seat := self._as_good_a_seat(invitation):
            return _to_table(request, seat)
        if invitation.role == "spectator" and "stream" in request.GET:
            # Nobody can type into OBS's browser.
            return self._seat(invitation, "spectator", "Stream")
        return self._form(invitation)

    def post(self, request: HttpRequest, code: str) -> HttpResponse:
        invitation = invitations.find(request, code)
        if seat := self._as_good_a_seat(invitation):
            return _to_table(request, seat)
        role = "spectator" if "watch" in request.POST else invitation.role
        name = request.POST.get("name", "").strip()
        if role == "spectator":
            name = name or UNNAMED_SPECTATOR
        try:
            return self._seat(invitation, role, name)
        except ApiError as error:
            return self._form(invitation, error)

    def _as_good_a_seat(self, invitation: Invitation) -> Seat | None:
        """Nobody loses a seat by opening a link. Only a spectator asked to play gets another."""
        seat = access.caller_of(self.request).seat_at(invitation.campaign_id)
        return seat if seat and (seat.role, invitation.role) != ("spectator", "player") else None

    def _seat(self, invitation: Invitation, role: str, name: str) -> HttpResponse:
        account = access.account_for_request(self.request)
        seat = invitations.join(invitation, role, name, account)
        access.hold_seat(self.request, seat)
        return _to_table(self.request, seat)

    def _form(self, invitation: Invitation, error: ApiError | None = None) -> HttpResponse:
        campaign = invitation.campaign
        playing = invitation.role == "player"
        context = {
            "campaign": campaign,
            "playing": playing,
            "gm": campaign.seats.first(),
            "vacant": invitations.vacant_seats(campaign, "player") if playing else (),
            "typed": self.request.POST.get("name", ""),
            "error": error,
        }
        return render(self.request, "join.html", context, status=error.status if error else 200)


class SeatPage(View):
    """It asks first, since chat programs open every link that passes through them."""

    def get(self, request: HttpRequest, secret: str) -> HttpResponse:
        seat = self._linked(secret)
        held = access.caller_of(request).seat_at(seat.campaign_id)
        if held and (held == seat or held.role == "gm"):
            return _to_table(request, held)
        return render(request, "seat.html", {"seat": seat})

    def post(self, request: HttpRequest, secret: str) -> HttpResponse:
        seat = self._linked(secret)
        Seat.objects.filter(pk=seat.pk).update(vacant=False)
        held = access.caller_of(request).seat_at(seat.campaign_id)
        if not (held and held.role == "gm"):
            access.hold_seat(request, seat)
        return _to_table(request, seat)

    def _linked(self, secret: str) -> Seat:
        token = guessing.attempt(
            self.request, lambda: tokens.find(secret, tokens.Purpose.SEAT_LINK)
        )
        seat = token.seat if token else None
        if seat is None or seat.removed or seat.campaign.deleted_at:
            raise ApiError(
                404, "not_found", "This link no longer works. Ask your GM for a new one."
            )
        return seat
