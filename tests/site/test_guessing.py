from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from tests.support.clients import PASSWORD
from vtt.accounts.models import Guess

WRONG = {"username": "morgan", "password": "not the password"}
GUESSES = {
    "sign-in page": lambda c: c.post("/sign-in/", WRONG),
    "token": lambda c: c.post("/api/v1/tokens/", WRONG, content_type="application/json"),
    "join route": lambda c: c.post("/api/v1/invites/wrong/join/"),
    "join page": lambda c: c.get("/join/wrong/"),
    "personal link": lambda c: c.get("/seat/wrong/"),
    "GM's invitation": lambda c: c.get("/welcome/wrong/"),
    "recovery": lambda c: c.get("/recover/wrong/"),
}


def sign_in(address):
    right = WRONG | {"password": PASSWORD}
    return Client(REMOTE_ADDR=address).post("/api/v1/tokens/", right, "application/json")


@pytest.mark.parametrize("guess", GUESSES.values(), ids=GUESSES)
def test_ten_failures_shut_one_address_out_for_a_minute(owner, guess):
    guesser = Client(REMOTE_ADDR="192.0.2.1")
    assert [guess(guesser).status_code == 429 for _ in range(11)] == [False] * 10 + [True]
    refused = sign_in("192.0.2.1")
    assert refused.json()["code"] == "rate_limited"
    assert "10 a minute" in refused.json()["message"]
    assert sign_in("192.0.2.2").status_code == 201
    Guess.objects.update(at=timezone.now() - timedelta(seconds=61))
    assert sign_in("192.0.2.1").status_code == 201


def test_successes_are_not_counted(owner):
    assert {sign_in("192.0.2.1").status_code for _ in range(12)} == {201}


def test_one_ipv6_network_is_one_address(owner):
    for last in range(10):
        GUESSES["join route"](Client(REMOTE_ADDR=f"2001:db8::{last}"))
    assert sign_in("2001:db8::ffff").status_code == 429
    assert sign_in("2001:db8:1::1").status_code == 201
