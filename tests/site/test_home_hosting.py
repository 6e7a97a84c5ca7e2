"""A site on its GM's own computer, behind a tunnel whose name may change."""

import os
import socket
from datetime import timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.db.backends.sqlite3.base import DatabaseWrapper as SqliteWrapper
from django.test import Client
from django.utils import timezone

from tests.support.clients import PASSWORD
from vtt.accounts import invitations, seat_requests
from vtt.site import addresses, environment


@pytest.fixture
def behind_https(settings):
    settings.PUBLIC_URL = "https://keep.example"
    settings.SECURE_SSL_REDIRECT = settings.SESSION_COOKIE_SECURE = True
    settings.SECURE_REDIRECT_EXEMPT = [""]


def joining(campaign):
    return f"/join/{invitations.codes(campaign).player}/"


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "localhost:8000", "[::1]:8000"])
def test_loopback_is_served_as_it_is_behind_an_https_address(behind_https, owner, host):
    form = {"username": owner.username, "password": PASSWORD}
    signed_in = Client().post("/sign-in/", form, headers={"Host": host})
    assert (signed_in.status_code, signed_in.url) == (302, "/")
    assert not signed_in.cookies["sightline"]["secure"]


def test_the_public_name_is_held_to_https(behind_https, owner):
    public = {"Host": "keep.example"}
    plain = Client().get("/sign-in/?next=/", headers=public)
    assert (plain.status_code, plain.url) == (301, "https://keep.example/sign-in/?next=/")
    form = {"username": owner.username, "password": PASSWORD}
    signed_in = Client().post("/sign-in/", form, headers=public, secure=True)
    assert signed_in.cookies["sightline"]["secure"]


def test_a_seat_lasts_a_year_from_its_last_use(campaign, monkeypatch):
    ana, table, joined = Client(), f"/c/{campaign.pk}/", timezone.now()
    ana.post(joining(campaign), {"name": "Ana"})

    def visit(day):
        monkeypatch.setattr(timezone, "now", lambda: joined + timedelta(days=day))
        return ana.get(table)

    assert visit(300).cookies["sightline"]["max-age"] == 365 * 24 * 3600
    assert "sightline" not in visit(300).cookies
    assert visit(600).status_code == 200
    assert visit(966).status_code == 404


def test_a_player_gets_their_seat_back_at_a_new_address(campaign):
    Client(headers={"Host": "first.example"}).post(joining(campaign), {"name": "Ana"})
    ana = Client(headers={"Host": "second.example"})
    waiting = ana.post(joining(campaign), {"name": "ana", "ask": ""}).url
    seat_requests.grant(seat_requests.waiting(campaign.pk).get(), campaign.seats.first())
    assert ana.get(waiting).url == f"/c/{campaign.pk}/"
    assert [seat.name for seat in campaign.seats.filter(role="player")] == ["Ana"]
    assert ana.get(f"/c/{campaign.pk}/").status_code == 200


def test_the_address_for_friends_is_the_one_that_the_route_starts_from(settings, monkeypatch):
    settings.LISTEN_HOST = "0.0.0.0"
    monkeypatch.setattr(addresses, "ELSEWHERE", ("127.0.0.1", 9))
    assert addresses._own_address() == "127.0.0.1"
    assert addresses.on_network(8000) is None

    def no_route(*_):
        raise OSError("Network is unreachable")

    monkeypatch.setattr(socket.socket, "connect", no_route)
    assert addresses._own_address() is None


def test_the_secret_key_needs_no_hard_link(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "link")
    key = environment.secret_key(tmp_path)
    assert len(key) == 64
    assert environment.secret_key(tmp_path) == key


@pytest.mark.parametrize("password", ["a/b", "12/b", "a?b", "a#b", "/"])
def test_a_password_that_breaks_the_database_url_is_named(tmp_path, monkeypatch, password):
    monkeypatch.setenv("DATABASE_URL", f"postgres://sightline:{password}@db.example/keep")
    with pytest.raises(ImproperlyConfigured, match="write / as %2F"):
        environment.database(tmp_path)


def test_an_encoded_password_is_read(tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://sightline:a%2Fb@db.example:5433/keep")
    assert environment.database(tmp_path)["PASSWORD"] == "a/b"


def test_sqlite_commits_through_the_drives_cache(tmp_path, monkeypatch, django_db_blocker):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    settings = connection.settings_dict | environment.database(tmp_path)
    with django_db_blocker.unblock():
        sqlite = SqliteWrapper(settings, "trial")
        assert sqlite.cursor().execute("PRAGMA fullfsync").fetchone() == (1,)
        sqlite.close()
