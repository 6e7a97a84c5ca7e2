import pytest

from tests.rules.fights import MAUL, Fight

MEND = {"name": "mend", "healing": "1d20"}


def test_dying_1_it_loses_what_it_had_set():
    had = ["braced", "dodging", "overwatch", "stealth"]
    fight = Fight("sX", A={"at": [0, 0]})
    fight.do("A", "grapple", [10, 1], target="X")
    for condition in had:
        fight.give("A", condition)
    assert fight.has("A") == sorted([*had, "grappling"])
    fight.gm("gm_health", target="A", health=0)
    assert (fight.has("A"), fight.has("X")) == (["grasping", "prone"], [])


@pytest.mark.parametrize(("turns", "left"), [(5, 5), (0, None)])
def test_dying_1_the_number_of_turns_is_an_option(turns, left):
    fight = Fight("AX", A={"weapons": [MAUL]}, options={"death_turns": turns})
    fight.do("A", "attack", [15], target="X")
    assert (fight["X"].health, fight["X"].death_turns) == (0, left)


def test_dying_2_each_wound_costs_a_turn_but_no_damage_is_no_wound():
    fight = Fight(
        "AX", A={"weapons": [MAUL, {"name": "feather", "damage": 0}]}, X={"health": 0}, combat=False
    )
    fight.do("A", "attack", [15, 15], target="X", weapon="feather")
    for left in (2, 1, None):
        fight.do("A", "attack", [15, 15], target="X")
        assert fight["X"].death_turns == left
    assert fight.has("X") == ["dead"]


def test_dying_2_healing_ends_it_up_to_full_health_and_leaves_it_prone():
    fight = Fight("AB", A={"powers": [MEND]}, B={"health": 0, "max_health": 12})
    fight.do("A", "power", [20], power="mend", target="B")
    assert (fight["B"].health, fight.has("B"), fight["B"].death_turns) == (12, ["prone"], None)


def test_dying_3_it_reaches_5_ft_and_not_the_dead():
    fight = Fight("CA.B", B={"health": 0}, C={"conditions": ["dead"]})
    assert fight.refused("A", "stabilize", target="B") == "out_of_range"
    assert fight.refused("A", "stabilize", target="C") == "invalid_target"


def test_dying_4_another_helper_may_try_at_once_and_the_respite_is_one_round():
    fight = Fight("ABC", B={"health": 0})
    for helper in "AC":
        fight.do(helper, "stabilize", [7], target="B")
        fight.end_turns()
    assert fight["B"].death_turns == 3
    assert fight.preview("A", "stabilize", target="B").refusal is None
    fight.end_turns(2)
    assert fight["B"].death_turns == 2


def test_dying_1_it_stays_prone_when_an_earlier_knockdown_runs_out():
    trip = {"name": "trip", "condition": "prone", "rounds": 1}
    fight = Fight("AX", A={"powers": [trip]}, X={"health": 1})
    fight.do("A", "power", power="trip", target="X")
    fight.do("A", "attack", [10, 10], target="X")
    fight.end_turns()
    assert (fight.game.combat.round, fight.has("X")) == (2, ["grasping", "prone"])
