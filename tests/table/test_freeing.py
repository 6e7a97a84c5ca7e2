"""Creatures whose player has left, or gives them back."""

import pytest

from tests.support.clients import ok

HALL = {"map": [6, 6], "creatures": [{"id": "ana", "side": "party", "at": [1, 1]}]}


def owner(gm, **query):
    return gm.view(**query)["creatures"]["ana"].get("owner")


@pytest.fixture
def pat(gm):
    gm.show(HALL)
    pat = gm.invite("Pat")
    pat.do("claim", target="ana")
    return pat


@pytest.mark.parametrize("role", [None, "spectator", "gm"])
def test_a_seat_that_stops_playing_frees_its_hero_in_every_scene(gm, pat, role):
    first = gm.view()["scene"]["key"]
    gm.show(HALL)
    pat.do("claim", target="ana")
    gm.do("delete_scene", scene=first)
    ok(gm.patch("seats/2/", json={"role": role}) if role else gm.delete("seats/2/"))
    gm.do("restore_scene", scene=first)
    assert (owner(gm), owner(gm, scene=first)) == (None, None)


def test_undo_passes_over_the_freeing(gm, pat):
    pat.do("move", actor="ana", path=[[2, 1]])
    ok(gm.delete("seats/2/"))
    gm.do("undo")
    assert (gm.view()["creatures"]["ana"]["at"], owner(gm)) == ([1, 1], None)


@pytest.mark.parametrize("parting", [("remove_creature", {}), ("assign", {"seat": None})])
def test_undo_hands_nothing_back_to_a_seat_that_has_left(gm, pat, parting):
    gm.do(parting[0], target="ana", **parting[1])
    gm.do("undo")
    assert owner(gm) == pat.number
    gm.do("redo")
    ok(gm.delete("seats/2/"))
    gm.do("undo")
    assert owner(gm) is None
    gm.do("undo")
    gm.do("redo")
    assert owner(gm) is None


def test_a_player_gives_back_only_their_own_hero_for_another_to_take(gm, pat):
    bo = gm.invite("Bo")
    assert bo.command("give_back", actor="ana")["code"] == "forbidden"
    pat.do("give_back", actor="ana")
    assert "Pat gives back" in bo.get("log/").text
    bo.do("claim", target="ana")
    assert owner(gm) == bo.number
