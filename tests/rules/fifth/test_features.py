"""Attacks, spells and other features: what they cost, whom they reach, and what they do."""

import pytest

from rules.events import Declared
from tests.rules.fifth.made_up import (
    SELF,
    by_the_gm,
    damage,
    effect,
    effects,
    feature,
    fight,
    having,
    slots,
    spell,
    trait,
)

DEX = {"ability": "dex", "half": True}
BLAST = spell("Blast", damage("2d6", per_step="1d6"), save=DEX)
CLAW = feature("Claw", damage("1"), cost="attack", attack={"bonus": 0})
BITE = CLAW | {"name": "Bite"}


def test_attack_1_a_20_always_hits_and_a_1_always_misses():
    played = fight("AX", A=having(attacks=2), X=having(ac=30))
    played.do("A", "attack", [20, 1, 2], target="X")
    played.gm("gm_effect", targets=["A"], effect={"name": "Might", "adjustments": [{"value": 50}]})
    played.do("A", "attack", [1], target="X")
    assert played["X"].health == 34


def test_attack_2_long_range_and_a_near_enemy_give_disadvantage():
    played = fight("A....X........Y", A=having(attacks=2))
    assert played.do("A", "attack", [18, 2], target="X", weapon="bow") == [("A", "attack", 7, 12)]
    assert played.refused("A", "attack", target="Y", weapon="bow") == "out_of_range"
    near = fight("AX")
    assert near.do("A", "attack", [18, 2], target="X", weapon="bow") == [("A", "attack", 7, 12)]


@pytest.mark.parametrize(
    ("names", "allowed"),
    [
        ("Claw Claw Bite", 3),
        ("Bite Claw Claw Claw", 3),
        ("Bite Bite Claw", 3),
        ("Bite Bite Bite", 2),
    ],
)
def test_a_multiattack_allows_its_parts_in_any_order(names, allowed):
    parts = [{"count": 1, "using": ["Claw", "Bite"]}, {"using": ["Claw"]}, {"using": ["Bite"]}]
    played = fight("AX", A=having(CLAW, BITE, multiattack=[{"parts": parts}]))
    for name in names.split()[:allowed]:
        played.do("A", "attack", [2], target="X", weapon=name)
    assert played.refused("A", "attack", target="X", weapon=names.split()[-1]) == "no_actions"


def test_attacks_that_a_bonus_action_buys_cost_no_action():
    more = {"do": "extra", "attacks": 2, "using": ["Claw"]}
    played = fight("AX", A=having(CLAW, feature("Flurry", more, cost="bonus", aim=SELF)))
    played.do("A", "use", feature="Flurry")
    for weapon in ("Claw", "sword", "Claw"):
        played.do("A", "attack", [2], target="X", weapon=weapon)
    assert played.refused("A", "attack", target="X", weapon="Claw") == "no_actions"


def test_spell_1_a_higher_slot_adds_dice_and_only_one_goes_in_a_turn():
    played = fight("A.X", A=having(BLAST, BLAST | {"name": "Quick", "cost": "bonus"}))
    assert played.refused("A", "cast", spell="Blast", target="X", level=4) == "no_actions"
    assert played.refused("A", "cast", spell="Blast", target="X", level=0) == "bad_command"
    played.do("A", "cast", [1, 2, 3, 3, 13], spell="blast", target="X", level=3)
    assert (played["X"].health, slots(played["A"])) == (36, [2, 2, 0])
    assert played.refused("A", "cast", spell="Quick", target="X") == "no_actions"


def test_spell_1_a_ritual_takes_no_slot_and_too_long_for_a_combat():
    rite = having(feature("Rite", spell={"level": 1, "ritual": True}, aim=SELF))
    assert fight("AX", A=rite).refused("A", "cast", spell="Rite", ritual=True) == "already_active"
    played = fight("AX", A=rite, combat=False)
    played.do("A", "cast", spell="Rite", ritual=True)
    assert slots(played["A"]) == [2, 2, 1]


def test_a_cantrip_grows_with_its_caster():
    spark = spell("Spark", damage("1d4+@mod", per_step="1d4"), level=0)
    played = fight("A.X", A=having(spark, level=11))
    played.do("A", "cast", [1, 1, 1], spell="Spark", target="X")
    assert (played["X"].health, slots(played["A"])) == (34, [2, 2, 1])


def test_each_ray_is_rolled_and_none_strikes_the_dead():
    aim = {"range": 60, "count": 3, "per_step": 1, "repeats": True}
    rays = spell("Rays", damage("1d6"), aim=aim, attack={"kind": "ranged"})
    played = fight("A..X\n...Y", A=having(rays), X=having(health=5))
    assert played.refused("A", "cast", spell="Rays", targets=list("XXYY")) == "bad_command"
    played.do("A", "cast", [7, 6, 6, 7, 2], spell="Rays", targets=list("XXYY"), level=2)
    assert (played.has("X"), played["Y"].health) == (["dead"], 38)


@pytest.mark.parametrize(
    ("aim", "keys", "size"),
    [
        ({"at": "cube", "range": 0, "size": 15}, {"square": [5, 4]}, 9),
        ({"at": "cube", "range": 60, "size": 20}, {"square": [7, 4]}, 16),
        ({"at": "line", "size": 20}, {"square": [5, 4]}, 4),
        ({"at": "line", "size": 20, "width": 10}, {"square": [5, 4]}, 8),
        ({"at": "emanation", "size": 10}, {}, 25),
    ],
)
def test_spell_2_an_area_has_its_size(aim, keys, size):
    played = fight("............\n" * 9, A=having(BLAST | {"aim": aim}, at=[4, 4]))
    area = played.preview("A", "cast", spell="Blast", **keys).area
    assert (len(area.squares), area.creatures) == (size, ())


def test_spell_2_an_area_rolls_once_and_evasion_takes_less():
    nimble = having(trait("Evasion", {"gives": "flag", "name": "evasion"}))
    wave = BLAST | {"aim": {"at": "emanation", "size": 5, "affects": "enemies"}}
    played = fight(".W.\nXAB\nYZ.", A=having(wave), Y=nimble, Z=nimble)
    played.do("A", "cast", [4, 5, 1, 20, 1, 20], spell="Blast")
    assert [played[id].health for id in "BWXYZ"] == [40, 31, 36, 36, 40]


def test_damage_1_one_type_is_halved_once_and_temporary_hit_points_go_first():
    edge = trait("Edge", {"gives": "extra_damage", "dice": "1d4"})
    played = fight(
        "AX", A=having(edge), X=having(resistances={"slashing": "resistant"}, temp_health=3)
    )
    played.do("A", "attack", [10, 4, 1], target="X")
    assert (played["X"].health, played["X"].temp_health) == (39, 0)


def test_damage_2_temporary_hit_points_do_not_add_up():
    ward = feature("Ward", {"do": "heal", "dice": "1d6", "temporary": True}, cost="free", aim=SELF)
    played = fight("AX", A=having(ward))
    for die, total in ((4, 4), (2, 4), (5, 5)):
        played.do("A", "use", [die], feature="Ward")
        assert played["A"].temp_health == total


def test_damage_2_a_drain_caps_healing_until_a_long_rest():
    sip = {"do": "heal", "dice": "@dealt/2", "to": "self"}
    leech = feature("Leech", damage("9"), {"do": "drain"}, sip)
    played = fight("AX", A=having(leech, health=10, max_health=40), combat=False)
    played.do("A", "use", feature="Leech", target="X")
    by_the_gm(played, "heal", "X", 20)
    assert (played["A"].health, played["X"].health) == (14, 31)
    played.gm("gm_rest", rest="long_rest", targets=["X"])
    assert played["X"].health == 40


def test_a_rider_has_its_own_save_after_the_damage():
    venom = {
        "do": "follow_up",
        "save": {"ability": "con", "dc": 11},
        "outcomes": [effect("poisoned")],
    }
    played = fight("AX", A=having(CLAW | {"outcomes": [damage("1d4"), venom]}))
    checks = played.do("A", "attack", [12, 2, 10], weapon="Claw", target="X")
    assert (checks[1], played.has("X")) == (("X", "save", 10, 11), ["poisoned"])


def test_a_rider_needs_a_straight_run():
    trip = effect("prone", needs=[{"test": "charged", "amount": 20}])
    gore = having(CLAW | {"outcomes": [trip]})
    for drawing, conditions in (("A....X", ["prone"]), ("A...X", [])):
        played = fight(drawing, A=gore)
        played.do("A", "move", path=[[x, 0] for x in range(1, len(drawing) - 1)])
        played.do("A", "attack", [15], weapon="Claw", target="X")
        assert played.has("X") == conditions


def test_a_pull_stops_beside_its_user():
    played = fight("A...X", A=having(feature("Hook", {"do": "push", "feet": 30, "pull": True})))
    played.do("A", "use", feature="Hook", target="X")
    assert played["X"].at == (1, 0)


def test_a_summoned_creature_goes_with_its_caster_s_concentration():
    call = {"do": "summon", "sheet": {"name": "Imp"}}
    aim = {"at": "point", "range": 30}
    played = fight("A...X", A=having(spell("Call", call, aim=aim, concentration=True, rounds=10)))
    played.do("A", "cast", spell="Call", square=[2, 0])
    assert len(played.game.creatures) == 3
    played.give("A", "stunned")
    assert set(played.game.creatures) == {"A", "X"}


def test_feature_1_a_chosen_amount_comes_from_its_pool():
    hands = feature("Hands", {"do": "heal", "dice": "@amount"}, pool="Grace", spends=0, cost="free")
    sheet = having(hands, counters=[{"name": "Grace", "most": 10}], health=5, max_health=40)
    played = fight("AX", A=sheet)
    played.do("A", "use", feature="Hands", target="A", amount=7)
    assert played["A"].health == 12
    assert played.refused("A", "use", feature="Hands", target="A", amount=4) == "no_actions"


def test_feature_2_what_is_not_judged_is_paid_for_and_shown():
    played = fight("AX", A=having(spell("Omen", judged="not", text="A bird speaks.", aim=SELF)))
    played.do("A", "cast", spell="Omen")
    note = played.told(Declared)[-1].event
    assert (note.verb, note.private) == (
        "leaves Omen to the GM: A bird speaks (spell save DC 13)",
        True,
    )
    assert (slots(played["A"]), played.left[0], effects(played["A"])) == ([1, 2, 1], 0, [])


TAIL = feature("Tail", damage("2"), cost="legendary")


def test_feature_4_one_legendary_action_goes_with_each_turn_of_another():
    played = fight("ABCX", X=having(TAIL, legendary=2))
    for _ in range(2):
        played.do("X", "use", feature="Tail", target="A")
        assert played.refused("X", "use", feature="Tail", target="A") == "no_actions"
        played.end_turns()
    assert played.refused("X", "use", feature="Tail", target="A") == "no_actions"
    played.end_turns()
    assert played.refused("X", "use", feature="Tail", target="A") == "not_your_turn"
    played.end_turns()
    played.do("X", "use", feature="Tail", target="A")
    assert played["A"].health == 34


def test_feature_4_play_can_pause_for_a_legendary_action():
    played = fight("ABX", X=having(TAIL, legendary=3), options={"legendary_prompts": True})
    played.end_turns()
    assert (played.prompt, played.refused("A", "attack", target="B")) == (
        ("X", "legendary"),
        "waiting",
    )
    played.do("X", "use", feature="Tail", target="A")
    assert (played.prompt, played.turn, played["A"].health) == (None, "B", 38)
    played.end_turns()
    played.do("X", "answer", accept=False)
    assert played.turn == "X"
