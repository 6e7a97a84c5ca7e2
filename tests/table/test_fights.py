"""A fight belongs to its scene, in the timeline and in its summary."""

import pytest

from tests.support.clients import ok

CAVE = {
    "map": [8, 8],
    "creatures": [
        {"id": "cy", "name": "Cy", "side": "party", "at": [0, 0]},
        {"id": "bat", "name": "Bat", "side": "foes", "at": [7, 7]},
    ],
}


@pytest.fixture
def cave(table):
    return ok(table.gm.post("scenes/", json=CAVE))["id"]


def in_private(gm, scene, **command):
    answer = ok(gm.post("commands/", json={"id": str(command), "command": command, "scene": scene}))
    return answer["seq"]


def marks(seat):
    return [(mark["fight"], mark["kind"]) for mark in ok(seat.get("timeline/"))["marks"]]


def starts(seat):
    return [mark["seq"] for mark in ok(seat.get("timeline/"))["marks"] if mark["kind"] == "combat"]


def summary(seat, **params):
    found = ok(seat.get("summary/", params=params))
    feet = {tally["id"]: tally["feet"] for tally in found["creatures"]}
    return found["first"], found["finished"], found["rounds"], feet


def test_a_fight_begun_in_private_begins_for_the_players_when_it_is_shown(table, cave):
    gm, ana = table.gm, table.ana
    earlier = gm.do("start_combat", order=["ana"])["seq"]
    gm.do("end_combat")
    begun = in_private(gm, cave, type="start_combat", order=["bat"])
    in_private(gm, cave, type="move", actor="bat", path=[[6, 7]])
    in_private(gm, cave, type="end_turn", actor="bat")
    assert (starts(ana), summary(ana)) == ([earlier], (earlier, True, 1, {}))
    shown = gm.do("show_scene", scene=cave)["seq"]
    assert (starts(ana), summary(ana)) == ([earlier, shown], (shown, False, 2, {}))
    gm.do("move", actor="bat", path=[[5, 7]])
    gm.do("end_combat")
    for seat in (ana, table.fan):
        assert summary(seat) == (shown, True, 2, {"bat": 5})
        assert marks(seat)[-2:] == [(2, "combat"), (2, "combat_end")]
    assert (starts(gm), summary(gm)) == ([earlier, begun], (begun, True, 2, {"bat": 10}))
    assert cave not in ana.get("timeline/").text
    assert ok(gm.get("timeline/"))["marks"][-1]["scene"] == cave


def test_a_fight_begun_in_private_before_a_guest_came_is_theirs_once_it_is_shown(gm):
    cave = ok(gm.post("scenes/", json=CAVE))["id"]
    begun = in_private(gm, cave, type="start_combat", order=["bat"])
    guest = gm.invite("Pat")
    assert starts(guest) == []
    shown = gm.do("show_scene", scene=cave)["seq"]
    gm.do("move", actor="bat", path=[[6, 7]])
    last = gm.do("end_combat")["seq"]
    assert (starts(guest), summary(guest)) == ([shown], (shown, True, 1, {"bat": 5}))
    gm.do("publish", first=begun, last=last)
    assert summary(guest, side="*", seq=shown)[1:] == (True, 1, {"bat": 5})


def test_the_fights_of_two_scenes_are_kept_apart(table, cave):
    gm, ana = table.gm, table.ana
    hall = gm.do("start_combat", order=["ana", "bo"])["seq"]
    ana.do("move", actor="ana", path=[[4, 2]])
    gm.do("show_scene", scene=cave)
    deep = gm.do("start_combat", order=["cy", "bat"])["seq"]
    gm.do("move", actor="cy", path=[[1, 0]])
    gm.do("show_scene", scene=table.scene)
    assert summary(ana) == (hall, False, 1, {"ana": 5})
    ana.do("move", actor="ana", path=[[3, 2]])
    gm.do("end_combat")
    ana.do("chat", text="Phew")
    for seat in (gm, ana):
        assert summary(seat) == (hall, True, 1, {"ana": 10})
        assert summary(seat, seq=deep) == (deep, False, 1, {"cy": 5})
        assert [fight for fight, _ in marks(seat)] == [1, 1, 1, 2, 2, 2, 1]


def test_a_combat_that_was_undone_is_no_fight_until_it_is_redone(table):
    first = table.gm.do("start_combat", order=["ana"])["seq"]
    table.gm.do("undo")
    for seat in (table.gm, table.ana):
        assert (marks(seat), seat.get("summary/").status_code) == ([], 404)
    table.gm.do("redo")
    assert starts(table.gm) == starts(table.ana) == [first]


def test_one_entry_can_end_a_fight_and_start_the_next(table):
    table.gm.do("start_combat", order=["ana"])
    table.gm.do(
        "batch", commands=[{"type": "end_combat"}, {"type": "start_combat", "order": ["bo"]}]
    )
    opening = ["combat", "round", "turn"]
    expected = [(1, kind) for kind in (*opening, "combat_end")] + [(2, kind) for kind in opening]
    assert marks(table.ana) == expected


def test_luck_is_measured_against_the_deck_that_each_card_came_from(table):
    table.gm.do("set_options", options={"randomiser": "cards", "deck": [1, 2, 3, 10]})
    table.gm.do("start_combat", combatants=["ana"])
    table.gm.do("set_options", options={"randomiser": "cards", "deck": [10, 20]})
    table.gm.do("join_combat", target="bo")
    luck = ok(table.ana.get("summary/"))["luck"]
    assert [(each["name"], each["expected"]) for each in luck] == [("Ann", 4), ("Bob", 15)]
