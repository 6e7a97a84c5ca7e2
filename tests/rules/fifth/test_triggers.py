"""Features that answer a moment: by themselves, by habit, or at a prompt."""

import pytest

from rules.host import question_of
from tests.rules.fifth.made_up import (
    SELF,
    alter,
    damage,
    effect,
    feature,
    fight,
    having,
    on,
    slots,
    spell,
)

GUARD = effect(grants=[{"gives": "armour", "bonus": 5}], duration={"until": "source_start"})
WARD = on("is_hit", "Ward", GUARD, aim=SELF, spell={"level": 1})
SMITE = on("hit", "Smite", damage("1d8", per_step="1d8"), cost="bonus", spell={"level": 1})
ZAP = spell("Zap", damage("5"))
UNDO = on(
    "casting", "Undo", alter("cancel"), whose="enemy", spell={"level": 3}, save={"ability": "con"}
)


def test_feature_3_a_habit_spends_nothing_on_a_hit_that_it_cannot_turn():
    played = fight("AX", A=having(attacks=3), X=having(WARD))
    played.do("A", "attack", [12, 1], target="X")
    assert slots(played["X"]) == [2, 2, 1]
    played.do("A", "attack", [11], target="X")
    assert played.do("A", "attack", [11], target="X") == [("A", "attack", 16, 17)]
    assert (played["X"].health, slots(played["X"]), played["X"].has_reaction) == (
        36,
        [1, 2, 1],
        False,
    )


@pytest.mark.parametrize(("habit", "dice", "health"), [("always", [], 40), ("never", [1], 36)])
def test_feature_3_an_answer_can_become_a_habit(habit, dice, health):
    played = fight("AX", X=having(WARD, reactions="ask"))
    played.do("A", "attack", [8], target="X")
    text = question_of(played.game, "Xan", "Ann").text
    assert text.startswith("Xan is hit. Does Xan spend the Reaction and a level 1 slot on Ward?")
    played.do("X", "answer", dice, accept=habit == "always", choice=habit)
    assert (played["X"].health, played["X"].sheet.habits) == (health, {"Ward": habit})


def test_a_prompt_lapses_when_the_gm_removes_the_attacker():
    played = fight("ABX", X=having(WARD, reactions="ask"), A=having(at=[1, 0]), B=having(at=[0, 0]))
    played.do("A", "attack", [8], target="X")
    played.gm("remove_creature", target="A")
    assert (played.prompt, played.turn, played["X"].health) == (None, "B", 40)


def test_a_smite_joins_a_critical_hit_at_the_level_chosen():
    played = fight("AX", A=having(SMITE, reactions="ask", attacks=2))
    played.do("A", "attack", [20], target="X")
    played.do("A", "answer", [1] * 6, accept=True, choice="level 2")
    played.do("A", "attack", [10, 1], target="X")
    assert (played["X"].health, slots(played["A"]), played.prompt) == (27, [2, 1, 1], None)


def test_what_costs_nothing_is_added_to_the_first_hit_of_each_turn():
    sneak = on("hit", "Sneak", damage("1d6", ""), cost="free", once_a_turn=True)
    played = fight("AX", A=having(sneak, SMITE, attacks=2))
    played.do("A", "attack", [10, 1, 6], target="X")
    played.do("A", "attack", [10, 1], target="X")
    assert played["X"].health == 26


def test_a_countered_spell_keeps_its_slot_and_a_counter_can_be_countered():
    played = fight("A.X", A=having(ZAP), X=having(UNDO))
    played.do("A", "cast", [1], spell="Zap", target="X")
    assert (played["X"].health, slots(played["A"]), played.left[0]) == (40, [2, 2, 1], 0)
    played = fight("AB.X", A=having(ZAP), B=having(UNDO), X=having(UNDO))
    assert played.do("A", "cast", [1], spell="Zap", target="X") == [("X", "save", 1, 13)]
    assert (played["X"].health, slots(played["X"]), slots(played["B"])) == (
        35,
        [2, 2, 1],
        [2, 2, 0],
    )


@pytest.mark.parametrize(
    ("reaction", "dice", "healths"),
    [
        (on("is_hit", "Parry", alter("subtract", "2")), [], (40, 40)),
        (on("taking_damage", "Roll", alter("halve")), [4], (40, 37)),
        (on("taking_damage", "Deflect", alter("subtract", "1d10")), [4, 9], (40, 40)),
        (on("damaged", "Rebuke", damage("1d10")), [4, 9], (31, 33)),
    ],
)
def test_a_reaction_comes_at_its_moment(reaction, dice, healths):
    played = fight("AX", X=having(reaction))
    played.do("A", "attack", [8, *dice], target="X")
    assert (played["A"].health, played["X"].health) == healths


def test_an_ally_spoils_an_attack_before_it_is_rolled():
    played = fight("AXY", Y=having(on("attacked", "Shelter", alter("disadvantage"), whose="ally")))
    assert played.do("A", "attack", [18, 2], target="X") == [("A", "attack", 7, 12)]


def test_a_failed_save_is_made_good_while_the_uses_last():
    resist = on("fails_save", "Resist", alter("succeed"), cost="free", uses=1)
    jinx = feature("Jinx", effect("poisoned"), save={"ability": "wis"}, cost="free")
    played = fight("AX", A=having(jinx), X=having(resist))
    for conditions in ([], ["poisoned"]):
        played.do("A", "use", [1], feature="Jinx", target="X")
        assert played.has("X") == conditions


def test_a_given_die_turns_a_miss_and_is_gone():
    die = on("miss", "Verse", alter("add", "1d6"), {"do": "end"}, cost="free")
    played = fight("ABX", A=having(feature("Inspire", effect(features=[die]))))
    played.do("A", "use", feature="Inspire", target="B")
    played.end_turns()
    played.do("B", "attack", [4, 3, 1], target="X")
    assert (played["X"].health, played["B"].effects) == (36, ())


def test_a_death_sets_off_a_burst_and_a_stench_meets_those_who_start_near():
    burst = on("death", "Burst", damage("3"), cost="passive", aim={"at": "emanation", "size": 5})
    stench = on(
        "turn_start", "Stench", damage("1"), cost="passive", whose="enemy", aim={"range": 5}
    )
    played = fight("AX.BY", X=having(burst, health=1), Y=having(stench))
    played.do("A", "attack", [10, 1], target="X")
    played.end_turns()
    assert (played["A"].health, played["B"].health) == (37, 39)
