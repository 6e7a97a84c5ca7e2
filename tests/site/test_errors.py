import logging

import pytest
from django.db import OperationalError
from django.test import Client
from websockets.exceptions import InvalidStatus

from tests.support.clients import ok
from tests.support.sockets import Socket
from vtt.site.logs import RedactingFormatter


@pytest.fixture(scope="module")
def account(shared_server):
    return shared_server.account()


@pytest.mark.parametrize(
    ("body", "code", "named"),
    [
        (b"{", "bad_request", "line 1"),
        (b"[]", "bad_request", "object"),
        (b"{}", "bad_request", "name"),
        (b'{"name": 5}', "bad_request", "name"),
        (b'{"name": " "}', "bad_name", "name"),
        (b'{"name": "%s"}' % (b"x" * 81), "bad_name", "80"),
        (b'{"name": "x", "options": {"diagonals": "odd"}}', "bad_options", "diagonals"),
        (b'{"name": "x", "options": {"a": %s}}' % (b"[" * 40 + b"]" * 40), "bad_request", "32"),
    ],
    ids=range(8),
)
def test_a_bad_body_is_explained_and_makes_nothing(server, account, body, code, named):
    answer = account.post("campaigns/", content=body)
    assert (answer.status_code, answer.json()["code"]) == (400, code)
    assert named in answer.json()["message"]
    assert ok(account.get("campaigns/")) == {"campaigns": []}


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "nothing/", 404),
        ("GET", "campaigns/%00/view/", 404),
        ("POST", "campaigns", 404),
        ("PUT", "accounts/", 405),
        ("GET", "campaigns/", 401),
    ],
)
def test_the_api_always_errs_in_json(server, method, path, status):
    answer = server.client().request(method, path, headers={"Accept": "text/html"})
    assert (answer.status_code, set(answer.json())) == (status, {"code", "message"})


@pytest.mark.parametrize("path", ["/nothing/", "/static/../manage.py", "/static/%2e%2e/manage.py"])
def test_elsewhere_an_error_is_a_page(server, path):
    answer = server.client().get(path)
    assert answer.status_code == 404
    assert "Lost in the fog" in answer.text


def test_a_socket_to_nowhere_is_turned_away(server):
    with pytest.raises(InvalidStatus, match="403"):
        Socket(server.url.replace("http", "ws") + "/ws/nothing/", {})


@pytest.mark.parametrize(
    ("fault", "status", "code"),
    [(OperationalError, 503, "unavailable"), (KeyError, 500, "server_error")],
)
def test_a_fault_of_ours_is_json_and_gives_nothing_away(monkeypatch, fault, status, code):
    def fail(*arguments):
        raise fault("private detail")

    monkeypatch.setattr("vtt.accounts.invitations.find", fail)
    answer = Client(raise_request_exception=False).post("/api/v1/invites/x/join/")
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert "private" not in answer.text


@pytest.mark.parametrize("kind", ["join", "api/v1/invites", "seat", "welcome", "recover"])
def test_the_log_leaves_out_a_links_secret(kind):
    record = logging.makeLogRecord({"msg": "Failed: %s", "args": (f"/{kind}/{'a-_9' * 5}/",)})
    assert RedactingFormatter().format(record).endswith(f"Failed: /{kind}/[secret]/")


def test_a_site_with_a_public_name_answers_others_only_about_its_health(db, settings):
    settings.ALLOWED_HOSTS, settings.PUBLIC_URL = ["keep.example"], "https://keep.example"
    by_address = Client(headers={"Host": "192.0.2.1:8000"})
    assert "This site is at https://keep.example" in by_address.get("/sign-in/").text
    assert by_address.get("/healthz").status_code == 200
