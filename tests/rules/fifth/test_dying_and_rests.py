"""0 Hit Points, death saves, knocking out, and rests."""

import pytest

from tests.rules.fifth.bouts import Bout

DOWN = ["incapacitated", "prone", "unconscious"]


def fallen():
    """It is X's turn, and A is dying between B and X."""
    bout = Bout("BAX", order="XAB")
    bout.hurt("A", 30)
    assert bout.has("A") == DOWN
    return bout


def save(bout, roll):
    bout.do("X", "end_turn", [roll] if roll else [])
    while bout.turn != "X":
        bout.end_turns()


def test_dying_1_monsters_die_and_so_do_characters_of_massive_damage():
    bout = Bout("ABX", combat=False)
    for id, amount in (("X", 30), ("A", 59), ("B", 60)):
        bout.hurt(id, amount)
    assert [bout.has(id) for id in "XAB"] == [["dead"], DOWN, ["dead"]]


@pytest.mark.parametrize(
    ("rolls", "state"),
    [([10, 9, 10, 9], "dying"), ([10, 9, 10, 10], "stable"), ([9, 9, 9], "dead"), ([9, 1], "dead")],
)
def test_dying_2_three_of_a_kind_decide(rolls, state):
    bout = fallen()
    for roll in rolls:
        save(bout, roll)
    assert state in bout["A"].conditions


def test_dying_2_a_20_brings_it_round_for_that_turn():
    bout = fallen()
    save(bout, 5)
    bout.do("X", "end_turn", [20])
    assert (bout.turn, bout["A"].health, bout.has("A")) == ("A", 1, ["prone"])
    assert bout["A"].death_saves == (0, 0)


def test_dying_2_damage_fails_saves():
    bout = fallen()
    bout.do("X", "attack", [15, 2], target="A")
    assert bout["A"].death_saves == (0, 2)
    bout.hurt("A", 1)
    assert bout.has("A") == ["dead"]


def test_dying_3_first_aid_holds_until_it_is_hurt():
    bout = fallen()
    bout.do("X", "end_turn", [5])
    assert bout.do("B", "stabilize", [10], target="A") == [("B", "first_aid", 10, 10)]
    bout.end_turns()
    save(bout, None)
    assert (bout.has("A"), bout["A"].death_saves) == (DOWN, (0, 0))
    bout.hurt("A", 1)
    assert ("dying" in bout["A"].conditions, bout["A"].death_saves) == (True, (0, 1))


def test_dying_4_a_knocked_out_creature_wakes_with_first_aid_or_a_rest():
    bout = Bout("AX", X={"health": 3})
    bout.do("A", "attack", [15], target="X", knock_out=True)
    assert (bout["X"].health, bout.has("X")) == (1, DOWN)
    bout.gm("end_combat")
    out = bout.game
    bout.do("A", "stabilize", [10], target="X")
    assert bout.has("X") == ["prone"]
    bout.game = out
    bout.gm("gm_rest", rest="short_rest", targets=["X"])
    assert bout.has("X") == ["prone"]


def test_rest_2_hit_dice_are_spent_one_by_one_after_a_short_rest():
    sheet = {"health": 5, "max_health": 30, "hit_dice": "2d10", "abilities": {"con": 14}}
    bout = Bout("A.", combat=False, A=sheet)
    assert bout.refused("A", "hit_die") == "condition"
    bout.gm("gm_rest", rest="short_rest")
    bout.do("A", "hit_die", [10])
    assert (bout["A"].health, bout.offer("A", "Spend a Hit Die").left) == (17, 1)
    bout.do("A", "move", path=[[1, 0]])
    assert bout.refused("A", "hit_die") == "condition"


def test_rest_1_a_long_rest_restores_all_but_needs_a_hit_point():
    tired = {"health": 5, "max_health": 30, "exhaustion": 2, "pools": {"Hit Dice": 0}}
    down = {"health": 0, "max_health": 30, "conditions": ["stable"]}
    bout = Bout("AB", combat=False, A=tired, B=down)
    bout.gm("gm_rest", rest="long_rest")
    assert (bout["A"].health, bout["A"].exhaustion, bout["A"].pools) == (30, 1, {})
    assert (bout["B"].health, bout.has("B")) == (1, ["prone"])
