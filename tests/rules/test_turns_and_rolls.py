from collections import Counter
from random import Random

import pytest

import rules
from rules.events import Checked
from rules.options.reading import read_options
from rules.options.warnings import option_warnings
from tests.rules.fights import BOW, MAUL, Fight, door, row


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


def test_roll_1_equalling_the_target_succeeds_and_the_roll_explains_itself():
    fight = Fight("A..oX", A={"weapons": [BOW | {"bonus": 3}]}, X={"conditions": ["prone"]})
    fight.do("A", "attack", [10], target="X")
    checked = fight.told(Checked)[0].event
    assert [(part.source, part.value) for part in checked.roll.modifiers] == [
        ("bow", 3),
        ("the target is Prone", -1),
    ]
    assert [(part.source, part.value) for part in checked.against_parts] == [
        ("AC", 10),
        ("cover", 2),
    ]
    assert (checked.success, checked.rule) == (True, "ATTACK-2")


def test_roll_2_one_disadvantage_cancels_two_advantages():
    far = Fight("s........X", A={"at": [0, 0], "weapons": [BOW], "conditions": ["stealth"]})
    far.give("X", "surprised")
    assert far.do("A", "attack", [7], target="X") == [("A", "attack", 7, 10)]


def test_roll_3_against_cmd_the_target_does_not_roll_and_a_charge_lowers_it():
    fight = Fight("AX.", X={"cmd": 14, "conditions": ["charged"]}, options={"manoeuvres": "cmd"})
    assert fight.do("A", "push", [11], target="X") == [("A", "push", 11, 12)]
    assert fight.do("A", "grapple", [12], target="X") == [("A", "grapple", 12, 12)]
    assert "grappled" in fight.has("X")


def test_roll_4_cards_are_drawn_without_replacement_and_reshuffled():
    game = Fight("A.X", combat=False, options={"preset": "void"}).game
    dice, cards = rules.RandomDice(Random(1)), []
    for _ in range(104):
        game, events = rules.apply(game, {"type": "search", "actor": "A"}, dice)
        cards += events[-1].event.roll.dice
    assert len({card.card for card in cards[:52]}) == len({card.card for card in cards[52:]}) == 52
    assert Counter(card.value for card in cards) == dict.fromkeys(range(1, 14), 8)


def test_roll_4_the_lowest_card_misses_and_passive_perception_starts_from_7():
    options = {"randomiser": "cards", "deck": [2, 5, 9]}
    fight = Fight("sX", A={"at": [0, 0], "weapons": [MAUL | {"bonus": 50}]}, options=options)
    fight.do("A", "attack", [2], target="X")
    assert fight["X"].health == 10
    assert fight.do("A", "hide", [5]) == [("A", "stealth", 5, 7)]


def test_roll_4_warns_of_numbers_that_no_card_reaches():
    assert option_warnings(read_options({})) == []
    warnings = option_warnings(read_options({"preset": "void", "splash_ac": 13}))
    assert len(warnings) == 4
    assert warnings[0].startswith("Turning 90° in a charge is DC 15, but the highest card is 13")


def test_what_play_depends_on_cannot_be_disabled():
    options = {"disabled": ["answer", "end_turn", "set_options"]}
    fight = Fight("AX.", X={"yields": "ask"}, options=options)
    assert fight.ask("A").actions[-1].label == "End turn"
    fight.do("A", "push", target="X")
    fight.do("X", "answer", accept=True)
    fight.do("A", "end_turn")
    assert (fight["X"].at, fight.turn) == ((2, 0), "X")
    warnings = option_warnings(fight.game.options)
    assert [warning.split('"')[1] for warning in warnings] == options["disabled"]
    fight.gm("set_options", options={})
    assert fight.game.options.disabled == ()


def test_a_disabled_command_of_the_gm_s_must_be_forced():
    fight = Fight("AX", X={"conditions": ["surprised"]}, options={"disabled": ["gm_alert"]})
    assert fight.refused(None, "gm_alert", target="X") == "bad_command"
    fight.gm("gm_alert", force=True, target="X")
    assert fight.has("X") == ["reeling"]


def test_a_misspelt_action_cannot_be_disabled():
    refusal = Fight("AX").refusal(None, "set_options", options={"disabled": ["take cover"]})
    assert (refusal.code, refusal.message) == (
        "bad_command",
        'options.disabled[0]: there is no action "take cover" (did you mean "take_cover"?)',
    )
