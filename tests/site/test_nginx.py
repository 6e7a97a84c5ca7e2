"""The larger site of docs/hosting.md: nginx with TLS, two processes, PostgreSQL and Redis."""

import ssl

import httpx
import pytest

from tests.support.clients import PASSWORD, ok
from tests.support.fights import begin_duel, fight
from tests.support.services import Nginx
from tests.support.sockets import Socket


@pytest.fixture
def nginx(start_server, postgres, redis, tmp_path):
    proxy = Nginx()
    env = {"DATABASE_URL": postgres.database(tmp_path), "REDIS_URL": redis.url}
    flags = ["--public-url", proxy.url, "--trusted-proxy", "127.0.0.1"]
    proxy.servers = [start_server(*flags, data=tmp_path / "site", env=env) for _ in range(2)]
    with proxy:
        yield proxy


def trust(nginx):
    return ssl.create_default_context(cafile=nginx.certificate)


def visitor(nginx, address):
    """Somebody at another of the loopback addresses than the proxy's own."""
    transport = httpx.HTTPTransport(verify=trust(nginx), local_address=address)
    return httpx.Client(base_url=nginx.url, transport=transport, trust_env=False)


def test_a_fight_is_played_through_it(nginx):
    gm = nginx.servers[0].campaign()
    link = ok(gm.get(""))["links"]["spectator"]["url"]
    assert link.startswith(f"{nginx.url}/join/")
    with visitor(nginx, "127.0.0.2") as browser:
        browser.get(link)
        headers = {"Origin": nginx.url, "X-CSRFToken": browser.cookies["csrftoken"]}
        table = browser.post(link, headers=headers, follow_redirects=True)
        assert 'data-role="spectator"' in table.text
        assert "max-age" in table.headers["Strict-Transport-Security"]
        assert all(cookie.secure for cookie in browser.cookies.jar)
        cookie = {"Cookie": f"sightline={browser.cookies['sightline']}"}
        assert browser.post("/api/v1/accounts/", content=b" " * 400_000).status_code == 413

    ana, tls = begin_duel(gm).through(nginx), {"ssl": trust(nginx)}
    with (
        ana.connect(**tls) as seated,
        gm.through(nginx).connect(**tls) as running,
        Socket(ana.socket_url, cookie, origin=nginx.url, **tls) as watching,
    ):
        fight(seated, running)
        watching.until(lambda view: view["creatures"]["ana"]["at"] == [2, 1])

    logs = (nginx.folder / "sightline.log").read_text()
    assert "POST /join/ 302" in logs
    assert gm.invites["spectator"] not in logs


def test_wrong_guesses_count_against_the_true_address_across_processes(nginx):
    account = nginx.servers[0].account()

    def sign_in(client, password, claimed):
        body = {"username": account.username, "password": password}
        headers = {"X-Forwarded-For": claimed}
        return client.post("/api/v1/tokens/", json=body, headers=headers).status_code

    with visitor(nginx, "127.0.0.2") as guesser, visitor(nginx, "127.0.0.3") as friend:
        tries = [sign_in(guesser, "wrong", f"192.0.2.{n}") for n in range(11)]
        assert tries == [401] * 10 + [429]
        assert sign_in(friend, PASSWORD, "127.0.0.2") == 201
