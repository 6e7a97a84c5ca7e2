"""Every error is a code and a sentence: JSON under /api/, and a page anywhere else."""

import logging

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from msgspec.structs import asdict

from rules.host import Fault
from vtt.site import disk

logger = logging.getLogger(__name__)

HEADINGS = {403: "The door is locked", 404: "Lost in the fog", 429: "Not so fast"}


class ApiError(Exception):
    """Raise it anywhere below a view to answer with that status, code and message."""

    def __init__(self, status: int, code: str, message: str, fault: Fault | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.message, self.fault = status, code, message, fault

    def response(self, request: HttpRequest) -> HttpResponse:
        fields = {"code": self.code, "message": self.message}
        if request.path.startswith("/api/"):
            fault = {"fault": asdict(self.fault)} if self.fault else {}
            response: HttpResponse = JsonResponse({**fields, **fault}, status=self.status)
        else:
            fields["heading"] = HEADINGS.get(self.status, "That did not work")
            response = HttpResponse(render_to_string("error.html", fields), status=self.status)
        if self.status == 401:
            response["WWW-Authenticate"] = "Token"
        if self.status == 429:
            response["Retry-After"] = "60"
        return response


def not_found() -> ApiError:
    """The one answer both for what does not exist and for what the caller may not see."""
    return ApiError(404, "not_found", "There is nothing here, or it is not yours to see.")


def stale() -> ApiError:
    return ApiError(403, "csrf_failed", "This page has gone stale. Reload it and try again.")


class ErrorMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if disk.means_full(error):
            logger.error("The disk is full: %s", error)
            error = ApiError(507, "disk_full", disk.FULL)
        elif isinstance(error, OperationalError | InterfaceError):
            logger.error("The database failed: %s", error)
            error = ApiError(503, "unavailable", "The server cannot reach its data. Try again.")
        return error.response(request) if isinstance(error, ApiError) else None


# Django calls these for errors of its own.


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "The server could not read this request."
    if isinstance(exception, DisallowedHost):
        message = f"This site is at {settings.PUBLIC_URL}." if settings.PUBLIC_URL else message
    return ApiError(400, "bad_request", message).response(request)


def stale_page(request: HttpRequest, reason: str = "") -> HttpResponse:
    return stale().response(request)


def missing(request: HttpRequest, exception: Exception) -> HttpResponse:
    return not_found().response(request)


def broken(request: HttpRequest) -> HttpResponse:
    message = "Something went wrong on the server. Its log says what."
    return ApiError(500, "server_error", message).response(request)
