"""Whose seats end when a GM signs out or changes their password, and whose do not."""

import pytest
from django.test import Client

from tests.site.browsing import link, personal_link, seat_of
from tests.support.clients import PASSWORD
from vtt.accounts.models import Account

NOBODY = (None, None)


def sign_in(browser, username="morgan", password=PASSWORD):
    return browser.post("/sign-in/", {"username": username, "password": password}).status_code


def change_password(browser):
    browser.post("/account/", {"action": "password", "current": PASSWORD, "password": "newer one"})


def test_a_new_password_unseats_a_second_device_and_kills_its_link(owners_browser, campaign):
    personal, tablet = personal_link(owners_browser, campaign, 1), Client()
    tablet.post(personal)
    assert seat_of(tablet, campaign) == (1, "gm")
    change_password(owners_browser)
    assert seat_of(tablet, campaign) == NOBODY
    assert tablet.post(personal).status_code == 404
    assert seat_of(owners_browser, campaign) == (1, "gm")
    tablet.post(personal_link(owners_browser, campaign, 1))
    assert seat_of(tablet, campaign) == (1, "gm")


@pytest.mark.parametrize("ending", ["signs out", "changes the password elsewhere", "is replaced"])
def test_a_player_keeps_their_seat_when_the_gm(client, owners_browser, campaign, ending):
    client.post(link(campaign), {"name": "Ana"})
    sign_in(client)
    assert seat_of(client, campaign) == (1, "gm")
    if ending == "signs out":
        client.post("/sign-out/")
    elif ending == "is replaced":
        former_cookie = client.cookies["sightline"].value
        sign_in(client, Account.objects.create_user("sam", password=PASSWORD).username)
        assert client.cookies["sightline"].value != former_cookie
    else:
        change_password(owners_browser)
    assert seat_of(client, campaign) == seat_of(client, campaign) == (2, "player")


def test_signing_out_gives_up_the_gms_seat_however_it_was_come_by(client, owners_browser, campaign):
    client.post(personal_link(owners_browser, campaign, 1))
    sign_in(client)
    client.post("/sign-out/")
    assert seat_of(client, campaign) == NOBODY


@pytest.mark.parametrize(
    ("typed", "found"),
    [("bob", "bob"), ("Bob", "Bob"), ("BOB", "Bob"), ("éMILE", "Émile"), ("b.b", None)],
)
def test_a_username_is_found_in_any_case_and_the_exact_one_first(client, db, typed, found):
    for name in ("Bob", "bob", "Émile"):
        Account.objects.create_user(name, password=f"the key of {name}")
    assert sign_in(client, typed, f"the key of {found or 'Bob'}") == (302 if found else 200)
