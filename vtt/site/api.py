"""What every route of the API is made of: who may call it, its body, and its answer."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.views import APIView

from rules.reading import ReadingError, convert, read_json
from vtt.accounts import access
from vtt.accounts.models import Account, Seat
from vtt.site import limits
from vtt.site.errors import ApiError, not_found, stale

__all__ = [
    "AccountView",
    "ApiError",
    "OpenView",
    "SeatView",
    "documented",
    "not_found",
    "read_body",
    "respond",
]

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Any])


class OpenView(APIView):
    """A route that anybody may call. It must not act on the strength of a cookie."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, Http404):
            exc = not_found()
        elif isinstance(exc, APIException):
            exc = ApiError(exc.status_code, exc.default_code, str(exc.detail))
        if not isinstance(exc, ApiError):
            raise exc
        return exc.response(self.request)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        response.headers.setdefault("Cache-Control", "no-store")
        return super().finalize_response(request, response, *args, **kwargs)


class AccountView(OpenView):
    """A route for a GM with an account, who is `self.account`."""

    account: Account

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        account = access.account_for_request(request)
        if account is None:
            raise ApiError(401, "not_signed_in", "Sign in, or send an account's token.")
        _check_csrf(request)
        self.account = account


class SeatView(OpenView):
    """A route under a campaign, for `self.seat`. To all but `roles` it does not exist."""

    roles: tuple[str, ...] = ("gm", "player", "spectator")
    even_if_deleted = False
    seat: Seat

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.seat = access.seat_for_request(
            request, kwargs["campaign_id"], even_if_deleted=self.even_if_deleted
        )
        self.require(*self.roles)
        _check_csrf(request)

    def require(self, *roles: str) -> None:
        """Narrows `roles` for one method."""
        if self.seat.role not in roles:
            raise not_found()


def _check_csrf(request: Request) -> None:
    if "Authorization" in request.headers:
        return
    check = CsrfViewMiddleware(lambda _: HttpResponse())
    if check.process_view(request._request, HttpResponse, (), {}):
        raise stale()


def read_body(request: HttpRequest, shape: type[T]) -> T:
    """The request's JSON as `shape`, or an error that names the field."""
    body = request.read(limits.BODY_BYTES + 1)
    if len(body) > limits.BODY_BYTES:
        raise ApiError(413, "too_large", limits.BODY_TOO_LARGE)
    try:
        return convert(read_json(body or b"{}"), shape)
    except ReadingError as error:
        raise ApiError(400, "bad_request", f"The request cannot be read: {error}.") from None


def respond(answer: object, status: int = 200) -> HttpResponse:
    """Structs or plain data as JSON; None for an answer with no body."""
    if answer is None:
        return HttpResponse(status=204)
    return HttpResponse(msgspec.json.encode(answer), status=status, content_type="application/json")


class Operation(NamedTuple):
    """A method as OpenAPI describes it. Its docstring is the description."""

    body: Any = None
    answer: Any = None
    status: int = 200
    query: Mapping[str, Any] = {}
    upload: bool = False
    """It takes a multipart `file`."""
    media: str | None = None
    """The answer is a file of this type."""


def documented(**operation: Any) -> Callable[[Handler], Handler]:
    """Puts a method's msgspec types in the schema. It takes the fields of `Operation`."""

    def mark(handler: Handler) -> Handler:
        vars(handler)["operation"] = Operation(**operation)
        return handler

    return mark
