import pytest

from tests.support.clients import ok
from vtt.hosting.proxies import Proxies


def seen(headers, trusted=(), public_url=""):
    sent = [(name.encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": "http", "scheme": "http", "client": ("127.0.0.1", 5), "headers": sent}
    return Proxies(trusted, public_url).see_through(scope)


@pytest.mark.parametrize(
    ("trusted", "forwarded", "believed"),
    [
        ([], "192.0.2.1", "127.0.0.1"),
        (["198.51.100.1"], "192.0.2.1", "127.0.0.1"),
        (["127.0.0.1"], "192.0.2.1", "192.0.2.1"),
        (["127.0.0.1"], "192.0.2.99, 192.0.2.1", "192.0.2.1"),
        (["127.0.0.1"], "127.0.0.1, 192.0.2.1", "192.0.2.1"),
        (["127.0.0.1", "198.51.100.0/24"], "192.0.2.1, 198.51.100.7", "192.0.2.1"),
        (["127.0.0.1"], "", "127.0.0.1"),
    ],
)
def test_only_a_named_proxy_may_say_whom_it_speaks_for(trusted, forwarded, believed):
    assert seen({"x-forwarded-for": forwarded}, trusted)["client"][0] == believed


@pytest.mark.parametrize(
    ("headers", "scheme"),
    [
        ({"host": "keep.example"}, "https"),
        ({"host": "keep.example", "x-forwarded-proto": "http"}, "http"),
        ({"host": "localhost"}, "http"),
        ({"host": "tunnel.example", "x-forwarded-proto": "https"}, "https"),
        ({"host": "tunnel.example", "origin": "https://tunnel.example"}, "https"),
        ({"host": "localhost", "origin": "https://elsewhere.example"}, "http"),
    ],
)
def test_https_is_known_behind_a_tunnel_that_nobody_named(headers, scheme):
    assert seen(headers, public_url="https://keep.example")["scheme"] == scheme


def test_invitations_made_through_a_tunnel_lead_through_it(gm):
    told = ok(gm.get("", headers={"Host": "tunnel.example", "X-Forwarded-Proto": "https"}))
    assert told["links"]["player"]["url"] == f"https://tunnel.example/join/{gm.invites['player']}/"
    assert told["reach"] == "internet"
