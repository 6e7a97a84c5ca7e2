"""Which pages may use a browser's cookie: only our own."""

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import CsrfViewMiddleware


def is_own_origin(origin: str, host: str, *, secure: bool) -> bool:
    """A tunnel turns HTTPS into HTTP without telling us, so our host by HTTPS is always ours."""
    own = {f"https://{host}", *settings.CSRF_TRUSTED_ORIGINS}
    return origin in own or (not secure and origin == f"http://{host}")


class CsrfMiddleware(CsrfViewMiddleware):
    """Django's check, with the same idea of our origin that websockets have."""

    def _origin_verified(self, request: HttpRequest) -> bool:
        origin = request.headers["Origin"]
        return is_own_origin(origin, request.get_host(), secure=request.is_secure())
