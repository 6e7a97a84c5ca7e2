"""Where other people find this site, which is seldom where its GM does."""

import socket
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from msgspec import Struct

Reach = Literal["internet", "network", "this_computer"]
EVERY_INTERFACE = ("0.0.0.0", "::")
ELSEWHERE = ("192.0.2.1", 9)
"""An address that is kept for examples, and so lies beyond the router."""


class Link(Struct, frozen=True):
    url: str
    qr: str
    """The same as a QR code, in a data: URL."""


def home(port: int) -> str:
    """The address for whoever runs the server."""
    host = settings.LISTEN_HOST
    return settings.PUBLIC_URL or _origin("127.0.0.1" if host in EVERY_INTERFACE else host, port)


def on_network(port: int) -> str | None:
    """The address on the home network, if the server listens there."""
    everywhere = settings.LISTEN_HOST in EVERY_INTERFACE
    host = _own_address() if everywhere else settings.LISTEN_HOST
    return _origin(host, port) if host and _reach(host) != "this_computer" else None


def for_friends(request: HttpRequest) -> tuple[str, Reach]:
    """The origin to put in a link that is passed on, and how far away it works."""
    origin = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    if not settings.PUBLIC_URL and reach_of(origin) == "this_computer":
        origin = on_network(int(request.get_port())) or origin
    return origin, reach_of(origin)


def link(request: HttpRequest, path: str) -> Link:
    import segno  # Most requests to a server never need it.

    url = for_friends(request)[0] + path
    return Link(url, segno.make_qr(url).png_data_uri(scale=6))


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def reach_of(origin: str) -> Reach:
    return _reach(urlsplit(origin).hostname or "")


def _reach(host: str) -> Reach:
    try:
        address = ip_address(host)
    except ValueError:
        if host.rpartition(".")[2] == "localhost":
            return "this_computer"
        return "network" if "." not in host or host.endswith((".local", ".lan")) else "internet"
    if address.is_loopback or address.is_unspecified:
        return "this_computer"
    return "internet" if address.is_global else "network"


def _own_address() -> str | None:
    """This machine's address on its default route. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(ELSEWHERE)
        except OSError:
            return None
        return str(probe.getsockname()[0])
