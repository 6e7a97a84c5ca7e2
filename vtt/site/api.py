"""What every route of the API is made of: its body, its answer and its description."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.views import APIView

from rules.host import ReadingError, convert, read_json
from vtt.site import limits
from vtt.site.errors import ApiError, not_found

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


def read_body(request: HttpRequest, shape: type[T]) -> T:
    """The request's JSON as `shape`, or an error that names the field."""
    body = request.read(limits.BODY_BYTES + 1)
    if len(body) > limits.BODY_BYTES:
        raise ApiError(413, "too_large", limits.BODY_TOO_LARGE)
    try:
        return convert(read_json(body or b"{}"), shape)
    except ReadingError as error:
        message = f"The request cannot be read: {error}."
        raise ApiError(400, "bad_request", message, error.fault) from None


def declared_length(request: HttpRequest) -> int:
    """The bytes that the request says its body has; 0 if it does not say."""
    declared = request.headers.get("Content-Length", "")
    return int(declared) if declared.isdecimal() else 0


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
    for_larger: str = ""
    """What to do with a file that is over the limit."""
    media: str | None = None
    """The answer is a file of this type."""


def documented(**operation: Any) -> Callable[[Handler], Handler]:
    """Puts a method's msgspec types in the schema. It takes the fields of `Operation`."""

    def mark(handler: Handler) -> Handler:
        vars(handler)["operation"] = Operation(**operation)
        return handler

    return mark
