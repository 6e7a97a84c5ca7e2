"""The one place that turns a token or a cookie into an account or a seat."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib import auth
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, QueryDict
from django.http.cookie import parse_cookie

from vtt.accounts import held, tokens
from vtt.accounts.models import Account, Seat
from vtt.accounts.sessions import SessionStore
from vtt.site.systems import find_system, require_system

STREAM = "stream"
"""In the query of a page, a route or a socket, it asks to be treated as a spectator."""
PLAY = "play"
"""In the same places, it asks for a GM's own player's seat, if the account has one."""


class Caller(NamedTuple):
    """An account, if any, and the seats held without one: see `held.py`."""

    account_id: int | None = None
    held: tuple[tuple[int, int], ...] = ()
    streams: tuple[int, ...] = ()

    def seats(self) -> QuerySet[Seat]:
        """Where one campaign has several, a GM's comes first and a spectator's last."""
        mine = Q(pk__in=())
        for key, generation in self.held:
            mine |= Q(pk=key, generation=generation)
        if self.account_id is not None:
            mine |= Q(user=self.account_id, user__is_active=True)
        seats = Seat.objects.filter(mine, removed=False)
        return seats.select_related("campaign").order_by("role", "number")

    def tables(self) -> list[Seat]:
        """A seat for each campaign, newest first. Only its GMs still know of a deleted one."""
        best: dict[str, Seat] = {}
        for seat in self.seats().filter(Q(role="gm") | Q(campaign__deleted_at=None)):
            best.setdefault(seat.campaign_id, seat)
        return sorted(best.values(), key=lambda seat: seat.campaign.created_at, reverse=True)

    def seat_at(
        self,
        campaign_id: str,
        *,
        even_if_deleted: bool = False,
        stream: bool = False,
        play: bool = False,
    ) -> Seat | None:
        """With `stream`, only a spectator's. A stream's own seat lasts while the caller's does."""
        own = self.seats().filter(campaign=campaign_id)
        seat = (own.filter(role="player").first() if play else None) or own.first()
        if seat and stream and seat.role != "spectator":
            beside = seat.campaign.seats.filter(pk__in=self.streams, removed=False)
            seat = beside.filter(role="spectator").first()
        return seat if seat and (even_if_deleted or not seat.campaign.deleted_at) else None


def token_in(headers: Mapping[str, str]) -> str | None:
    """The secret sent with the `Token` scheme. Any other scheme is a proxy's business."""
    scheme, _, secret = headers.get("authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "token" else None


def caller_of(request: HttpRequest) -> Caller:
    """A token, even a wrong one, rules out the cookie, since it also spares the CSRF check."""
    secret = token_in(request.headers)
    return _by_session(request) if secret is None else _by_token(secret)


def account_for_request(request: HttpRequest) -> Account | None:
    account_id = caller_of(request).account_id
    return Account.objects.filter(pk=account_id, is_active=True).first() if account_id else None


def seat_for_request(
    request: HttpRequest,
    campaign_id: str,
    *,
    even_if_deleted: bool = False,
    even_without_system: bool = False,
) -> Seat:
    seat = caller_of(request).seat_at(
        campaign_id,
        even_if_deleted=even_if_deleted,
        stream=STREAM in request.GET,
        play=PLAY in request.GET,
    )
    if seat is None:
        raise Http404
    if not even_without_system:
        require_system(seat.campaign.system)
    return seat


def seat_for_scope(scope: Mapping[str, Any], campaign_id: str) -> Seat | None:
    """A websocket's seat. It reads the database, so call it off the event loop."""
    seat = _seat_for_scope(scope, campaign_id)
    return seat if seat and find_system(seat.campaign.system) else None


def _seat_for_scope(scope: Mapping[str, Any], campaign_id: str) -> Seat | None:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    query = QueryDict(scope.get("query_string"))
    stream, play = STREAM in query, PLAY in query
    if (secret := token_in(headers)) is not None:
        return _by_token(secret).seat_at(campaign_id, stream=stream, play=play)
    own = f"{'https' if scope.get('scheme') == 'wss' else 'http'}://{headers.get('host')}"
    if headers.get("origin") not in (own, *settings.CSRF_TRUSTED_ORIGINS):
        return None
    request = HttpRequest()
    cookies = parse_cookie(headers.get("cookie", ""))
    request.session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
    return _by_session(request).seat_at(campaign_id, stream=stream, play=play)


def sign_in(request: HttpRequest, account: Account) -> None:
    auth.login(request, account)
    # Django counts on `flush` for a new key, but a session that holds seats keeps its own.
    request.session.cycle_key()
    held.renew(request.session, account)


def _by_token(secret: str) -> Caller:
    token = tokens.find(secret, tokens.Purpose.API)
    if token is None:
        return Caller()
    return Caller(token.account_id, ((token.seat.pk, token.seat.generation),) if token.seat else ())


def _by_session(request: HttpRequest) -> Caller:
    account_id = auth.get_user(request).pk
    return Caller(account_id, held.seats(request.session), held.streams(request.session))
