import pytest

from tests.rules.fights import ACID, Fight, row, wall

HELD = ["grappled", "restrained"]
WIN = [10, 1]


def holding(drawing, **given):
    fight = Fight(drawing, **given)
    fight.do("A", "grapple", WIN, target="X")
    return fight


def test_grapple_1_it_reaches_5_ft_and_a_lost_contest_holds_nobody():
    fight = Fight("AX.Y", A={"modifiers": {"strength": 2}}, X={"modifiers": {"strength": 3}})
    assert fight.refused("A", "grapple", target="Y") == "out_of_range"
    assert fight.do("A", "grapple", [10, 10], target="X") == [("A", "grapple", 12, 13)]
    assert fight.has("X") == []


def test_grapple_2_the_held_may_still_throw_push_and_use_powers_without_a_bonus():
    powers = [{"name": "ray", "bonus": 0}, {"name": "hex", "damage": "1"}]
    fight = holding(
        "AXB.", order="AX", X={"weapons": [ACID], "powers": powers}, options={"actions_per_turn": 4}
    )
    fight.end_turns()
    assert fight.refused("X", "power", power="ray", target="B") == "invalid_target"
    fight.do("X", "power", [2], power="ray", target="A")
    fight.do("X", "power", power="hex", target="B")
    fight.do("X", "push", WIN, target="B")
    fight.do("X", "throw", [15], square=[3, 0])


def test_grapple_2_the_held_make_no_opportunity_attack_on_others():
    fight = holding("AXB.", options={"opportunity_attacks": "always"})
    fight.end_turns()
    assert fight.do("B", "move", path=[[3, 0]]) == []


def test_grapple_3_one_who_escapes_is_safe_from_everyone():
    fight = holding("AXB", order="AXB")
    assert fight.refused("A", "escape") == "condition"
    fight.end_turns()
    fight.do("X", "escape", [10])
    fight.end_turns()
    assert fight.refused("B", "grapple", target="X") == "too_soon"


def test_grapple_4_two_hands_hold_two_and_nobody_is_held_twice():
    fight = holding("YAXB", A={"max_grapples": 2})
    fight.do("A", "grapple", WIN, target="Y")
    fight.do("A", "release", target="Y")
    assert (fight.has("A"), fight.has("Y")) == (["grappling"], [])
    assert fight.refused("A", "release", target="Y") == "invalid_target"
    fight.end_turns()
    assert fight.refused("B", "grapple", target="X") == "invalid_target"


def test_grapple_5_letting_go_leaves_a_restraint_that_came_from_elsewhere():
    fight = holding("AX", X={"conditions": ["restrained"]})
    fight.do("A", "release", target="X")
    assert (fight.has("X"), fight.left) == (["restrained"], (1, 0))


def test_grapple_5_the_target_is_dragged_round_an_ally_north_first():
    fight = holding("..... XAB.. .....")
    fight.do("A", "move", path=row(2, 3, 1))
    assert (fight["X"].at, fight.has("X")) == ((2, 0), HELD)


@pytest.mark.parametrize("drawing", ["XAB..", "XA_.."])
def test_grapple_5_it_ends_where_the_target_cannot_follow(drawing):
    fight = holding(drawing, A={"fly_speed": 30})
    fight.do("A", "move", path=row(2, 3), mode="fly")
    assert (fight["X"].at, fight.has("X"), fight.has("A")) == ((1, 0), [], [])


@pytest.mark.parametrize(
    ("who", "condition", "ends"),
    [
        ("A", "stunned", True),
        ("A", "grasping", True),
        ("A", "prone", False),
        ("X", "dead", True),
        ("X", "grasping", False),
    ],
)
def test_grapple_5_what_ends_a_hold(who, condition, ends):
    fight = holding("AX")
    fight.give(who, condition)
    assert ("grappling" not in fight.has("A"), "restrained" not in fight.has("X")) == (ends, ends)


def test_grapple_5_pushing_the_grappler_away_ends_it():
    fight = holding(".AX")
    fight.end_turns()
    fight.do("X", "push", WIN, target="A")
    assert (fight["A"].at, fight["X"].at, fight.has("X")) == ((0, 0), (2, 0), [])


@pytest.mark.parametrize(
    ("drawing", "size", "end"),
    [
        ("A... ..X. ....", "large", (3, 1)),
        ("A... .... ..X. ....", "large", (3, 3)),
        (".. X. A. ..", "large", (0, 0)),
    ],
)
def test_push_1_it_goes_along_the_line_between_the_centres(drawing, size, end):
    fight = Fight(drawing, A={"size": size})
    fight.do("A", "push", WIN, target="X")
    assert fight["X"].at == end


@pytest.mark.parametrize(
    ("drawing", "walls"),
    [("AX", []), ("AXB", []), ("AX#", []), ("AX.", [wall(2, 0, 2, 1, "window")])],
)
def test_push_1_it_does_not_move_into_what_is_in_the_way(drawing, walls):
    fight = Fight(drawing, walls=walls)
    fight.do("A", "push", WIN, target="X")
    assert fight["X"].at == (1, 0)


def test_push_2_refusing_to_yield_rolls_and_always_yielding_does_not():
    fight = Fight("YAX.", X={"yields": "ask"}, Y={"yields": "always"})
    fight.do("A", "push", target="X")
    assert fight.do("X", "answer", [1, 10], accept=False) == [("A", "push", 1, 10)]
    assert fight.do("A", "push", target="Y") == []


def test_grapple_3_with_no_grappler_it_breaks_free_against_the_option():
    fight = Fight("AX", A={"modifiers": {"dexterity": 2}}, options={"escape_dc": 12})
    for condition in HELD:
        fight.give("A", condition)
    assert (fight.do("A", "escape", [9]), fight.has("A")) == ([("A", "escape", 11, 12)], HELD)
    assert (fight.do("A", "escape", [10]), fight.has("A")) == ([("A", "escape", 12, 12)], [])
    fight.end_turns()
    assert fight.refused("X", "grapple", target="A") == "too_soon"


def test_grapple_3_a_power_s_grip_is_as_hard_as_its_save():
    vines = {"name": "vines", "condition": "grappled", "save": {"ability": "strength", "dc": 15}}
    frost = {"name": "frost", "condition": "restrained", "rounds": 2}
    fight = Fight("AX", A={"powers": [vines, frost]})
    fight.do("A", "power", [1], power="vines", target="X")
    fight.do("A", "power", power="frost", target="X")
    fight.end_turns()
    assert fight.do("X", "escape", [15]) == [("X", "escape", 15, 15)]
    assert (fight.has("X"), fight.events[1].event.against_from) == (["restrained"], "gm")
    fight.give("X", "grappled")
    assert fight.do("X", "escape", [1]) == [("X", "escape", 1, 10)]
