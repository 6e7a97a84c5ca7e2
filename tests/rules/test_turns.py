import pytest

from tests.rules.fights import Fight, door, row


def test_turn_1_ties_go_to_the_modifier_and_then_to_the_first_added():
    fight = Fight("ABCX", C={"modifiers": {"initiative": 2}}, combat=False)
    fight.gm("start_combat", [10, 10, 8, 11])
    assert fight.game.combat.order == ("X", "C", "A", "B")


def test_turn_2_the_reaction_comes_back_with_the_round_not_the_turn():
    fight = Fight("AX.B ....", "AXB", options={"opportunity_attacks": "always"})
    fight.do("A", "move", [2], path=[[0, 1]])
    fight.end_turns(2)
    fight.do("B", "move", path=[[2, 0], [3, 0]])
    fight.end_turns()
    assert fight.do("A", "move", [2], path=[[0, 0]]) == [("X", "attack", 2, 10)]


def test_turn_3_a_skipped_turn_still_ends_what_lasts_until_it():
    fight = Fight("A.X")
    fight.do("A", "brace")
    fight.end_turns()
    fight.give("A", "stunned")
    fight.end_turns()
    assert (fight.turn, fight.has("A")) == ("X", ["stunned"])


def test_turn_3_play_waits_while_nobody_can_act():
    fight = Fight("A.X", X={"conditions": ["stunned"]})
    fight.give("A", "stunned")
    assert fight.turn == "A"
    assert fight.refused("A", "dodge") == "condition"
    fight.end_turns()
    assert fight.turn is None
    assert fight.refused("A", "end_turn") == "not_your_turn"
    fight.give("X", "stunned", on=False)
    assert (fight.turn, fight.left) == ("X", (2, 0))


@pytest.mark.parametrize("action", ["dodge", "brace", "end_turn"])
def test_turn_4_some_things_need_a_combat(action):
    assert Fight("A.X", combat=False).refused("A", action) == "not_in_combat"


def test_turn_4_outside_combat_nothing_costs_but_space_and_conditions_hold():
    fight = Fight("AB.X", combat=False, walls=[door(0, 1, 1, 1)])
    for _ in range(3):
        fight.do("A", "door", door="door")
    assert fight.refused("A", "move", path=[[1, 0]]) == "occupied"
    fight.give("A", "restrained")
    assert fight.refused("A", "move", path=row(1, 2)) == "condition"


def test_turn_5_refusals_are_tried_in_order():
    fight = Fight("AB.X", B={"yields": "ask", "conditions": ["restrained"]})
    assert fight.refused("B", "move", path=[[9, 9]]) == "not_your_turn"
    fight.do("A", "push", target="B")
    assert fight.refused("X", "attack", target="A", weapon="none") == "bad_command"
    assert fight.refused("X", "attack", target="A") == "waiting"
    assert fight.refused("X", "answer", accept=True) == "waiting"
    fight.do("B", "answer", accept=True)
    assert fight.refused("B", "answer", accept=True) == "bad_command"
    fight.do("A", "search", [5])
    assert fight.refused("A", "attack", target="nobody") == "no_actions"
    assert fight.refused("A", "stand") == "condition"
    assert fight.refused("A", "move", path=[[-1, 0], [5, 0]]) == "bad_path"
    assert fight.refused("A", "move", path=row(1, 3)) == "blocked"
    assert fight.refused("A", "move", path=row(1, 2)) == "occupied"
    assert fight.refused("A", "move", path=[[1, 0]]) == "too_far"
