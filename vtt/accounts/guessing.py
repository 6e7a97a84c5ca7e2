"""Slows down whoever tries passwords and codes until one works."""

from collections.abc import Callable
from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network
from typing import TypeVar

from django.http import HttpRequest
from django.utils import timezone

from vtt.accounts.models import Guess
from vtt.site.errors import ApiError
from vtt.site.limits import FAILURES_A_MINUTE

T = TypeVar("T")


def attempt(request: HttpRequest, check: Callable[[], T | None]) -> T | None:
    """Runs `check`, unless this address has failed too often. None counts as a failure."""
    address = address_of(request)
    since = timezone.now() - timedelta(minutes=1)
    if Guess.objects.filter(address=address, at__gt=since).count() >= FAILURES_A_MINUTE:
        raise ApiError(
            429,
            "rate_limited",
            f"Too many wrong tries: the limit is {FAILURES_A_MINUTE} a minute. Wait a little.",
        )
    found = check()
    if found is None:
        Guess.objects.filter(at__lte=since).delete()
        Guess.objects.create(address=address)
    return found


def address_of(request: HttpRequest) -> str:
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        # One household has a whole /64 to choose from.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
