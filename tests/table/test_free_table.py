"""The free table on a real server: who may do what, the log's unit, undo and taking back."""

import pytest

from tests.support.clients import new_id, ok

SCENE = {
    "system": "free",
    "map": [12, 3],
    "walls": [{"from": [6, 0], "to": [6, 3]}],
    "creatures": [
        {"id": "ana", "name": "Ana", "side": "party", "at": [0, 0]},
        {"id": "imp", "name": "Imp", "side": "foes", "at": [2, 0], "health": 8},
    ],
}


@pytest.fixture
def seats(server):
    gm = server.campaign(system="free", scale={"unit": "m", "per_square": 1.5})
    gm.show(SCENE)
    player = gm.invite_to_play("ana")
    gm.do("start_combat", order=["imp", "ana"])
    return gm, player


def told(seat):
    return [event["text"] for entry in ok(seat.get("log/"))["entries"] for event in entry["events"]]


def place(seat):
    return seat.view()["creatures"]["ana"]["at"]


def test_a_wall_stops_a_player_but_not_the_gm_and_the_log_counts_metres(seats):
    gm, player = seats
    path = [[x, 0] for x in range(1, 8)]
    assert player.command("move", actor="ana", path=path)["code"] == "blocked"
    assert player.command("move", actor="imp", to=[3, 0])["code"] == "forbidden"
    gm.do("move", actor="ana", path=path)
    gm.do("set_options", options={})
    assert (place(player), "Ana moves 10.5 m." in told(player)) == ([7, 0], True)
    for _ in range(2):
        gm.do("undo")
    assert place(player) == [0, 0]


def test_a_move_is_taken_back_to_a_shared_square(seats):
    _, player = seats
    player.do("move", actor="ana", to=[2, 0])
    player.do("move", actor="ana", to=[4, 1])
    player.do("take_back", actor="ana")
    assert place(player) == [2, 0]


def test_a_move_that_crosses_a_change_of_turn_is_still_made(seats):
    gm, player = seats
    seq = ok(player.get("view/"))["seq"]
    gm.do("end_turn", actor="imp")
    move = {"type": "move", "actor": "ana", "to": [1, 1]}
    assert ok(player.post("commands/", json={"id": new_id(), "command": move, "as_of": seq}))["ok"]


def test_a_fight_has_a_summary_though_a_player_rolled_no_dice(server):
    gm = server.campaign(system="free", preset="percentile")
    gm.show(SCENE)
    gm.do("assign", target="ana", seat=(player := gm.invite("Pat")).number)
    gm.do("start_combat")
    assert ok(player.get("summary/"))["luck"] == []
    player.do("check", actor="ana", ability="Sanity")
    assert [one["expected"] for one in ok(player.get("summary/"))["luck"]] == [50.5]


def test_a_character_changes_its_bars_in_a_picture_scene(seats):
    gm, player = seats
    gm.do("end_combat")
    gm.do("set_still", still={"title": "Dawn"})
    player.do("act_as_character", character="ana", action={"type": "bar", "to": 4})
    gm.do("set_still", still=None)
    assert player.view()["creatures"]["ana"]["health"] == 4
