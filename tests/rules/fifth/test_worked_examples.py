"""Whole scenarios, with the SRD's own monsters, spells and classes."""

import json
from pathlib import Path

import pytest

import rules
from rules.scenario import play_scenario
from tests.rules.fifth.made_up import fight, having
from tests.rules.test_examples import part
from tests.support.manual import blocks

EXAMPLES = [
    example
    for name in ("examples.json", "combinations.json")
    for example in json.loads((Path(__file__).parent / name).read_text("utf-8"))
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["about"][:60])
def test_worked_example(example):
    outcome = play_scenario(rules.load_scenario(example), rules.ScriptedDice(()))
    outcome["results"] = [result.get("code", "ok") for result in outcome["results"]]
    expected = {"dice_left": 0} | example["expect"]
    assert part(outcome, expected) == expected


@pytest.mark.parametrize(
    ("entry", "place"),
    [
        ({"monster": "Ogr"}, "monster"),
        ({"monster": 3}, "monster"),
        ({"monster": "Ogre", "class": "Bard"}, "class"),
        ({"spells": ["Shield", "Fierball"]}, "spells[1]"),
        ({"weapons": [{"name": "axe", "colour": "red"}]}, "weapons[0]"),
        ({"weapons": [{"name": "axe", "damage": "1d"}]}, "weapons[0].damage"),
        ({"features": [{"name": "x", "pool": "Mana"}]}, "features[0].pool"),
        ({"features": [{"name": "x", "aim": {"at": "cone"}}]}, "features[0].aim.size"),
        ({"features": [{"name": "x", "needs": [{"test": "sad"}]}]}, "features[0].needs[0].test"),
        ({"temp_health": -1}, "temp_health"),
    ],
)
def test_a_fault_in_a_creature_is_refused_at_its_place(entry, place):
    with pytest.raises(rules.ScenarioError) as raised:
        fight("A", A=entry)
    assert raised.value.place == f"creatures[0].{place}"


def test_a_saved_game_keeps_its_creatures():
    played = fight("A..X.\n.....", X={"monster": "ogre", "health": 20, "temp_health": 4})
    again = rules.new_game(rules.load_scenario(rules.to_scenario(played.game)))
    assert again.creatures == played.game.creatures
    assert (played["X"].sheet.max_health, played["X"].temp_health) == (68, 4)


def test_the_manual_s_spell_is_judged():
    (snare,) = map(json.loads, blocks("scenarios.md#A feature", "json"))
    played = fight("A.X", A=having(snare))
    played.do("A", "cast", [1, 2, 3, 5], spell="Rime Snare", target="X", level=2)
    assert (played["X"].health, played.has("X")) == (34, ["restrained"])
