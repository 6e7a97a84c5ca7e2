import pytest

from tests.rules.fights import ACID, BOW, Fight, door, row

SNEAK = {"at": [0, 0], "conditions": ["stealth"]}


def test_hide_1_an_unknown_enemy_s_plain_view_fails_like_a_poor_roll():
    fight = Fight("A..s", X={"at": [3, 0], "conditions": ["stealth"]})
    assert fight.do("A", "hide", [20]) == [("A", "stealth", 20, 10)]
    assert (fight.has("A"), fight.left) == ([], (1, 0))


def test_hide_1_the_grasping_and_the_neutral_do_not_count():
    assert Fight("NAX", X={"health": 0}).do("A", "hide", [1]) == [("A", "stealth", 1, 0)]


def test_hide_2_the_best_perception_among_those_with_a_line_counts():
    keen = [{"modifiers": {"perception": value}} for value in (1, 4, 9)]
    fight = Fight("s.XY#Z", A={"at": [0, 0]}, X=keen[0], Y=keen[1], Z=keen[2])
    assert fight.do("A", "hide", [14]) == [("A", "stealth", 14, 14)]
    assert fight.events[1].event.against_from == "gm"
    assert fight.refused("A", "hide") == "already_active"


@pytest.mark.parametrize(
    ("action", "dice", "keys"),
    [
        ("throw", [1, 15], {"square": [1, 0]}),
        ("grapple", [1, 10], {"target": "X"}),
        ("push", [1, 10], {"target": "X"}),
        ("power", [], {"power": "hum", "target": "A"}),
    ],
)
def test_hide_3_any_hostile_act_ends_it(action, dice, keys):
    fight = Fight("sX", A=SNEAK | {"weapons": [ACID], "powers": [{"name": "hum"}]})
    fight.do("A", action, dice, **keys)
    assert fight.has("A") == []


def test_hide_3_declaring_a_charge_ends_it_before_overwatch_looks():
    fight = Fight("sss.X", "XA", A=SNEAK, X={"weapons": [BOW]})
    fight.watch("X", "charges")
    assert fight.do("A", "charge", [9, 2, 5, 6], waypoints=[[3, 0]], target="X")[0][0] == "X"


def test_hide_3_it_ends_when_an_enemy_walks_round_the_cover_or_opens_a_door():
    fight = Fight(".o.X ....", "XA", A=SNEAK)
    fight.do("X", "move", path=[[2, 0]])
    assert fight.has("A") == ["stealth"]
    fight.do("X", "move", path=[[1, 1], [2, 0]])
    assert fight.has("A") == []
    behind = Fight("..X", "XA", A=SNEAK, walls=[door(2, 0, 2, 1)])
    behind.do("X", "door", door="door")
    assert behind.has("A") == []


def test_hide_3_it_ends_when_an_enemy_comes_round_or_a_torch_comes_near():
    fight = Fight("..X", A=SNEAK, X={"health": 0})
    fight.gm("gm_health", target="X", health=5)
    assert fight.has("A") == []
    dark = Fight("X..... ....B.", "BA", A=SNEAK | {"at": [1, 0]}, B={"torch": 5}, dark=True)
    dark.do("B", "move", path=row(3, 2, 1))
    assert dark.has("A") == []


def test_hide_3_a_search_finds_only_those_in_line_of_sight():
    fight = Fight("s#sX", "XA", A=SNEAK, B=SNEAK | {"at": [2, 0]})
    fight.do("X", "search", [20])
    assert (fight.has("A"), fight.has("B")) == (["stealth"], [])


def test_hide_3_a_pivot_runs_into_a_hider_too():
    hider = {"at": [0, 1], "conditions": ["stealth"]}
    fight = Fight(".A.. s... .... ....", A={"size": "huge"}, X=hider)
    fight.do("A", "pivot")
    assert (fight["A"].at, fight.has("X")) == ((1, 0), [])
