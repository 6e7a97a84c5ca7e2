"""The judged features of Bards, Clerics, Druids, Paladins, Sorcerers, Warlocks and Wizards."""

import pytest

from rules.engine.offers import question_of
from tests.rules.fifth.heroes import Bout

POINTS = "Sorcery Points"
AWAY = "A..X"


def test_bardic_inspiration_turns_a_miss_and_is_then_gone():
    bout = Bout("Bard", 1, drawing="ABX", B={"reactions": "always"})
    assert bout.cannot_use("Bardic Inspiration", target="A")
    bout.use("Bardic Inspiration", target="B")
    bout.end_turns()
    bout.do("B", "attack", [7, 3], target="X", weapon="club")
    assert (bout["X"].health, bout.effects("B"), bout.pool("Bardic Inspiration")) == (90, [], 2)


def test_cutting_words_spoils_a_hit_or_its_damage():
    bout = Bout("Bard", 3, drawing="ABX")
    assert (bout.suffer([11, 2], "B"), bout.pool("Bardic Inspiration")) == (0, 2)
    habits = {"Cutting Words": "never", "Cutting Words: Damage": "always"}
    assert Bout("Bard", 3, drawing="ABX", habits=habits).suffer([11, 2], "B") == 8


def test_font_of_inspiration_trades_a_slot():
    bout = Bout("Bard", 5, pools={"Bardic Inspiration": 0})
    bout.use("Font of Inspiration", choice="Level 2")
    assert (bout.pool("Bardic Inspiration"), bout.pool("Level 2 slots")) == (1, 2)


def test_divine_spark_harms_or_heals():
    bout = Bout("Cleric", 2, drawing="BAX", B={"health": 5, "max_health": 30})
    bout.use("Divine Spark", [5, 2], target="X")
    bout.end_turns(3)
    bout.use("Divine Spark: Heal", [5], target="B")
    assert (bout["X"].health, bout["B"].health, bout.pool("Channel Divinity")) == (92, 13, 0)


def test_turn_undead_sears_and_turns_only_undead():
    bout = Bout("Cleric", 5, drawing="AXY", X={"type": "undead"})
    bout.use("Turn Undead", [1, 2, 3, 2])
    assert (bout["X"].health, bout.has("X")) == (94, ["frightened", "incapacitated"])
    assert (bout["Y"].health, bout.has("Y")) == (100, [])


def test_disciple_of_life_adds_to_a_spell_s_healing():
    bout = Bout("Cleric", 3, health=1)
    bout.cast("Cure Wounds", [1, 1], targets=["A"])
    assert bout["A"].health == 1 + 2 + 3 + 3


def test_preserve_life_shares_its_pool_up_to_half():
    hurt = {"B": {"health": 1, "max_health": 10}, "C": {"health": 2, "max_health": 100}}
    bout = Bout("Cleric", 3, drawing="CBAX", **hurt)
    bout.use("Preserve Life", targets=["B", "C"])
    assert (bout["B"].health, bout["C"].health) == (5, 13)


def test_wild_shape_takes_a_beast_s_body_and_gives_it_back():
    bout = Bout("Druid", 2, "Leather Armor", "Sickle", spells=["Produce Flame"])
    own = bout["A"].sheet
    bout.use("Wild Shape", choice="Wolf")
    wolf = bout["A"].sheet
    assert (wolf.ac, wolf.speed, wolf.abilities["str"], wolf.abilities["wis"]) == (12, 40, 14, 16)
    assert (wolf.max_health, bout["A"].temp_health, bout.pool("Wild Shape")) == (19, 2, 1)
    assert bout.refused("A", "cast", spell="Produce Flame", targets=["X"]) == "condition"
    assert bout.refused("A", "attack", weapon="Sickle", target="X") == "bad_command"
    assert bout.strike("Bite", [10, 4]) == 6
    bout.end_turns(2)
    bout.use("Leave Wild Shape")
    assert bout["A"].sheet == own


def test_wild_shape_ends_when_the_druid_falls():
    bout = Bout("Druid", 2, drawing="..AX ....", health=1)
    bout.use("Wild Shape", choice="Riding Horse")
    assert bout["A"].sheet.size == "large"
    bout.gm("gm_condition", target="A", condition="stunned", on=True)
    assert bout["A"].sheet.size == "medium"


def test_wild_resurgence_trades_both_ways():
    bout = Bout("Druid", 5, pools={"Wild Shape": 0})
    bout.use("Wild Resurgence", choice="Level 1")
    assert (bout.pool("Wild Shape"), bout.pool("Level 1 slots")) == (1, 3)
    bout.use("Wild Resurgence: Slot")
    assert (bout.pool("Wild Shape"), bout.pool("Level 1 slots")) == (0, 4)


def test_land_s_aid_harms_foes_and_heals_one_friend():
    bout = Bout("Druid", 3, drawing="A...BX ......", B={"health": 5, "max_health": 30})
    bout.use("Land’s Aid", [3, 3, 2, 1, 2], square=[5, 0])
    assert (bout["X"].health, bout["B"].health) == (94, 8)


def test_lay_on_hands_heals_by_the_point_and_cures_poison():
    bout = Bout("Paladin", 2, health=1, conditions=["poisoned"])
    assert bout.cannot_use("Lay On Hands", target="A", amount=11) == "no_actions"
    bout.use("Lay On Hands", target="A", amount=4)
    bout.end_turns(2)
    bout.use("Lay On Hands: Cure Poison", target="A")
    assert (bout["A"].health, bout.has("A"), bout.pool("Lay On Hands pool")) == (5, [], 1)


def test_a_paladin_s_first_smite_is_free():
    bout = Bout("Paladin", 2, "Mace")
    assert (bout.strike("Mace", [10, 1, 4, 4]), bout.pool("Level 1 slots")) == (12, 2)
    bout.end_turns(2)
    assert (bout.strike("Mace", [10, 1, 4, 4]), bout.pool("Level 1 slots")) == (12, 1)


def test_sacred_weapon_adds_charisma_to_hit():
    bout = Bout("Paladin", 3, "Mace")
    bout.use("Sacred Weapon")
    assert bout.do("A", "attack", [1], target="X", weapon="Mace")[0][2] == 1 + 5 + 3


def test_innate_sorcery_raises_the_dc_and_gives_advantage():
    bout = Bout("Sorcerer", 1, drawing=AWAY, spells=["Fire Bolt", "Sacred Flame"])
    bout.use("Innate Sorcery")
    assert bout.cast("Fire Bolt", [1, 10, 4], targets=["X"]) == 4
    bout.end_turns(2)
    assert bout.cast("Sacred Flame", [4, 13], targets=["X"]) == 4


def test_font_of_magic_trades_both_ways():
    bout = Bout("Sorcerer", 3, pools={POINTS: 0})
    bout.use("Font of Magic", choice="Level 2")
    assert bout.cannot_use("Create a level 1 slot")
    bout.use("Font of Magic", choice="Level 1")
    bout.use("Create a level 2 slot")
    assert [bout.pool(one) for one in (POINTS, "Level 1 slots", "Level 2 slots")] == [0, 3, 2]


def sorcerer(option, spell, drawing=AWAY, choice=None, **keys):
    bout = Bout(
        "Sorcerer", 5, drawing=drawing, spells=[spell], choices={"metamagic": option}, **keys
    )
    if option != "Seeking Spell":
        bout.use(option, **({"choice": choice} if choice else {}))
    return bout


def test_quickened_spell_takes_a_bonus_action_once():
    bout = sorcerer("Quickened Spell", "Fire Bolt")
    bout.cast("Fire Bolt", [1], targets=["X"])
    assert (bout.left[0], bout.pool(POINTS), bout.effects()) == (1, 3, [])


def test_careful_spell_spares_allies():
    bout = sorcerer("Careful Spell", "Burning Hands", "ABX")
    assert (bout.cast("Burning Hands", [2, 2, 2, 1], square=[2, 0]), bout["B"].health) == (6, 100)


def test_distant_spell_reaches_farther():
    bout = sorcerer("Distant Spell", "Shocking Grasp")
    assert bout.cast("Shocking Grasp", [10, 1, 1], targets=["X"]) == 2


def test_empowered_spell_rerolls_the_worst_dice():
    bout = sorcerer("Empowered Spell", "Fire Bolt")
    assert (bout.cast("Fire Bolt", [10, 1, 9, 7], targets=["X"]), bout.effects()) == (16, [])


def test_extended_spell_lasts_twice_as_long_and_steadies_concentration():
    bout = sorcerer("Extended Spell", "Blur", "AX")
    bout.cast("Blur")
    assert {effect.round for effect in bout["A"].effects} == {21}
    bout.suffer([19, 19, 1, 15])
    assert "Blur" in bout.effects()


def test_heightened_spell_hinders_one_save():
    bout = Bout("Sorcerer", 5, spells=["Hold Person"], choices={"metamagic": "Heightened Spell"})
    bout.use("Heightened Spell", target="X")
    bout.cast("Hold Person", [19, 2], targets=["X"])
    assert "paralyzed" in bout.has("X")


def test_seeking_spell_rerolls_a_miss():
    bout = sorcerer("Seeking Spell", "Fire Bolt")
    assert (bout.cast("Fire Bolt", [2, 10, 1, 1], targets=["X"]), bout.pool(POINTS)) == (2, 4)


def test_subtle_spell_cannot_be_countered():
    mage = {"casting": {"ability": "int", "slots": [0, 0, 1]}, "spells": ["Counterspell"]}
    bout = sorcerer("Subtle Spell", "Fire Bolt", X=mage | {"reactions": "always"})
    assert bout.cast("Fire Bolt", [10, 1, 1], targets=["X"]) == 2


def test_transmuted_spell_changes_the_damage_type():
    immune = {"resistances": {"fire": "immune"}}
    bout = sorcerer("Transmuted Spell", "Fire Bolt", choice="cold", X=immune)
    assert bout.cast("Fire Bolt", [10, 1, 1], targets=["X"]) == 2


def test_twinned_spell_adds_a_target():
    bout = sorcerer("Twinned Spell", "Hold Person", "A.XY")
    bout.cast("Hold Person", [2, 2], targets=["X", "Y"])
    assert ("paralyzed" in bout.has("Y"), bout.pool("Level 2 slots")) == (True, 2)


def test_a_short_rest_restores_points_pact_slots_and_a_wizard_s_slots():
    def rested(name, **pools):
        bout = Bout(name, 5, combat=False, pools=pools)
        bout.rest("short_rest")
        return [bout.pool(one) for one in pools]

    assert rested("Sorcerer", **{POINTS: 0}) == [2]
    assert rested("Warlock", **{"Level 3 slots": 0}) == [2]
    assert rested("Wizard", **{"Level 1 slots": 0, "Level 2 slots": 0}) == [1, 1]


def warlock(*invocations, gear=(), level=5, choices=None, **keys):
    chosen = {"invocations": list(invocations), "cantrips": "Eldritch Blast", **(choices or {})}
    return Bout("Warlock", level, *gear, choices=chosen, **keys)


def test_pact_magic_casts_at_the_slot_s_level_and_magical_cunning_restores_it():
    bout = warlock(combat=False, drawing="A.X")
    assert bout.cast("Burning Hands", [1] * 5 + [2], square=[2, 0]) == 5
    bout.use("Magical Cunning")
    assert bout.pool("Level 3 slots") == 2


def test_invocations_that_change_a_cantrip():
    choices = dict.fromkeys(("agonizing", "repelling", "spear"), "Eldritch Blast")
    names = "Agonizing Blast", "Repelling Blast", "Eldritch Spear"
    bout = warlock(*names, choices=choices, drawing="A" + "." * 25 + "X....")
    assert bout.cast("Eldritch Blast", [10, 1, 10, 1], targets=["X", "X"]) == 8
    assert bout["X"].at == (30, 0)


def test_the_pact_blade_uses_charisma_strikes_twice_and_smites():
    names = "Pact of the Blade", "Thirsting Blade", "Eldritch Smite"
    keys = {"choices": {"pact_weapon": "Longsword"}, "abilities": {"cha": 18}}
    bout = warlock(*names, gear=["Longsword"], **keys)
    assert (bout.strike("Longsword", [10, 1, 1, 1, 1, 1]), bout.has("X")) == (9, ["prone"])
    assert bout.strike("Longsword", [10, 10, 1]) == 5


def test_invocations_that_give_a_spell_at_will():
    bout = warlock("Fiendish Vigor", "Armor of Shadows", combat=False)
    bout.cast("False Life")
    bout.cast("Mage Armor", targets=["A"])
    assert (bout["A"].temp_health, bout.effects(), bout["A"].pools) == (12, ["Mage Armor"], {})


def test_eldritch_mind_steadies_concentration():
    bout = warlock("Eldritch Mind", spells=["Hex"])
    bout.cast("Hex", targets=["X"])
    bout.suffer([19, 1, 15])
    assert "Concentrating: Hex" in bout.effects()


@pytest.mark.parametrize("killer", ["A", "B"])
def test_dark_one_s_blessing_follows_a_kill_nearby(killer):
    bout = warlock(gear=["Mace"], level=3, drawing="AXB", order=killer, X={"health": 1})
    weapon, dice = ("Mace", [10, 1]) if killer == "A" else ("club", [15])
    bout.do(killer, "attack", dice, target="X", weapon=weapon)
    assert bout["A"].temp_health == 6


def test_potent_cantrip_deals_half_on_a_miss():
    bout = Bout("Wizard", 3, drawing=AWAY, spells=["Fire Bolt"])
    assert bout.cast("Fire Bolt", [2, 9], targets=["X"]) == 4


def test_sculpt_spells_spares_allies():
    bout = Bout("Wizard", 6, drawing="ABX", spells=["Burning Hands"])
    assert (bout.cast("Burning Hands", [2, 2, 2, 1], square=[2, 0]), bout["B"].health) == (6, 100)


def test_a_smite_s_prompt_says_what_it_spends_and_whom_it_hurts_more():
    bout = Bout("Paladin", 2, "Mace", reactions="ask")
    bout.do("A", "attack", [10], target="X", weapon="Mace")
    assert question_of(bout.game, "Ann", "Xan").text == (
        "Ann has hit. Does Ann spend the Bonus Action and its free use on Divine Smite? "
        "2d8 radiant damage, 1d8 radiant damage if the target is Fiend or Undead."
    )


def test_lay_on_hands_is_not_said_to_heal_nothing():
    offers = {one.label: one.about for one in Bout("Paladin", 2).ask("A").actions}
    assert offers["Lay On Hands"] == "Range 5 ft: heals as much as is spent."
