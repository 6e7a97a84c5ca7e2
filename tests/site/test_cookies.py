"""A browser's cookie counts only when our own pages send it."""

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.clients import PASSWORD, Seat
from tests.support.sockets import Socket
from vtt.table.live.socket import TRY_AGAIN

CHAT = {"id": "1", "command": {"type": "chat", "text": "Hello"}}


@pytest.fixture
def ana(gm):
    browser = Seat(gm.url, None, gm.campaign_id, 2)
    browser.submit(gm.join_link(), name="Ana")
    return browser


def test_a_request_needs_the_csrf_token_and_our_origin(ana):
    def chat(headers):
        answer = ana.post("commands/", json=CHAT, headers=headers)
        return answer.status_code, answer.json().get("code")

    assert chat({}) == (403, "csrf_failed")
    assert chat(ana.csrf | {"Origin": "https://elsewhere.example"}) == (403, "csrf_failed")
    assert chat({"Authorization": "Token wrong"}) == (404, "not_found")
    assert chat(ana.csrf | {"Origin": ana.url}) == (200, None)
    tunnelled = {"Host": "tunnel.example", "Origin": "https://tunnel.example"}
    assert chat(ana.csrf | tunnelled) == (200, None)


def test_a_proxys_password_leaves_the_cookie_and_its_checks_in_force(ana):
    proxy = {"Authorization": "Basic cGxheWVyOnNlc2FtZQ=="}
    assert ana.post("commands/", json=CHAT, headers=proxy).status_code == 403
    assert ana.post("commands/", json=CHAT, headers=proxy | ana.csrf).status_code == 200
    headers = proxy | {"Cookie": f"sightline={ana.cookies['sightline']}"}
    with Socket(ana.socket_url, headers, origin=ana.url) as socket:
        assert socket.frames[0]["you"]["name"] == "Ana"
    with pytest.raises(InvalidStatus):
        Socket(ana.socket_url, headers, origin="https://elsewhere.example")


def test_a_socket_needs_our_origin(ana):
    cookie = {"Cookie": f"sightline={ana.cookies['sightline']}"}
    with Socket(ana.socket_url, cookie, origin=ana.url) as socket:
        assert socket.frames[0]["you"]["name"] == "Ana"
    for origin in (None, "null", "https://elsewhere.example", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match=r"HTTP 40[03]"):
            Socket(ana.socket_url, cookie, origin=origin)


def test_a_form_from_elsewhere_seats_nobody(server, gm):
    forged = server.client().post(gm.join_link(), data={"name": "Eve"})
    assert forged.status_code == 403
    assert "Reload it" in forged.text


def test_pages_allow_only_our_own_code(ana):
    policy = ana.get(f"/c/{ana.campaign_id}/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


def test_a_new_password_closes_the_sockets_that_the_old_one_opened(server):
    gm, browser = server.campaign(), server.client()
    browser.submit("/sign-in/", username=gm.account.username, password=PASSWORD)
    with gm.connect() as thief, gm.invite("Ana").connect() as player:
        browser.submit("/account/", action="password", current=PASSWORD, password="a newer one!")
        assert thief.closed() == TRY_AGAIN
        assert player.command(CHAT["command"])["ok"]
    with pytest.raises(InvalidStatus, match="HTTP 403"):
        gm.connect()
    cookie = {"Cookie": f"sightline={browser.cookies['sightline']}"}
    with Socket(gm.socket_url, cookie, origin=gm.url) as owner:
        assert owner.command(CHAT["command"])["ok"]
