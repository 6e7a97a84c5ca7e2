"""A seat that exists already is given out only by the GM."""

import pytest
from django.test import Client

from tests.content.files import send
from tests.site.browsing import JSON, link, seat_of
from tests.support.clients import ok
from vtt.site.limits import SEAT_REQUESTS


def ask(campaign, name):
    browser = Client()
    assert browser.post(link(campaign), {"name": name, "ask": ""}).url == "/waiting/"
    return browser


def waiting(gm, campaign):
    listed = gm.get(f"/api/v1/campaigns/{campaign.pk}/seat-requests/").json()["requests"]
    return [each["number"] for each in listed]


def answer(gm, campaign, number, grant):
    path = f"/api/v1/campaigns/{campaign.pk}/seat-requests/{number}/"
    return gm.post(path, {"grant": grant}, JSON).status_code


@pytest.fixture
def zoe(campaign):
    return campaign.seats.create(number=2, name="Zoë", role="player", vacant=True)


def test_of_two_who_claim_a_seat_only_the_one_confirmed_gets_it(owners_browser, campaign, zoe):
    impostor, real = ask(campaign, "Zoë"), ask(campaign, " ZOË ")
    first, second = waiting(owners_browser, campaign)
    assert f"<strong>{second}</strong>" in real.get("/waiting/").text
    assert (real.head("/waiting/").status_code, seat_of(real, campaign)) == (202, (None, None))

    assert answer(owners_browser, campaign, second, True) == 204
    assert answer(owners_browser, campaign, second, False) == 409
    assert answer(owners_browser, campaign, first, False) == 204

    real.get(link(campaign), follow=True)
    assert "has not given you" in impostor.get(f"/c/{campaign.pk}/", follow=True).text
    assert [seat_of(each, campaign)[0] for each in (real, impostor)] == [2, None]
    assert "I am" not in impostor.get(link(campaign)).text


def test_a_name_that_is_at_the_table_makes_no_twin(client, campaign):
    Client().post(link(campaign), {"name": "Ana"})
    assert "Ask the GM for this seat" in client.post(link(campaign), {"name": "ana"}).text
    assert "morgan is a GM here" in client.post(link(campaign), {"name": "Morgan", "ask": ""}).text
    assert (campaign.seats.count(), seat_of(client, campaign)) == (2, (None, None))


def test_a_request_can_be_withdrawn_and_is_made_once_however_often_sent(
    owners_browser, campaign, zoe
):
    browser = ask(campaign, "Zoë")
    browser.post(link(campaign), {"name": "Zoë", "ask": ""})
    assert len(waiting(owners_browser, campaign)) == 1
    assert browser.post("/waiting/").url == link(campaign)
    assert waiting(owners_browser, campaign) == []


def test_a_granted_seat_is_not_handed_over_once_it_is_a_gms(owners_browser, campaign, zoe):
    browser = ask(campaign, "Zoë")
    answer(owners_browser, campaign, *waiting(owners_browser, campaign), True)
    campaign.seats.update(role="gm")
    browser.get("/waiting/")
    assert seat_of(browser, campaign) == (None, None)


def test_the_queue_has_a_limit(client, campaign, zoe):
    for _ in range(SEAT_REQUESTS):
        ask(campaign, "Zoë")
    assert "At most 20 people" in client.post(link(campaign), {"name": "Zoë", "ask": ""}).text


def test_a_program_gets_an_imported_seat_with_secrets_only_from_the_gm(gm):
    pia, bo, cy, di = (gm.invite(name) for name in ("Pia", "Bo", "Cy", "Di"))
    gm.do("chat", text="You are the traitor", to=[pia.number])
    bo.do("roll", dice="d20", secret=True)
    gm.do("put_handout", id="map", handout={"title": "Map", "seats": [cy.number]})
    copy = gm.account.gm_of(ok(send(gm.account, "imports/", gm.get("export/").content)))

    claimants = [copy.invite(name) for name in ("Pia", "Bo", "Cy", "Di")]
    assert [each.number for each in claimants] == [6, 7, 8, di.number]
    assert "traitor" not in claimants[0].get("log/").text
    asked = ok(copy.get("seat-requests/"))["requests"]
    assert [each["seat"]["name"] for each in asked] == ["Pia", "Bo", "Cy"]

    ok(copy.post(f"seat-requests/{asked[0]['number']}/", json={"grant": True}))
    assert "traitor" in claimants[0].get("log/").text
    assert [each["name"] for each in ok(copy.get("seats/"))["seats"]].count("Pia") == 1
