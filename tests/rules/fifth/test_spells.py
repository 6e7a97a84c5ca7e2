"""The spells that work in a way of their own."""

import pytest

from rules.events import Damaged
from tests.rules.fifth.casting import Casting

ALWAYS = {"reactions": "always"}


def test_a_cantrip_grows_with_its_casters_level_and_a_spell_with_its_slot():
    fight = Casting("A.XY", "Eldritch Blast", "Burning Hands", A={"level": 5}, combat=False)
    fight.cast("Eldritch Blast", "X", "Y", dice=[15, 3, 15, 4])
    fight.cast("Burning Hands", square=[1, 0], level=2, dice=[2, 2, 2, 2, 1, 20])
    assert (fight.lost("X"), fight.lost("Y")) == (11, 8)


def test_bane_takes_a_die_off_an_attack():
    fight = Casting("AX", "Bane")
    fight.cast("Bane", "X", dice=[5])
    fight.end_turn()
    assert fight.swing("X", "A", 8, 2) == [("X", "attack", 11, 12)]


@pytest.mark.parametrize(
    ("spell", "ac"), [("Mage Armor", 13), ("Shield of Faith", 14), ("Barkskin", 17), ("Haste", 14)]
)
def test_armour(spell, ac):
    fight = Casting("AX", spell)
    fight.cast(spell, "A")
    fight.end_turn()
    assert fight.swing("X", "A", 2) == [("X", "attack", 7, ac)]


def test_haste_gives_an_attack_and_speed_and_ends_in_lethargy():
    fight = Casting("A.BX", "Haste", "Bless")
    fight.cast("Haste", "B")
    fight.end_turn()
    assert fight.left[1] == 60
    fight.swing("B", "X", 2)
    fight.use("Hasted action", by="B", choice="attack")
    fight.swing("B", "X", 2)
    assert fight.refused("B", "use", feature="Hasted action", choice="dash") == "no_actions"
    fight.end_turns(2)
    fight.cast("Bless", "A")
    assert fight.has("B") == ["incapacitated"]
    fight.end_turn()
    assert (fight.turn, fight.has("B")) == ("X", [])


def test_slow_leaves_one_attack_and_an_action_or_a_bonus_action():
    foe = {"attacks": 2, "spells": ["Misty Step"]}
    fight = Casting("AX..", "Slow", X=foe)
    fight.cast("Slow", square=[3, 0], dice=[1])
    fight.end_turn()
    assert fight.left[1] == 15
    fight.swing("X", "A", 2)
    assert fight.refused("X", "attack", target="A") == "no_actions"
    assert fight.refused("X", "cast", spell="Misty Step", square=[3, 0])


def test_slow_can_spoil_a_spell_with_gestures():
    fight = Casting("A..X", "Slow", X={"spells": ["Magic Missile"]})
    fight.cast("Slow", square=[3, 0], dice=[1])
    fight.end_turn()
    fight.cast("Magic Missile", "A", "A", "A", by="X", dice=[1])
    assert (fight.lost("A"), fight["X"].pools["Level 1 slots"]) == (0, 3)


def test_invisibility_ends_with_an_attack_which_has_advantage():
    fight = Casting("ABX", "Invisibility")
    fight.cast("Invisibility", "B")
    fight.end_turn()
    assert fight.swing("B", "X", 2, 3) == [("B", "attack", 8, 12)]
    assert fight.has("B") == []


def test_faerie_fire_takes_the_good_out_of_being_invisible():
    fight = Casting("A...XB", "Faerie Fire", X={"conditions": ["invisible"]})
    fight.cast("Faerie Fire", square=[3, 0], corner="nw", dice=[1])
    fight.end_turn()
    assert fight.swing("B", "X", 2, 3) == [("B", "attack", 8, 12)]


def test_misty_step_and_fly():
    fight = Casting("A_____.", "Misty Step", "Fly", combat=False)
    fight.cast("Misty Step", square=[6, 0])
    fight.cast("Fly", "A")
    fight.do("A", "move", path=[[x, 0] for x in range(5, -1, -1)], mode="fly")
    assert fight["A"].at == (0, 0)


@pytest.mark.parametrize("spell", ["Hex", "Hunter’s Mark"])
def test_a_mark_adds_to_hits_on_its_bearer_and_moves_on_once_that_is_down(spell):
    fight = Casting("YAX", spell, X={"health": 10}, combat=False)
    fight.cast(spell, "X")
    fight.swing("A", "Y", 15, 1)
    assert fight.refused("A", "use", feature=f"Move {spell}", targets=["Y"])
    fight.swing("A", "X", 15, 1, 6)
    fight.use(f"Move {spell}", "Y")
    fight.swing("A", "Y", 15, 1, 5)
    assert (fight["X"].health, fight.lost("Y")) == (0, 13)
    fight.always(1, "gm_damage", targets=["A"], dice="1")
    assert fight.effects("Y") == []


def test_shield_turns_a_hit_and_stops_magic_missile():
    fight = Casting("XA", "Shield", A=ALWAYS, X={"spells": ["Magic Missile"]}, order="XA")
    fight.swing("X", "A", 10)
    fight.end_turns(2)
    assert fight.effects("A") == []
    fight.cast("Magic Missile", "A", "A", "A", by="X")
    assert (fight.lost("A"), fight["A"].pools["Level 1 slots"]) == (0, 2)


def test_mirror_image_takes_three_hits():
    fight = Casting("AX", "Mirror Image", combat=False)
    fight.cast("Mirror Image")
    fight.swing("X", "A", 15, 1, 2, 3)
    fight.swing("X", "A", 15, 2, 2, 4)
    fight.swing("X", "A", 15, 6, 1)
    fight.swing("X", "A", 15, 3)
    assert (fight.lost("A"), fight.effects("A")) == (7, [])


@pytest.mark.parametrize(("senses", "dice"), [({}, [15, 2]), ({"blindsight": 10}, [2])])
def test_blur_fools_only_eyes(senses, dice):
    fight = Casting("AX", "Blur", X=senses, combat=False)
    fight.cast("Blur")
    assert fight.swing("X", "A", *dice) == [("X", "attack", 7, 12)]


def test_sanctuary_wastes_an_attack_until_its_bearer_attacks():
    fight = Casting("AX", "Sanctuary", combat=False)
    fight.cast("Sanctuary", "A")
    assert fight.swing("X", "A", 5) == [("X", "save", 5, 13)]
    fight.swing("X", "A", 15, 15, 1)
    fight.swing("A", "X", 2)
    assert (fight.lost("A"), fight.effects("A")) == (4, [])


def test_aid_raises_the_maximum_until_it_ends_and_does_not_stack():
    fight = Casting("AB", "Aid", combat=False)
    for _ in range(2):
        fight.cast("Aid", "B", level=3)
    assert (fight["B"].health, fight["B"].max_health) == (110, 110)
    fight.gm("gm_end_effect", targets=["B"], name="Aid")
    assert (fight["B"].health, fight["B"].max_health) == (100, 100)


def test_counterspell_stops_a_spell_and_leaves_its_slot():
    fight = Casting("X..A", "Counterspell", A=ALWAYS, X={"spells": ["Bless"]}, order="XA")
    fight.cast("Bless", "X", by="X", dice=[3])
    assert (fight.effects("X"), fight["X"].pools.get("Level 1 slots", 4)) == ([], 4)


@pytest.mark.parametrize(("die", "left"), [(10, ["Death Ward"]), (11, [])])
def test_dispel_magic_needs_a_check_against_a_higher_spell(die, left):
    fight = Casting("A.X", "Dispel Magic", X={"spells": ["Mage Armor", "Death Ward"]}, combat=False)
    for spell in ("Mage Armor", "Death Ward"):
        fight.cast(spell, "X", by="X")
    assert fight.cast("Dispel Magic", "X", dice=[die]) == [("A", "check", die + 3, 14)]
    assert fight.effects("X") == left


def test_hellish_rebuke_answers_damage():
    fight = Casting("XA", "Hellish Rebuke", A=ALWAYS, order="XA")
    fight.swing("X", "A", 15, 1, 5, 6, 1)
    assert fight.lost("X") == 11


def test_divine_smite_is_doubled_by_a_critical_hit_and_adds_a_die_against_undead():
    fight = Casting("AX", "Divine Smite", A=ALWAYS, X={"type": "undead"})
    fight.swing("A", "X", 20, *[1] * 8)
    assert fight.lost("X") == 11


def test_searing_smite_burns_until_a_save():
    fight = Casting("AX", "Searing Smite", A=ALWAYS)
    fight.swing("A", "X", 15, 1, 2)
    fight.end_turn(3, 13)
    assert (fight.lost("X"), fight.effects("X")) == (9, [])


def test_sleep_deepens_on_a_second_failure_and_ends_with_damage():
    fight = Casting("A..X", "Sleep")
    fight.cast("Sleep", square=[3, 0], dice=[1])
    assert fight.has("X") == ["incapacitated"]
    fight.end_turn()
    fight.end_turn(1)
    assert "unconscious" in fight.has("X")
    fight.always(1, "gm_damage", targets=["X"], dice="1")
    assert fight.has("X") == ["prone"]


def test_a_charm_is_easier_to_resist_in_a_fight_and_ends_when_the_casters_side_does_harm():
    fight = Casting("ABX", "Charm Person")
    assert fight.cast("Charm Person", "X", dice=[3, 8]) == [("X", "save", 8, 13)]
    fight.end_turn()
    assert fight.has("X") == ["charmed"]
    fight.swing("B", "X", 15, 1)
    assert fight.has("X") == []


def test_hideous_laughter_keeps_its_target_down_and_a_blow_helps_it_save():
    fight = Casting("AX", "Hideous Laughter", combat=False)
    fight.cast("Hideous Laughter", "X", dice=[1])
    assert fight.refused("X", "stand")
    fight.swing("A", "X", 15, 15, 1, 1, 13)
    assert fight.has("X") == ["prone"]


def test_shocking_grasp_lets_its_caster_walk_away():
    fight = Casting("..AX", "Shocking Grasp", X=ALWAYS)
    fight.cast("Shocking Grasp", "X", dice=[15, 1])
    assert fight.do("A", "move", path=[[1, 0], [0, 0]]) == []


def test_dissonant_whispers_sends_its_target_running_past_those_who_may_strike_it():
    fight = Casting("ABX........", "Dissonant Whispers", B=ALWAYS)
    fight.cast("Dissonant Whispers", "X", dice=[1, 1, 1, 1, 15, 1])
    assert (fight["X"].at, fight.lost("X"), fight["X"].has_reaction) == ((8, 0), 7, False)


def test_chromatic_orb_leaps_once_for_each_level_on_matching_dice():
    fight = Casting("A.XYZ", "Chromatic Orb")
    fight.cast("Chromatic Orb", "X", choice="cold", dice=[19, 2, 2, 3, 19, 1, 1, 1])
    assert [fight.lost(id) for id in "XYZ"] == [7, 3, 0]


def test_ice_knife_bursts_even_on_a_miss():
    fight = Casting("A..XY", "Ice Knife")
    fight.cast("Ice Knife", "X", dice=[1, 2, 3, 1, 20])
    assert [fight.lost(id) for id in "XY"] == [5, 0]


def test_acid_arrow_burns_again_as_its_targets_turn_ends():
    fight = Casting("A.X", "Acid Arrow")
    fight.cast("Acid Arrow", "X", dice=[15, 1, 1, 1, 1])
    fight.end_turn()
    fight.end_turn(2, 2)
    assert (fight.lost("X"), fight.effects("X")) == (8, [])


def test_true_strike_and_shillelagh_go_by_the_casting_ability():
    fight = Casting("AX", "True Strike", "Shillelagh", A={"level": 5}, combat=False)
    assert fight.cast("True Strike", "X", dice=[10, 2, 1]) == [("A", "attack", 16, 12)]
    fight.cast("Shillelagh")
    fight.do("A", "attack", [10, 10], target="X", weapon="Strike with the shillelagh")
    assert fight.lost("X") == 6 + 13


@pytest.mark.parametrize(("level", "bonus"), [(2, 1), (3, 2), (5, 2), (6, 3), (9, 3)])
def test_magic_weapon(level, bonus):
    fight = Casting("AX", "Magic Weapon")
    fight.cast("Magic Weapon", "A", level=level)
    assert fight.swing("A", "X", 10, 1) == [("A", "attack", 15 + bonus, 12)]
    assert fight.lost("X") == 4 + bonus


def test_warding_bond_halves_damage_and_shares_it():
    fight = Casting("ABX", "Warding Bond", combat=False)
    fight.cast("Warding Bond", "B")
    fight.swing("X", "B", 15, 7)
    assert (fight.lost("A"), fight.lost("B")) == (5, 5)


def test_the_resistance_cantrip_softens_only_its_type():
    fight = Casting("ABX", "Resistance", combat=False)
    for choice, dice in (("fire", [15, 7]), ("slashing", [15, 7, 4])):
        fight.cast("Resistance", "B", choice=choice)
        fight.swing("X", "B", *dice)
    assert fight.lost("B") == 16


def test_vampiric_touch_heals_half_and_can_be_used_again():
    fight = Casting("AX", "Vampiric Touch", A={"health": 50, "max_health": 100}, combat=False)
    fight.cast("Vampiric Touch", "X", dice=[15, 3, 3, 3])
    fight.use("Drain life", "X", dice=[15, 2, 2, 2])
    assert (fight["A"].health, fight.lost("X")) == (57, 15)


def test_healing_is_barred_by_chill_touch_and_is_greatest_with_beacon_of_hope():
    fight = Casting(
        "AB",
        "Chill Touch",
        "Cure Wounds",
        "Beacon of Hope",
        B={"health": 50, "max_health": 100},
        combat=False,
    )
    fight.cast("Beacon of Hope", "B")
    fight.always(1, "cast", actor="A", spell="Cure Wounds", targets=["B"])
    assert fight["B"].health == 69
    fight.cast("Chill Touch", "B", dice=[15, 9])
    fight.always(1, "cast", actor="A", spell="Cure Wounds", targets=["B"])
    assert fight["B"].health == 60


def test_spare_the_dying_and_death_ward():
    fight = Casting("AB", "Spare the Dying", "Death Ward", B={"character": True}, combat=False)
    fight.cast("Death Ward", "B")
    assert fight.refused("A", "cast", spell="Spare the Dying", targets=["B"])
    for health in (1, 0):
        fight.always(1, "gm_damage", targets=["B"], dice="100")
        assert fight["B"].health == health
    fight.cast("Spare the Dying", "B")
    fight.gm("start_combat", order=["B", "A"])
    assert fight.turn == "A"


def test_goodberries_run_out_and_a_curse_is_removed():
    fight = Casting(
        "AX",
        "Goodberry",
        "Remove Curse",
        A={"health": 5, "max_health": 50},
        X={"spells": ["Hex"]},
        combat=False,
    )
    fight.cast("Goodberry")
    fight.cast("Hex", "A", by="X")
    for _ in range(10):
        fight.use("Eat a berry", "A")
    fight.cast("Remove Curse", "A")
    assert (fight["A"].health, fight.effects("A")) == (15, [])


@pytest.mark.parametrize(("saves", "is_stone"), [((1, 20, 1, 1), True), ((20, 1, 20, 20), False)])
def test_flesh_to_stone_goes_by_three_of_a_kind(saves, is_stone):
    fight = Casting("A.X", "Flesh to Stone")
    fight.cast("Flesh to Stone", "X", dice=[1])
    for die in saves:
        fight.end_turn()
        fight.end_turn(die)
    assert ("petrified" in fight.has("X"), "restrained" in fight.has("X")) == (is_stone, is_stone)


def test_confusion_makes_its_target_strike_whoever_is_near():
    fight = Casting("A.....XY", "Confusion")
    fight.cast("Confusion", square=[5, 0], corner="nw", dice=[1])
    fight.end_turn(7, 15, 2)
    assert fight.lost("Y") == 5
    assert fight.refused("X", "dash")


def test_prismatic_spray_rolls_two_rays_on_an_eight():
    fight = Casting("A.X", "Prismatic Spray")
    fight.cast("Prismatic Spray", square=[1, 0], dice=[8, 1, 8, 6, *[1] * 12, 1])
    assert (fight.lost("X"), fight.has("X")) == (12, ["restrained"])


def test_the_power_words_go_by_hit_points():
    fight = Casting("AXY", "Power Word Kill", Y={"health": 101}, combat=False)
    fight.cast("Power Word Kill", "X")
    fight.cast("Power Word Kill", "Y", dice=[1] * 12)
    assert (fight.has("X"), fight["Y"].health) == (["dead"], 89)


def test_mass_heal_shares_out_700():
    hurt = {"health": 100, "max_health": 600}
    fight = Casting("ABC", "Mass Heal", B=hurt, C=hurt)
    fight.cast("Mass Heal", "C", "B")
    assert (fight["C"].health, fight["B"].health) == (600, 300)


def test_the_raised_are_weak_until_four_long_rests():
    fight = Casting("ABX", "Raise Dead", B={"conditions": ["dead"]}, combat=False)
    fight.cast("Raise Dead", "B")
    fight.gm("gm_rest", targets=["B"], rest="long_rest")
    fight.give("B", "prone", on=False)
    assert fight.swing("B", "X", 2) == [("B", "attack", 4, 12)]


def test_sanctuary_also_turns_a_damaging_spell():
    fight = Casting("A.X", "Sanctuary", X={"spells": ["Magic Missile"]}, combat=False)
    fight.cast("Sanctuary", "A")
    assert fight.cast("Magic Missile", "A", "A", "A", by="X", dice=[5]) == [("X", "save", 5, 13)]
    assert fight.lost("A") == 0


def test_hunters_mark_helps_to_find_a_quarry_that_is_out_of_sight():
    fight = Casting("A..X", "Hunter’s Mark", combat=False)
    fight.cast("Hunter’s Mark", "X")
    fight.do("A", "search", [2])
    fight.give("X", "invisible")
    fight.do("A", "search", [2, 3])


def test_chain_lightning_leaps_only_thirty_feet_from_its_first_target():
    fight = Casting("AX.....YZ", "Chain Lightning")
    assert fight.refused("A", "cast", spell="Chain Lightning", targets=["X", "Z"]) == "out_of_range"
    fight.cast("Chain Lightning", "Y", "X", "Z", dice=[*[1] * 10, 1, 1, 20])
    assert [fight.lost(id) for id in "YXZ"] == [10, 10, 5]


def test_an_ally_makes_no_save_against_being_enlarged():
    fight = Casting("ABX", "Enlarge/Reduce", combat=False)
    assert fight.cast("Enlarge/Reduce", "B", choice="enlarge") == []
    fight.swing("B", "X", 15, 1, 4)
    assert fight.lost("X") == 8


def test_protection_from_evil_bars_only_the_unnatural_from_charming():
    foes = {"X": {"type": "fey", "spells": ["Charm Person"]}, "Y": {"spells": ["Charm Person"]}}
    fight = Casting("AXY", "Protection from Evil and Good", combat=False, **foes)
    fight.cast("Protection from Evil and Good", "A")
    for caster, has in (("X", []), ("Y", ["charmed"])):
        fight.cast("Charm Person", "A", by=caster, dice=[1])
        assert fight.has("A") == has


def test_death_ward_also_holds_against_a_word_that_kills():
    fight = Casting("AX", "Death Ward", X={"spells": ["Power Word Kill"]}, combat=False)
    fight.cast("Death Ward", "A")
    fight.cast("Power Word Kill", "A", by="X")
    assert (fight.lost("A"), fight.effects("A")) == (0, [])


@pytest.mark.parametrize(("choice", "has"), [("halt", []), ("grovel", ["prone"])])
def test_command_takes_its_targets_next_turn(choice, has):
    fight = Casting("AX.", "Command")
    fight.cast("Command", "X", choice=choice, dice=[1])
    fight.end_turn()
    assert fight.has("X") == has
    assert fight.refused("X", "attack", target="A")
    assert fight.refused("X", "move", path=[[2, 0]])


def test_find_familiar_brings_the_beast_that_is_chosen():
    fight = Casting("A..", "Find Familiar", combat=False)
    fight.cast("Find Familiar", square=[2, 0], choice="Owl")
    (owl,) = (one for one in fight.game.creatures.values() if one.id != "A")
    assert (owl.sheet.name, owl.side, owl.at) == ("Owl", "party", (2, 0))


@pytest.mark.parametrize(("choice", "state"), [("disengage", "disengaged"), ("hide", "stealth")])
def test_the_hasted_action_can_be_a_standard_one(choice, state):
    fight = Casting("A#X", "Haste")
    fight.cast("Haste", "A")
    fight.always(20, "use", actor="A", feature="Hasted action", choice=choice)
    assert state in (*fight["A"].conditions, *fight.game.combat.spent.notes)


def test_destroying_water_clears_a_fog_and_creating_it_does_not():
    fight = Casting("A........X", "Fog Cloud", "Create or Destroy Water", combat=False)
    fight.cast("Fog Cloud", square=[8, 0])
    for choice, clouds in (("create", 1), ("destroy", 0)):
        fight.cast("Create or Destroy Water", square=[3, 0], choice=choice)
        assert len(fight.game.zones) == clouds


@pytest.mark.parametrize(
    ("save", "check", "lasts"), [(13, 0, False), (12, 12, True), (12, 13, False)]
)
def test_a_probed_mind_ends_detect_thoughts_by_its_save_or_by_a_check(save, check, lasts):
    fight = Casting("A.X", "Detect Thoughts", combat=False)
    fight.cast("Detect Thoughts")
    fight.use("Probe a mind", "X", dice=[save])
    if check:
        fight.use("Shut out the probe", by="X", dice=[check])
    assert (bool(fight.effects("A")), bool(fight.effects("X"))) == (lasts, lasts)


def test_a_whirlpool_batters_and_holds_only_those_in_the_water():
    bathers = {"X": {"at": [9, 0], "health": 100}, "Y": {"at": [13, 0], "health": 100}}
    fight = Casting("A.......wwwww..", "Control Water", **bathers)
    fight.cast("Control Water", square=[10, 0], choice="whirlpool of 50 ft")
    fight.end_turn()
    fight.end_turn(4, 4, 13)
    fight.end_turn()
    assert (fight.lost("X"), fight.effects("X"), fight.lost("Y")) == (4, ["In the whirlpool"], 0)


def test_a_steed_beside_its_caster_shares_a_spells_healing():
    hurt = {"health": 50, "max_health": 100}
    fight = Casting("A.... .....", "Find Steed", "Cure Wounds", A=hurt, combat=False)
    fight.cast("Find Steed", square=[1, 0])
    (steed,) = fight.game.creatures.keys() - {"A"}
    fight.always(1, "gm_damage", targets=[steed], dice="20")
    fight.cast("Cure Wounds", "A", dice=[2, 2])
    assert (fight["A"].health, fight[steed].health) == (57, 12)


def test_darts_that_come_after_a_death_are_not_told():
    fight = Casting("A.XY", "Magic Missile", X={"health": 4})
    fight.cast("Magic Missile", "X", "X", "Y", dice=[3, 3, 3])
    assert [seen.event.target for seen in fight.told(Damaged)] == ["X", "Y"]
