"""The pages that seat a browser: an invitation, and a seat's personal link."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views import View

from vtt.accounts import access, guessing, held, invitations, streams, tokens, waiting
from vtt.accounts.models import Invitation, Seat
from vtt.site.errors import ApiError
from vtt.site.names import clean_name

UNNAMED_SPECTATOR = "Spectator"


def _to_table(request: HttpRequest, seat: Seat) -> HttpResponse:
    return redirect(reverse("table", args=[seat.campaign_id], query=request.GET))


class JoinPage(View):
    def get(self, request: HttpRequest, code: str) -> HttpResponse:
        invitation = invitations.find(request, code)
        stream = invitation.role == "spectator" and access.STREAM in request.GET
        if seat := self._as_good_a_seat(invitation):
            seat = streams.seat_beside(request, seat) if stream else seat
            if invitation.role == "spectator":
                invitations.admit_as_spectator(seat)
            return _to_table(request, seat)
        if stream:
            # Nobody can type into OBS's browser.
            return self._seat(invitation, "spectator", streams.NAME)
        if invitation.role == "player" and waiting.is_asking_at(request, invitation.campaign_id):
            return redirect("waiting")
        return self._form(invitation)

    def post(self, request: HttpRequest, code: str) -> HttpResponse:
        invitation = invitations.find(request, code)
        if seat := self._as_good_a_seat(invitation):
            return _to_table(request, seat)
        name = request.POST.get("name", "").strip()
        try:
            if "watch" in request.POST or invitation.role == "spectator":
                return self._seat(invitation, "spectator", name or UNNAMED_SPECTATOR)
            return self._play(invitation, clean_name(name))
        except ApiError as error:
            return self._form(invitation, error)

    def _play(self, invitation: Invitation, name: str) -> HttpResponse:
        """A name that is at the table makes no second seat: only the GM can give out the first."""
        namesake = invitations.namesake(invitation.campaign, name)
        if namesake is None:
            return self._seat(invitation, "player", name)
        if namesake.role == "gm":
            raise ApiError(409, "name_taken", f"{namesake.name} is a GM here. Choose another name.")
        if "ask" in self.request.POST:
            return waiting.begin(self.request, invitation, namesake)
        context = {"seat": namesake, "path": self.request.get_full_path()}
        return render(self.request, "namesake.html", context, status=409)

    def _as_good_a_seat(self, invitation: Invitation) -> Seat | None:
        """Nobody loses a seat by opening a link. Only a spectator asked to play gets another."""
        seat = access.caller_of(self.request).seat_at(invitation.campaign_id)
        return seat if seat and (seat.role, invitation.role) != ("spectator", "player") else None

    def _seat(self, invitation: Invitation, role: str, name: str) -> HttpResponse:
        account = access.account_for_request(self.request)
        seat = invitations.join(self.request, invitation, role, name, account)
        held.hold_seat(self.request.session, seat)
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
        own = access.caller_of(request).seat_at(seat.campaign_id)
        if own and (own == seat or own.role == "gm"):
            return _to_table(request, own)
        return render(request, "seat.html", {"seat": seat})

    def post(self, request: HttpRequest, secret: str) -> HttpResponse:
        seat = self._linked(secret)
        Seat.objects.filter(pk=seat.pk).update(vacant=False)
        own = access.caller_of(request).seat_at(seat.campaign_id)
        if not (own and own.role == "gm"):
            held.hold_seat(request.session, seat)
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
