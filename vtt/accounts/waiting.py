"""The page on which a browser waits for the GM to answer its request for a seat."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.views import View
from django.views.decorators.cache import never_cache

from vtt.accounts import held, seat_requests
from vtt.accounts.models import Invitation, Seat, SeatRequest


def request_of(request: HttpRequest) -> SeatRequest | None:
    """None also once it has been refused, or has run out."""
    asking = request.session.get(held.ASKING)
    return seat_requests.current().filter(pk=asking["request"]).first() if asking else None


def is_asking_at(request: HttpRequest, campaign_id: str) -> bool:
    """Whether the browser has asked for a seat there, and has yet to be told the answer."""
    return bool(request.session.get(held.ASKING, {}).get("campaign") == campaign_id)


def begin(request: HttpRequest, invitation: Invitation, seat: Seat) -> HttpResponse:
    """Asks for `seat`, in place of any that this browser was waiting for."""
    _withdraw(request)
    asked = seat_requests.ask(seat)
    request.session.cycle_key()
    request.session[held.ASKING] = {
        "request": asked.pk,
        "campaign": seat.campaign_id,
        "code": invitation.code,
    }
    return redirect("waiting")


def _withdraw(request: HttpRequest) -> None:
    if asked := request_of(request):
        seat_requests.drop(asked)
    request.session.pop(held.ASKING, None)


@method_decorator(never_cache, name="dispatch")
class WaitingPage(View):
    def head(self, request: HttpRequest) -> HttpResponse:
        """202 until there is an answer. The page's script asks this, and then reloads."""
        asked = request_of(request)
        return HttpResponse(status=202 if asked and not asked.granted else 204)

    def get(self, request: HttpRequest) -> HttpResponse:
        asking, asked = request.session.get(held.ASKING), request_of(request)
        if asking is None:
            return redirect("campaigns")
        if asked is not None and not asked.granted:
            return render(request, "waiting.html", {"asked": asked})
        _withdraw(request)
        if asked is None:
            return render(request, "turned_away.html", {"code": asking["code"]})
        held.hold_seat(request.session, asked.seat)
        return redirect("table", asked.seat.campaign_id)

    def post(self, request: HttpRequest) -> HttpResponse:
        """Gives up waiting, and goes back to the invitation."""
        asking = request.session.get(held.ASKING)
        _withdraw(request)
        return redirect("join", asking["code"]) if asking else redirect("campaigns")
