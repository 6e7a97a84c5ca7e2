"""A visitor's true scheme, and their true address if it comes from a proxy that is named."""

from collections.abc import Iterable
from ipaddress import ip_address, ip_network
from typing import Any


class Proxies:
    def __init__(self, networks: Iterable[str], public_url: str) -> None:
        self.public_url = public_url
        self.networks = [ip_network(network, strict=False) for network in networks]

    def __contains__(self, address: str) -> bool:
        try:
            parsed = ip_address(address)
        except ValueError:
            return False
        parsed = getattr(parsed, "ipv4_mapped", None) or parsed
        return any(parsed in network for network in self.networks)

    def see_through(self, scope: dict[str, Any]) -> dict[str, Any]:
        address, port = scope.get("client") or ("", 0)
        # Each proxy appends whom it heard from. Left of the first stranger, anything may be forged.
        hops = _listed(scope, b"x-forwarded-for")
        while hops and address in self:
            address, port = hops.pop(), 0
        seen = scope | {"client": (address, port)}
        if self._began_as_https(scope):
            seen["scheme"] = "wss" if scope["type"] == "websocket" else "https"
        return seen

    def _began_as_https(self, scope: dict[str, Any]) -> bool:
        """Anybody is believed in this, so a tunnel needs no setting. A lie fools only the liar."""
        if said := _listed(scope, b"x-forwarded-proto"):
            return said[0] in ("https", "wss")
        by_https = "https://" + "".join(_listed(scope, b"host"))
        return by_https in (self.public_url, *_listed(scope, b"origin"))


def _listed(scope: dict[str, Any], header: bytes) -> list[str]:
    values = b",".join(value for name, value in scope["headers"] if name == header)
    return values.decode("latin-1").replace(",", " ").split()
