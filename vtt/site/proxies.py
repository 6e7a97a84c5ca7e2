"""A visitor's true address and scheme, believed only from the proxies that the operator names."""

from collections.abc import Iterable
from ipaddress import ip_address, ip_network
from typing import Any


class Proxies:
    def __init__(self, networks: Iterable[str]) -> None:
        self.networks = [ip_network(network, strict=False) for network in networks]

    def __contains__(self, address: str) -> bool:
        try:
            parsed = ip_address(address)
        except ValueError:
            return False
        parsed = getattr(parsed, "ipv4_mapped", None) or parsed
        return any(parsed in network for network in self.networks)

    def see_through(self, scope: dict[str, Any]) -> dict[str, Any]:
        address, _ = scope.get("client") or ("", 0)
        if address not in self:
            return scope
        # Each proxy appends whom it heard from. Left of the first stranger, anything may be forged.
        hops = _listed(scope, b"x-forwarded-for")
        while hops and address in self:
            address = hops.pop()
        seen = scope | {"client": (address, 0)}
        if _listed(scope, b"x-forwarded-proto")[-1:] == ["https"]:
            seen["scheme"] = "wss" if scope["type"] == "websocket" else "https"
        return seen


def _listed(scope: dict[str, Any], header: bytes) -> list[str]:
    values = b",".join(value for name, value in scope["headers"] if name == header)
    return values.decode("latin-1").replace(",", " ").split()
