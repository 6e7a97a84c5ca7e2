from itertools import product

import pytest
from msgspec.structs import replace

from rules.grid.geometry import apart
from rules.grid.legs import leg, turn_between
from rules.state.footprint import distance
from rules.systems.sightline.charging.lane import ends_true_nearest
from tests.rules.fights import BOW, MAUL, PIKE, Fight

TRIP = {"name": "trip", "condition": "prone", "range": 60}
HIT = [12, 3]


def purposes(checks):
    return [(actor, purpose, against) for actor, purpose, _, against in checks]


def test_charge_1_its_feet_are_apart_from_those_of_move_actions():
    fight = Fight("A....X", A={"speed": 35})
    fight.do("A", "move", path=[[1, 0]])
    fight.do("A", "charge", HIT, waypoints=[[4, 0]], target="X")
    assert fight.left == (0, 30)


def test_charge_1_it_takes_feet_to_stand_on_and_a_melee_weapon():
    charge = {"waypoints": [[2, 0]], "target": "X"}
    assert (
        Fight("A..X", A={"conditions": ["prone"]}).refused("A", "charge", **charge) == "condition"
    )
    assert Fight("A..X", A={"weapons": [BOW]}).refused("A", "charge", **charge) == "bad_command"
    assert Fight("A..X", A={"speed": 19}).refused("A", "charge", **charge) == "too_far"


def test_charge_2_the_penalty_starts_with_the_declaration_and_does_not_stack():
    fight = Fight("Y.A..X", "XA", X={"weapons": [BOW]})
    fight.watch("X", "charges")
    assert fight.do("A", "charge", [2, *HIT], waypoints=[[4, 0]], target="X")[0][3] == 8
    fight.do("A", "charge", HIT, waypoints=[[1, 0]], target="Y")
    fight.end_turns()
    assert fight.do("Y", "attack", [2], target="A")[0][3] == 8


def test_charge_3_legs_round_halves_toward_the_start():
    assert leg((0, 0), (4, 2)) == [(1, 0), (2, 1), (3, 1), (4, 2)]
    assert leg((4, 2), (0, 0)) == [(3, 2), (2, 1), (1, 1), (0, 0)]


def test_charge_3_the_tiny_and_the_dead_are_no_bar_but_the_grasping_are():
    charge = {"waypoints": [[2, 0]], "target": "X"}
    Fight("AB.X", B={"size": "tiny"}).do("A", "charge", HIT, **charge)
    Fight("AY.X", Y={"conditions": ["dead"]}).do("A", "charge", HIT, **charge)
    assert Fight("AY.X", Y={"health": 0}).refused("A", "charge", **charge) == "blocked"


@pytest.mark.parametrize(
    ("waypoints", "code"),
    [([], "bad_path"), ([[0, 0]], "bad_path"), ([[10**30, 0]], "blocked"), ([[3, 0]], "blocked")],
)
def test_charge_3_odd_waypoints(waypoints, code):
    assert Fight("A..X").refused("A", "charge", waypoints=waypoints, target="X") == code


def test_charge_4_one_check_covers_scattered_difficult_squares():
    fight = Fight("A~.w.~.X")
    checks = fight.do("A", "charge", [5], waypoints=[[6, 0]], target="X", actions=2)
    assert (checks, fight["A"].at) == ([("A", "charge_terrain", 5, 7)], (3, 0))


def test_charge_4_falling_in_the_last_square_makes_no_attack():
    fight = Fight("A.~X")
    fight.do("A", "charge", [4], waypoints=[[2, 0]], target="X")
    assert (fight["A"].at, fight.has("A")) == ((2, 0), ["charged", "prone"])


@pytest.mark.parametrize(
    ("after", "size"),
    [((9, 0), 0), ((9, 1), 1), ((1, 2), 1), ((1, 3), 2), ((-2, 1), 3), ((-3, 1), 4)],
)
def test_charge_5_angles_round_to_45_degrees(after, size):
    assert turn_between((2, 0), after) == size


def test_charge_5_a_waypoint_on_the_line_is_no_turn():
    checks = Fight("A...X").do("A", "charge", HIT, waypoints=[[1, 0], [3, 0]], target="X")
    assert purposes(checks) == [("A", "attack", 10)]


def test_charge_5_the_dcs_are_the_campaign_s():
    fight = Fight("A.. ... ..X", options={"charge_turn_dcs": [5, 10, 15, 20]})
    checks = fight.do("A", "charge", [9], waypoints=[[2, 0], [2, 1]], target="X")
    assert checks == [("A", "charge_turn", 9, 10)]


def test_charge_6_the_added_legs_are_judged_like_any_other():
    fight = Fight("A~.~..X ....... ...Y...", A={"speed": 20})
    assert fight.do("A", "charge", [5], waypoints=[[2, 0]], actions=2)[0][3] == 5
    assert fight.refused("A", "answer", accept=True) == "bad_command"
    assert fight.refused("A", "answer", accept=True, target="X") == "out_of_range"
    assert (
        fight.refused("A", "answer", accept=True, target="X", waypoints=[[5, 0], [5, 1], [6, 1]])
        == "too_far"
    )
    assert fight.prompt == ("A", "charge_target")
    checks = fight.do("A", "answer", [5, *HIT], accept=True, target="X", waypoints=[[5, 0]])
    assert purposes(checks) == [("A", "charge_terrain", 5), ("A", "attack", 10)]


def test_charge_6_declining_ends_it_there():
    fight = Fight("A...X")
    fight.do("A", "charge", waypoints=[[2, 0]])
    fight.do("A", "answer", accept=False)
    assert (fight["A"].at, fight.prompt, fight.left) == ((2, 0), None, (1, 0))


def test_charge_6_a_target_named_beside_the_charger_strikes_at_once():
    fight = Fight("A... ..X.")
    fight.do("A", "charge", waypoints=[[3, 0]])
    checks = fight.do("A", "answer", [15, 2, *HIT], accept=True, target="X")
    assert purposes(checks) == [("X", "attack", 8), ("A", "charge_stop", 15), ("A", "attack", 10)]


@pytest.mark.parametrize("diagonals", ["equal", "alternating"])
@pytest.mark.parametrize(("size", "reach"), [("medium", 5), ("medium", 15), ("large", 10)])
def test_charge_7_the_true_nearest_place_agrees_with_trying_every_place(diagonals, size, reach):
    drawing = "A........ " + "......... " * 8
    fight = Fight(
        drawing,
        A={"size": size},
        X={"at": [5, 4], "size": "large"},
        options={"diagonals": diagonals},
    )
    game, places = fight.game, list(product(range(8), repeat=2))
    away = {at: distance(game.grid, replace(fight["A"], at=at), fight["X"]) for at in places}
    ends = [at for at in places if 0 < away[at] <= reach]
    for origin in [(0, 0), (0, 3), (1, 7), (4, 0), (2, 2)]:
        least = min(apart(origin, at) for at in ends)
        for end in ends:
            found = ends_true_nearest(game, fight["A"], fight["X"], reach, origin, end)
            assert found == (apart(origin, end) == least)


def test_charge_7_it_spares_the_charger_from_its_target_alone():
    fight = Fight("A...X .Y...", X={"weapons": [PIKE]}, options={"opportunity_attacks": "always"})
    checks = fight.do("A", "charge", [15, *HIT], waypoints=[[3, 0]], target="X")
    assert purposes(checks) == [("Y", "attack", 8), ("A", "attack", 10)]


def test_charge_8_a_miss_calls_for_no_check_and_nor_does_a_felling_blow():
    charge = {"waypoints": [[5, 0]], "target": "X", "actions": 2}
    assert len(Fight("A..... ....X.").do("A", "charge", [2, *HIT], **charge)) == 2
    fight = Fight("A..... ....X.", X={"weapons": [MAUL]})
    fight.do("A", "charge", [15], **charge)
    assert fight["A"].at == (3, 0)


def test_charge_8_it_stops_only_where_it_may_stand():
    tiny = {"size": "tiny"}
    fight = Fight(
        "A..B... .....X.",
        A=tiny,
        B=tiny,
        C=tiny | {"at": [3, 0]},
        X={"weapons": [PIKE | {"reach": 15}]},
    )
    fight.do("A", "charge", [15, 2], waypoints=[[6, 0]], target="X", actions=2)
    assert fight["A"].at == (4, 0)


def test_charge_9_brace_meets_a_charger_that_falls_in_its_reach():
    fight = Fight("A.~X", "XA")
    fight.do("X", "brace")
    fight.end_turns()
    checks = fight.do("A", "charge", [1, 3, 14], waypoints=[[2, 0]], target="X")
    assert (checks[-1], fight.has("X")) == (("X", "attack", 14, 8), [])


def test_charge_9_a_declined_brace_stays_set_and_only_the_target_s_counts():
    fight = Fight("A...X ..Y..", "XYA", X={"reactions": "ask", "weapons": [PIKE]})
    for id in "XY":
        fight.do(id, "brace")
        fight.end_turns()
    fight.do("A", "charge", waypoints=[[3, 0]], target="X")
    assert (fight.prompt, fight["A"].at) == (("X", "brace"), (2, 0))
    fight.do("X", "answer", HIT, accept=False)
    assert fight.has("X") == fight.has("Y") == ["braced"]


def test_charge_10_stopped_on_the_very_end_it_still_attacks():
    checks = Fight("A.... ....X").do(
        "A", "charge", [15, 2, *HIT], waypoints=[[4, 0]], target="X", actions=2
    )
    assert purposes(checks) == [("X", "attack", 8), ("A", "charge_stop", 15), ("A", "attack", 10)]


def test_charge_10_knocked_down_at_the_end_it_does_not():
    fight = Fight("A..X", "XA", X={"powers": [TRIP]})
    fight.watch("X", "moves_within", {"type": "power", "power": "trip"}, feet=5)
    assert fight.do("A", "charge", waypoints=[[2, 0]], target="X") == []
    assert fight.left == (1, 0)


def test_charge_11_a_swimmer_takes_the_better_skill_and_a_walker_cannot():
    sheet = {"swim_speed": 30, "modifiers": {"swim": 7, "acrobatics": 2, "fly": 9}}
    fight = Fight("Aww ..w ..X", A=sheet)
    charge = {"waypoints": [[2, 0], [2, 1]], "target": "X", "actions": 2}
    for mode, modifier in (("swim", 7), ("walk", 2)):
        assert fight.preview("A", "charge", mode=mode, **charge).lane.checks[0].modifier == modifier


def test_charge_12_the_turn_then_overwatch_then_the_opportunity_attack_then_the_step():
    fight = Fight("..Y. A... ..~X ....", "YA", Y={"weapons": [BOW]})
    fight.watch("Y", "moves_away", feet=5)
    waypoints = [[2, 1], [2, 3]]
    checks = fight.do(
        "A", "charge", [20, 2, 2, 20, *HIT], waypoints=waypoints, target="X", actions=2
    )
    assert [check[:2] for check in checks] == [
        ("A", "charge_turn"),
        ("Y", "attack"),
        ("X", "attack"),
        ("A", "charge_terrain"),
        ("A", "attack"),
    ]


def test_charge_3_a_target_that_only_an_ally_sees_in_the_dark_is_refused_with_the_cause():
    fight = Fight("A...X.B", B={"darkvision": 30}, dark=True)
    refusal = fight.refusal("A", "charge", waypoints=[[3, 0]], target="X")
    assert refusal.code == "not_seen"
    assert "In the dark it must be lit" in refusal.message
