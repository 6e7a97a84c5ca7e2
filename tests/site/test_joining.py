"""How a browser comes by a seat, and keeps it."""

import pytest
from django.test import Client

from tests.site.browsing import JSON, link, personal_link, seat_of
from vtt.campaigns.founding import found_campaign


def test_one_browser_keeps_a_seat_at_each_campaign(client, owner, campaign):
    other = found_campaign(owner, "<b>Ash</b> & Ember", {}).campaign
    assert client.post(link(campaign), {"name": "Ana"}).url == f"/c/{campaign.pk}/"
    client.post(link(other, "spectator"))
    assert seat_of(client, campaign) == (2, "player")
    assert seat_of(client, other) == (2, "spectator")
    listed = client.get("/").text
    assert "The Sunken Keep" in listed
    assert "&lt;b&gt;Ash&lt;/b&gt; &amp; Ember" in listed
    assert "<b>" not in listed + client.get(f"/c/{other.pk}/").text + Client().get(link(other)).text


@pytest.mark.parametrize("role", ["player", "spectator"])
def test_nobody_loses_a_seat_by_opening_an_invitation(owner, campaign, role):
    gm, ana = Client(), Client()
    gm.force_login(owner)
    ana.post(link(campaign), {"name": "Ana"})
    for each in (gm, ana):
        assert each.get(link(campaign, role)).url == f"/c/{campaign.pk}/"
        each.post(link(campaign, role), {"name": "Again"})
    assert [seat_of(gm, campaign), seat_of(ana, campaign)] == [(1, "gm"), (2, "player")]
    assert campaign.seats.count() == 2


def test_a_spectator_who_is_asked_to_play_can(client, campaign):
    client.post(link(campaign), {"watch": ""})
    assert seat_of(client, campaign) == (2, "spectator")
    client.post(link(campaign), {"name": "Ana"})
    assert seat_of(client, campaign) == (3, "player")


def test_opening_a_link_seats_nobody_but_a_stream(client, campaign):
    for path in (link(campaign), link(campaign, "spectator"), link(campaign) + "?stream=board"):
        assert client.get(path).status_code == 200
    assert campaign.seats.count() == 1
    sent = client.get(link(campaign, "spectator") + "?stream=board")
    assert sent.url == f"/c/{campaign.pk}/?stream=board"
    assert seat_of(client, campaign) == (2, "spectator")


def test_a_bad_name_is_explained_and_kept_in_the_form(client, campaign):
    page = client.post(link(campaign), {"name": "é" * 81}).text
    assert "at most 80 characters" in page
    assert "é" * 81 in page


def test_a_personal_link_opens_the_seat_until_the_next_is_made(client, campaign):
    client.post(link(campaign), {"name": "Ana"})
    first, phone = personal_link(client, campaign, 2), Client()
    assert "Ana" in phone.get(first).text
    assert seat_of(phone, campaign) == (None, None)
    phone.post(first)
    personal_link(client, campaign, 2)
    assert seat_of(phone, campaign) == (2, "player")
    assert Client().post(first).status_code == 404


def test_a_gm_who_tries_a_players_link_stays_the_gm(client, campaign):
    client.post(link(campaign), {"name": "Bo"})
    campaign.seats.update(role="gm")
    Client().post(link(campaign), {"name": "Ana"})
    client.post(personal_link(client, campaign, 3))
    assert seat_of(client, campaign) == (2, "gm")


@pytest.mark.parametrize(
    ("listen", "public", "host", "origin", "reach"),
    [
        ("127.0.0.1", "", "localhost:8000", "http://localhost:8000", "this_computer"),
        ("0.0.0.0", "", "localhost:8000", "http://192.168.1.20:8000", "network"),
        ("0.0.0.0", "", "den.local:8000", "http://den.local:8000", "network"),
        ("0.0.0.0", "https://keep.example", "localhost:8000", "https://keep.example", "internet"),
    ],
)
def test_invitations_name_an_address_that_friends_can_reach(
    client, owner, campaign, settings, monkeypatch, listen, public, host, origin, reach
):
    monkeypatch.setattr("vtt.site.addresses._own_address", lambda: "192.168.1.20")
    settings.LISTEN_HOST, settings.PUBLIC_URL = listen, public
    client.force_login(owner)
    told = client.get(
        f"/api/v1/campaigns/{campaign.pk}/",
        headers={"Host": host},
        SERVER_PORT="8000",
    ).json()
    assert (told["links"]["player"]["url"], told["reach"]) == (origin + link(campaign), reach)
    assert told["links"]["player"]["qr"].startswith("data:image/png;base64,")


def test_only_the_spectators_link_can_show_more_than_the_party_sees(client, owner, campaign):
    Client().post(link(campaign), {"watch": ""})
    Client().post(link(campaign, "spectator"))
    Client().post(link(campaign), {"name": "Ana"})
    client.force_login(owner)
    client.patch(f"/api/v1/campaigns/{campaign.pk}/seats/4/", {"role": "spectator"}, JSON)
    assert [seat.party_only for seat in campaign.seats.all()] == [False, True, False, True]


def test_the_spectators_link_lifts_that_bound(client, campaign):
    client.post(link(campaign), {"watch": ""})
    client.get(link(campaign, "spectator"))
    assert [seat.party_only for seat in campaign.seats.all()] == [False, False]
