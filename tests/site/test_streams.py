"""A stream's page is a spectator's, whoever's browser it is."""

import pytest

from tests.site.browsing import link, seat_of

STREAM = "?stream=board"


@pytest.mark.parametrize("by_invitation", [True, False])
def test_a_gms_stream_has_a_seat_of_its_own(owners_browser, campaign, by_invitation):
    assert seat_of(owners_browser, campaign, STREAM) == (None, None)
    address = link(campaign, "spectator") if by_invitation else f"/c/{campaign.pk}/"
    for _ in range(2):
        assert 'data-role="spectator"' in owners_browser.get(address + STREAM, follow=True).text
    assert seat_of(owners_browser, campaign, STREAM) == (2, "spectator")
    assert seat_of(owners_browser, campaign) == (1, "gm")
    assert not campaign.seats.get(number=2).party_only


def test_a_players_stream_gives_them_nothing_that_they_lacked(client, campaign):
    client.post(link(campaign), {"name": "Ana"})
    client.get(f"/c/{campaign.pk}/{STREAM}")
    assert seat_of(client, campaign, STREAM) == (3, "spectator")
    assert campaign.seats.get(number=3).party_only
    client.get(link(campaign, "spectator") + STREAM)
    assert not campaign.seats.get(number=3).party_only
    campaign.seats.filter(number=2).update(removed=True)
    assert seat_of(client, campaign, STREAM) == (None, None)
