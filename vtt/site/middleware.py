"""Django's redirects, made to suit probes, an API and the host's own browser."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware

from vtt.site.addresses import reach_of

View = Callable[[HttpRequest], HttpResponse]
PROBES = ("/healthz", "/metrics")


def https_but_for_loopback(get_response: View) -> View:
    """Sends plain HTTP to an https public URL. Loopback is served as it is: browsers keep a
    redirect for ever, and the address would go on leading to a tunnel that has closed."""

    def answer(request: HttpRequest) -> HttpResponse:
        if not settings.SECURE_SSL_REDIRECT or request.is_secure() or request.path in PROBES:
            return get_response(request)
        if reach_of(f"//{request.get_host()}") == "this_computer":
            response = get_response(request)
            for cookie in response.cookies.values():
                cookie["secure"] = ""
            return response
        if request.path.startswith("/api/"):
            return get_response(request)
        return HttpResponsePermanentRedirect(settings.PUBLIC_URL + request.get_full_path())

    return answer


class Common(CommonMiddleware):
    def process_request(self, request: HttpRequest) -> HttpResponsePermanentRedirect | None:
        """A monitor asks each process by its address, not by the site's name."""
        return None if request.path in PROBES else super().process_request(request)

    def should_redirect_with_slash(self, request: HttpRequest) -> bool:
        """A redirect would turn anything else into a GET, and drop its body without a word."""
        return request.method == "GET" and super().should_redirect_with_slash(request)
