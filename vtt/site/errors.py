"""Every error is a code and a sentence: JSON under /api/, and a page anywhere else."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string


class ApiError(Exception):
    """Raise it anywhere below a view to answer with that status, code and message."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code, self.message = status, code, message

    def response(self, request: HttpRequest) -> HttpResponse:
        fields = {"code": self.code, "message": self.message}
        if request.path.startswith("/api/"):
            response: HttpResponse = JsonResponse(fields, status=self.status)
        else:
            response = HttpResponse(render_to_string("error.html", fields), status=self.status)
        if self.status == 401:
            response["WWW-Authenticate"] = "Token"
        if self.status == 429:
            response["Retry-After"] = "60"
        return response


def not_found() -> ApiError:
    """The one answer both for what does not exist and for what the caller may not see."""
    return ApiError(404, "not_found", "There is nothing here, or it is not yours to see.")
