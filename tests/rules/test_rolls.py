from collections import Counter
from random import Random

import rules
from rules.engine.options import option_warnings, read_options
from rules.events import Checked
from rules.systems.sightline.system import SYSTEM
from tests.rules.fights import BOW, MAUL, Fight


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
    assert option_warnings(read_options(SYSTEM, {})) == []
    warnings = option_warnings(read_options(SYSTEM, {"preset": "void", "splash_ac": 13}))
    assert len(warnings) == 4
    assert warnings[0].startswith("Turning 90° in a charge is DC 15, but the highest card is 13")
