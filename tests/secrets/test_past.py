"""What guests are served of the past: nothing from before them, and nothing withdrawn."""

import json

import numpy as np
import pytest

from tests.content.campaign import tile
from tests.content.files import noise, opened, saved, send
from tests.support.clients import ok
from tests.table.scenes import seq_of, texts

HERO = {"id": "ana", "name": "Ana", "side": "party", "at": [1, 1]}
LICH = {"id": "lich", "name": "Lich", "side": "foes", "at": [8, 1]}
WALL = {"id": "wall", "from": [5, 0], "to": [5, 4]}
OPEN = {"map": [10, 4], "creatures": [HERO, LICH]}
WALLED = OPEN | {"walls": [WALL]}
INN = {
    "map": [4, 4],
    "creatures": [HERO, {"id": "rat", "name": "Rat", "side": "foes", "at": [2, 2]}],
}
EAST = {"shape": "polygon", "points": [[5, 0], [10, 0], [10, 4], [5, 4]]}
HALF_AN_HOUR = 1800


@pytest.fixture(scope="module")
def account(shared_server):
    return shared_server.account()


@pytest.fixture
def gm(server, account):
    return account.campaign()


def whole_past(seat, **query):
    """All the text that a seat can get about any moment."""
    moments = range(seq_of(seat) + 1)
    asked = [("log/", {}), ("timeline/", {}), ("replay/", {"after": 0})]
    asked += [(route, {"seq": seq}) for route in ("view/", "summary/") for seq in moments]
    return "".join(seat.get(route, params=params | query).text for route, params in asked)


def marks(seat):
    return [mark["text"] for mark in ok(seat.get("timeline/"))["marks"]]


def skirmish(gm, foe="rat"):
    first = gm.do("start_combat", order=["ana", foe])["seq"]
    gm.do("move", actor="ana", path=[[1, 2]])
    return first, gm.do("end_combat")["seq"]


def prepare(gm):
    """The lich is in plain view until the wall goes up. Returns a `seq` at which it was."""
    scene = gm.show({"map": [10, 4], "creatures": [HERO]})
    ok(send(gm, f"scenes/{scene}/picture/", saved(noise((160, 64)))))
    gm.do("align_grid", square=[16, 16])
    seen = gm.do("place", id="lich", sheet={"name": "Lich"}, side="foes", at=[8, 1])["seq"]
    gm.do("edit_walls", put=[WALL])
    return seen


@pytest.mark.parametrize("role", ["player", "spectator"])
def test_nothing_is_served_from_before_the_first_guest(gm, role):
    seen = prepare(gm)
    gm.do("chat", text="Lich notes")
    guest = gm.invite("Pia", role)
    assert "Lich" not in whole_past(guest)
    assert ok(guest.get("view/", params={"seq": seen}))["seq"] == seq_of(gm)
    assert "Lich" in whole_past(gm, side="party")


@pytest.mark.parametrize("seated", ["before", "after"])
def test_a_reset_withdraws_the_map_and_all_that_was_seen_on_it(gm, seated):
    player = gm.invite("Pia") if seated == "before" else None
    seen = prepare(gm)
    gm.do("reset_fog")
    player = player or gm.invite("Pia")
    assert "Lich" not in whole_past(player)
    assert np.asarray(opened(tile(gm)))[:64, 96:160].any()
    tile(player)
    for seq in range(seen + 2):
        answer = player.get("tiles/0/0/0/", params={"seq": seq})
        assert answer.status_code == 404 or answer.content == tile(player)


def test_a_reset_can_be_undone_and_redone_and_spares_talk_and_other_scenes(gm):
    player = gm.invite("Pia")
    gm.show(INN)
    first, _ = skirmish(gm)
    prepare(gm)
    player.do("chat", text="Hello")
    gm.do("reset_fog")
    for command, withheld in (("undo", False), ("redo", True)):
        gm.do(command)
        assert ("Lich" not in whole_past(player)) == withheld
    late = gm.invite("Late")
    assert {"Hello", "Ana moves 5 ft."} <= set(texts(late))
    assert ok(late.get("summary/"))["first"] == first
    assert "rat" in ok(late.get("replay/", params={"after": first}))["view"]["creatures"]


def test_a_batch_that_ends_in_a_reset_tells_nothing_even_live(gm):
    player = gm.invite("Pia")
    gm.show({"map": [10, 4], "creatures": [HERO]})
    commands = [
        {"type": "place", "sheet": {"name": "Lich"}, "side": "foes", "at": [8, 1]},
        {"type": "edit_walls", "put": [WALL]},
        {"type": "reset_fog"},
    ]
    with player.connect() as socket:
        gm.do("batch", commands=commands)
        socket.next("update", seq=gm.do("chat", text="Ready")["seq"])
    assert "Lich" not in "".join(socket.texts) + whole_past(player)


SLIPS = {
    "fog lifted": {"type": "set_fog", "mode": "none"},
    "map revealed": {"type": "paint_fog", "reveal": True, "area": {"shape": "all"}},
    "wall removed": {"type": "edit_walls", "remove": ["wall"]},
    "hero misplaced": {"type": "gm_place", "target": "ana", "at": [7, 1]},
    "lich misplaced": {"type": "gm_place", "target": "lich", "at": [2, 1]},
    "in a batch": {"type": "batch", "commands": [{"type": "set_fog", "mode": "none"}]},
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_that_is_undone_leaves_no_moment_that_differs(gm, slip):
    player = gm.invite("Pia")
    gm.show(WALLED)
    before, slipped = player.view(), gm.do(SLIPS[slip])["seq"]
    shown = player.view()
    assert shown != before
    gm.do("undo")
    assert player.view(seq=slipped) == before
    assert "Lich" not in whole_past(player)
    gm.do("redo")
    assert player.view(seq=slipped) == shown
    gm.do("undo")
    assert [player.view(seq=seq) for seq in range(slipped, slipped + 3)] == [before] * 3


def test_a_scene_whose_showing_is_undone_goes_with_all_that_was_done_in_it(gm):
    player = gm.invite("Pia")
    gm.show(INN)
    gm.show(OPEN)
    gm.do("start_combat", order=["lich", "ana"])
    player.do("chat", text="Oops")
    for _ in range(2):
        gm.do("undo")
    assert "Lich" not in whole_past(player)
    assert "Oops" in texts(player)
    assert marks(player) == []


def test_an_undone_move_that_showed_nothing_stays_in_the_story(gm):
    player = gm.invite("Pia")
    gm.show(INN)
    moved = gm.do("move", actor="ana", path=[[1, 2]])["seq"]
    gm.do("undo")
    assert "Ana moves 5 ft." in texts(player)
    assert player.view(seq=moved)["creatures"]["ana"]["at"] == [1, 2]


def test_what_is_covered_today_is_covered_in_the_past_until_it_is_revealed(gm):
    player = gm.invite("Pia")
    seen = prepare(gm)
    gm.do("move", actor="ana", path=[[1, 2]])
    gm.do("paint_fog", reveal=False, area=EAST)
    assert "Lich" not in whole_past(player)
    assert "Ana moves 5 ft." in texts(player)
    assert player.get("tiles/0/0/0/", params={"seq": seen}).content == tile(player)
    gm.do("paint_fog", reveal=True, area=EAST)
    assert "lich" in player.view(seq=seen)["creatures"]


def test_a_side_that_is_lent_later_has_the_same_things_kept_back(gm):
    player = gm.invite("Pia")
    gm.show(WALLED)
    gm.do("place", sheet={"name": "Traitor"}, side="foes", at=[7, 1])
    gm.do("undo")
    gm.do("assign", target="lich", seat=player.number)
    assert player.view()["side"] == "foes"
    assert "Traitor" not in whole_past(player)


@pytest.mark.parametrize("cut", ["first guest", "reset", "last step undone"])
def test_a_fight_under_way_begins_where_the_past_does(gm, cut):
    player = gm.invite("Pia") if cut == "reset" else None
    gm.show(INN)
    gm.do("start_combat", order=["rat", "ana"])
    gm.do("end_turn", actor="rat")
    gm.do("reset_fog") if cut == "reset" else gm.do("dodge", actor="ana")
    player = player or gm.invite("Pia")
    first = gm.do("undo")["seq"] if cut == "last step undone" else seq_of(gm)
    gm.do("move", actor="ana", path=[[1, 2]])
    assert marks(player) == ["Combat begins.", "Round 1.", "Ana’s turn."]
    summary = ok(player.get("summary/"))
    assert (summary["first"], summary["creatures"][0]["feet"]) == (first, 5)


def test_a_portrait_goes_with_the_lines_that_showed_it(gm):
    player, portrait = gm.invite("Pia"), ok(send(gm, "uploads/", saved(noise((8, 8)))))["id"]
    gm.show({"map": [10, 4], "creatures": [HERO]})
    sheet = {"name": "Lich", "portrait": f"upload:{portrait}"}
    seen = gm.do("place", sheet=sheet, side="foes", at=[8, 1])["seq"]
    gm.do("edit_walls", put=[WALL])
    assert player.get(f"uploads/{portrait}/").status_code == 200
    gm.do("reset_fog")
    for query in ({}, {"seq": seen}):
        assert player.get(f"uploads/{portrait}/", params=query).status_code == 404


def test_a_published_fight_shows_its_own_scene_and_no_other(gm):
    player = gm.invite("Pia")
    crypt = gm.show(WALLED)
    inn = ok(gm.post("scenes/", json=INN))["id"]
    order = {"id": "start", "scene": inn, "command": {"type": "start_combat"}}
    first = ok(gm.post("commands/", json=order))["seq"]
    for scene in (inn, crypt, inn):
        gm.do("gm_place", target="ana", at=[0, 0])
        gm.do("show_scene", scene=scene)
    last = gm.do("end_combat")["seq"]
    gm.do("show_scene", scene=crypt)
    gm.do("publish", first=first, last=last)
    replay = player.get("replay/", params={"after": first, "side": "*"})
    assert "Lich" not in replay.text + whole_past(player, side="*")
    for seq in range(first, last + 1):
        assert player.view(seq=seq, side="*")["creatures"].keys() == {"ana", "rat"}


def test_a_fight_from_before_any_guest_can_still_be_published(gm):
    gm.show(INN)
    first, last = skirmish(gm)
    gm.do("publish", first=first, last=last)
    replay = ok(gm.invite("Pia").get("replay/", params={"after": first, "side": "*"}))
    assert (replay["seq"], replay["updates"][-1]["seq"]) == (first, last)


@pytest.mark.parametrize("withdrawal", ["undo", "reset_fog", "paint_fog"])
def test_what_is_withdrawn_within_the_delay_is_never_aired(gm, withdrawal):
    fan = gm.invite("Fan", "spectator")
    gm.show(WALLED)
    gm.do("set_spectating", delay=HALF_AN_HOUR)
    with fan.connect() as socket:
        gm.do("gm_place", target="ana", at=[7, 1])
        if withdrawal != "undo":
            gm.do("gm_place", target="ana", at=[1, 1])
        gm.do(withdrawal, **{"reveal": False, "area": EAST} if withdrawal == "paint_fog" else {})
        gm.do("set_spectating", delay=0)
        socket.next("update", seq=gm.do("chat", text="Ready")["seq"])
        assert socket.view == fan.view()
    assert "Lich" not in "".join(socket.texts)


def test_a_reset_takes_back_at_once_what_delayed_spectators_are_looking_at(gm):
    fan = gm.invite("Fan", "spectator")
    gm.show(OPEN)
    gm.do("set_spectating", delay=HALF_AN_HOUR)
    with fan.connect() as socket:
        assert "lich" in socket.view["creatures"]
        gm.do("reset_fog")
        assert socket.until(lambda view: view["scene"] is None) == fan.view()


@pytest.mark.parametrize("hides", [False, True])
def test_a_delay_reaches_back_before_the_first_guest_only_for_what_is_no_secret(gm, hides):
    gm.show(OPEN)
    gm.do("set_spectating", delay=HALF_AN_HOUR)
    gm.do("edit_creature", target="lich", hidden=hides)
    gm.do("gm_place", target="ana", at=[0, 0])
    fan = gm.invite("Fan", "spectator")
    with fan.connect() as socket:
        assert socket.view == fan.view()
    assert ("Lich" not in json.dumps(socket.view) + whole_past(fan)) == hides
    assert hides or socket.view["creatures"]["ana"]["at"] == [1, 1]
