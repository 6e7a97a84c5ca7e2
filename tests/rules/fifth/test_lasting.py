"""How the effects of features last, and how they end."""

import pytest

from tests.rules.fifth.made_up import (
    SELF,
    by_the_gm,
    damage,
    effect,
    effects,
    feature,
    fight,
    having,
    on,
    spell,
    trait,
)

WIS = {"ability": "wis"}
GRIP = spell("Grip", effect("poisoned", "deafened", repeat={}), save=WIS, concentration=True)


@pytest.mark.parametrize(
    ("until", "turns"),
    [
        ("this_turn", 1),
        ("target_start", 2),
        ("target_end", 3),
        ("source_start", 3),
        ("source_end", 4),
    ],
)
def test_an_effect_lasts_until_its_edge_of_a_turn(until, turns):
    played = fight("ABX", A=having(feature("Jinx", effect("poisoned", duration={"until": until}))))
    played.do("A", "use", feature="Jinx", target="X")
    played.end_turns(turns - 1)
    assert played.has("X") == ["poisoned"]
    played.end_turns()
    assert played.has("X") == []


def gripped(*more, **given):
    played = fight("AX", A=having(GRIP, *more), **given)
    played.do("A", "cast", [1], spell="Grip", target="X")
    assert played.has("X") == ["deafened", "poisoned"]
    return played


def test_save_1_a_repeated_save_ends_all_that_came_together():
    played = gripped()
    played.end_turns()
    assert played.do("X", "end_turn", [12]) == [("X", "save", 12, 13)]
    played.end_turns()
    played.gm("skip_turn", [13])
    assert played.has("X") == []


def test_spell_3_damage_tests_concentration_at_half_its_amount():
    played = gripped()
    assert by_the_gm(played, "damage", "A", 25, [12]) == [("A", "save", 12, 12)]
    assert by_the_gm(played, "damage", "A", 1, [9]) == [("A", "save", 9, 10)]
    assert (effects(played["A"]), played.has("X")) == ([], [])


@pytest.mark.parametrize("condition", ["stunned", "incapacitated", "dead"])
def test_spell_3_concentration_ends_with_the_power_to_act(condition):
    played = gripped()
    played.give("A", condition)
    assert played.has("X") == []


def test_spell_3_a_second_spell_or_leaving_the_board_ends_the_first():
    played = gripped(spell("Hum", level=0, cost="bonus", concentration=True, aim=SELF))
    played.do("A", "cast", spell="Hum")
    assert (effects(played["A"]), played.has("X")) == (["Concentrating: Hum"], [])
    played = gripped()
    played.gm("remove_creature", target="A")
    assert played.has("X") == []


def test_a_second_failure_makes_it_worse_and_damage_ends_that():
    deeper = effect("unconscious", duration={"ends": ["damaged"]})
    drowsy = effect("poisoned", repeat={"failure": [deeper], "worsens": True})
    played = fight("AX", A=having(spell("Lull", drowsy, save=WIS, concentration=True)))
    played.do("A", "cast", [1], spell="Lull", target="X")
    played.end_turns()
    played.do("X", "end_turn", [1])
    assert played.has("X") == ["incapacitated", "prone", "unconscious"]
    by_the_gm(played, "damage", "X", 1)
    assert played.has("X") == ["prone"]


def test_an_effect_burns_on_a_turn_that_is_passed_over():
    burn = on("turn_start", "Burn", damage("1d4"), cost="passive", aim=SELF)
    played = fight("AX", A=having(feature("Brand", effect("paralyzed", features=[burn]))))
    played.do("A", "use", feature="Brand", target="X")
    played.do("A", "end_turn", [3])
    assert (played["X"].health, played.turn) == (37, "A")


def test_an_effect_has_consequences_when_it_ends():
    rush = effect(duration={"until": "this_turn"}, afterwards=[effect("poisoned")])
    played = fight("AX", A=having(feature("Rush", rush, aim=SELF)))
    played.do("A", "use", feature="Rush")
    played.end_turns()
    assert played.has("A") == ["poisoned"]


@pytest.mark.parametrize(("rounds", "left"), [(10, [0, 0]), (600, [1, 0]), (4800, [1, 1])])
def test_a_long_effect_outlasts_a_combat_and_a_longer_a_short_rest(rounds, left):
    played = fight("AX", A=having(feature("Glow", effect(), aim=SELF, rounds=rounds)))
    played.do("A", "use", feature="Glow")
    played.gm("end_combat")
    after_combat = len(played["A"].effects)
    played.gm("gm_rest", rest="short_rest")
    assert [after_combat, len(played["A"].effects)] == left
    played.gm("gm_rest", rest="long_rest")
    assert effects(played["A"]) == []


def test_feature_5_an_action_breaks_out_or_rouses():
    net = effect("restrained", repeat={"at": ["action"], "check": "athletics"})
    daze = effect("poisoned", name="Daze", duration={"ends": ["helped"]})
    played = fight("AXY", A=having(feature("Net", net, daze)))
    played.do("A", "use", feature="Net", target="X")
    played.end_turns()
    assert played.do("X", "shake_off", [13, 15], target="X") == [("X", "check", 13, 13)]
    played.end_turns()
    played.do("Y", "shake_off", target="X")
    assert played.has("X") == []


def test_an_aura_reaches_near_allies_with_its_owner_s_number():
    aura = trait("Aura", {"gives": "roll", "on": "save", "amount": "@cha", "aura": 10})
    played = fight("XA.BC", A=having(aura, abilities={"cha": 18}))
    totals = [played.do(id, "check", [5], ability="wisdom", kind="save")[0][2] for id in "ABCX"]
    assert totals == [9, 9, 5, 5]


def test_an_effect_is_put_in_words():
    grants = [
        {"gives": "roll", "on": "save", "only": ["dex"], "amount": "1d4"},
        {"gives": "armour", "bonus": 2},
    ]
    charm = effect(grants=grants, duration={"until": "source_end"}, repeat={"save": WIS})
    played = fight("AX", A=having(feature("Charm", charm)))
    played.do("A", "use", feature="Charm", target="X")
    assert played["X"].sheet.system.describe_effect(played["X"].effects[0]) == (
        "+1d4 to Dexterity saves, +2 AC, a Wisdom save can end it, until its giver’s next turn ends"
    )
