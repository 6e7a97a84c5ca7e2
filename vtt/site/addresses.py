"""Where other people find this site, which is seldom where its GM does."""

from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from msgspec import Struct

Reach = Literal["internet", "network", "this_computer"]
EVERY_INTERFACE = ("0.0.0.0", "::")
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "hyper-v")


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
    host = _likeliest_address() if everywhere else settings.LISTEN_HOST
    return _origin(host, port) if host and _reach(host) != "this_computer" else None


def for_friends(request: HttpRequest) -> tuple[str, Reach]:
    """The origin to put in a link that is passed on, and how far away it works."""
    origin = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    if not settings.PUBLIC_URL and _reach_of(origin) == "this_computer":
        origin = on_network(int(request.get_port())) or origin
    return origin, _reach_of(origin)


def link(request: HttpRequest, path: str) -> Link:
    import segno  # Most requests to a server never need it.

    url = for_friends(request)[0] + path
    return Link(url, segno.make_qr(url).png_data_uri(scale=6))


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _reach_of(origin: str) -> Reach:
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


def _likeliest_address() -> str | None:
    """Of this machine's addresses, the one most like a home router's gift."""
    found = [
        each.ip
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return min(found, key=lambda ip: not ip.startswith("192.168."), default=None)
