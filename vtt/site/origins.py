"""Which pages may use a browser's cookie: only our own."""

from django.conf import settings


def is_own_origin(origin: str, host: str, *, secure: bool) -> bool:
    """A tunnel turns HTTPS into HTTP without telling us, so our host by HTTPS is always ours."""
    own = {f"https://{host}", *settings.CSRF_TRUSTED_ORIGINS}
    return origin in own or (not secure and origin == f"http://{host}")
