"""Django's common middleware, made to suit probes and an API."""

from django.http import HttpRequest, HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware

PROBES = ("/healthz", "/metrics")


class Common(CommonMiddleware):
    def process_request(self, request: HttpRequest) -> HttpResponsePermanentRedirect | None:
        """A monitor asks each process by its address, not by the site's name."""
        return None if request.path in PROBES else super().process_request(request)

    def should_redirect_with_slash(self, request: HttpRequest) -> bool:
        """A redirect would turn anything else into a GET, and drop its body without a word."""
        return request.method == "GET" and super().should_redirect_with_slash(request)
