"""The routes' base classes, which let in only an account or a seat."""

from typing import Any

from django.http import HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from rest_framework.request import Request

from vtt.accounts import access, quota
from vtt.accounts.models import Account, Seat
from vtt.accounts.roles import Role
from vtt.site.api import OpenView, declared_length
from vtt.site.errors import ApiError, not_found, stale


class AccountView(OpenView):
    """A route for a GM with an account, who is `self.account`."""

    account: Account

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        account = access.account_for_request(request)
        if account is None:
            raise ApiError(401, "not_signed_in", "Sign in, or send an account's token.")
        _check_csrf(request)
        self.account, request.auth = account, f"account {account.pk}"
        if _stores(self, request):
            quota.check_room(account, declared_length(request))


class SeatView(OpenView):
    """A route under a campaign, for `self.seat`. To all but `roles` it does not exist."""

    roles: tuple[Role, ...] = ("gm", "player", "spectator")
    even_if_deleted = False
    even_without_system = False
    seat: Seat

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.seat = access.seat_for_request(
            request,
            kwargs["campaign_id"],
            even_if_deleted=self.even_if_deleted,
            even_without_system=self.even_without_system,
        )
        # It keeps unfinished uploads apart. Guests share one, since they can take many seats.
        sender = self.seat.number if self.seat.role == "gm" else "guests"
        request.auth = f"{self.seat.campaign_id} {sender}"
        self.require(*self.roles)
        _check_csrf(request)
        if _stores(self, request):
            quota.check_room(quota.founder_of(self.seat.campaign_id), declared_length(request))

    def require(self, *roles: Role) -> None:
        """Narrows `roles` for one method."""
        if self.seat.role not in roles:
            raise not_found()


def _stores(view: OpenView, request: Request) -> bool:
    """Whether the request uploads or makes something."""
    operation = getattr(getattr(view, str(request.method).lower(), None), "operation", None)
    return operation is not None and (operation.upload or operation.status == 201)


def _check_csrf(request: Request) -> None:
    if access.token_in(request.headers) is not None:
        return
    check = CsrfViewMiddleware(lambda _: HttpResponse())
    if check.process_view(request._request, HttpResponse, (), {}):
        raise stale()
