from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.clients import ok

SEAT_GONE = 4403


def test_people_who_join_at_once_each_get_their_own_seat(gm):
    with ThreadPoolExecutor(8) as pool:
        seats = list(pool.map(gm.invite, "ABCDEFGH"))
    assert sorted(seat.number for seat in seats) == list(range(2, 10))


@pytest.mark.parametrize(
    ("typed", "kept"),
    [('  Zoë "<b>" 🧙‍♀️\r\n', 'Zoë "<b>" 🧙‍♀️'), ("a\0b", "a b"), ("ليلى", "ليلى")],
)
def test_names_come_in_any_script(gm, typed, kept):
    gm.invite(typed)
    assert ok(gm.get("seats/"))["seats"][1]["name"] == kept


def test_a_removed_seat_is_shut_out_at_once(gm):
    ana = gm.invite("Ana")
    personal = ok(ana.post("seats/2/link/"))["url"]
    with ana.connect() as socket:
        ok(gm.delete("seats/2/"))
        assert socket.closed() == SEAT_GONE
    assert ana.get("view/").status_code == ana.get(personal).status_code == 404
    with pytest.raises(InvalidStatus):
        ana.connect()
    assert gm.invite("Ana").number == 3


def test_a_second_gm_has_the_tools_but_cannot_oust_the_first(gm):
    bo = gm.invite("Bo", "spectator")
    with bo.connect() as socket:
        changed = ok(gm.patch("seats/2/", json={"name": "Beau", "role": "gm"}))
        assert socket.closed() != SEAT_GONE
    with bo.connect() as socket:
        assert socket.frames[0]["you"] == {"seat": 2, "name": "Beau", "role": "gm"}
    assert changed in ok(bo.get("seats/"))["seats"]
    attempts = [
        bo.patch("seats/1/", json={"role": "player"}),
        bo.delete("seats/1/"),
        bo.post("seats/1/link/"),
    ]
    assert [attempt.status_code for attempt in attempts] == [409] * 3


def test_a_player_gets_neither_invitations_nor_anothers_link(gm):
    ana = gm.invite("Ana")
    gm.invite("Bo")
    assert set(ok(ana.get(""))) == {"id", "name", "seat", "role", "deleted", "system"}
    assert {ana.post(f"seats/{n}/link/").status_code for n in (1, 3, 4, 10**30)} == {404}


def test_renewing_an_invitation_ends_the_old_one_and_keeps_the_seated(gm):
    ana, old = gm.invite("Ana"), gm.invites
    gm.invites = ok(gm.post("invites/player/renew/"))["invites"]
    late = gm.post(
        f"/api/v1/invites/{old['player']}/join/", headers={"X-Forwarded-For": "192.0.2.1"}
    )
    assert late.status_code == 404
    assert gm.invites["spectator"] == old["spectator"]
    assert (gm.invite("Bo").number, ana.get("view/").status_code) == (3, 200)


def test_deleting_a_campaign_can_be_taken_back(gm):
    ana = gm.invite("Ana")
    ok(gm.patch("", json={"name": "Ash"}))
    with ana.connect() as socket:
        ok(gm.delete(""))
        assert socket.closed() == SEAT_GONE
    assert {each.get("view/").status_code for each in (gm, ana)} == {404}
    [listed] = ok(gm.account.get("campaigns/"))["campaigns"]
    assert (listed["name"], listed["deleted"]) == ("Ash", True)
    ok(gm.post("restore/"))
    with ana.connect() as socket:
        assert socket.frames[0]["you"]["name"] == "Ana"


def test_only_its_founder_erases_a_campaign_and_only_once_deleted(gm):
    bo = gm.invite("Bo")
    ok(gm.patch("seats/2/", json={"role": "gm"}))
    assert gm.post("purge/").json()["code"] == "not_deleted"
    ok(bo.delete(""))
    assert bo.post("purge/").json()["code"] == "founder"
    ok(gm.post("purge/"))
    assert gm.post("restore/").status_code == 404
