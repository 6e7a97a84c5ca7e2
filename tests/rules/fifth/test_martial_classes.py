"""The judged features of Barbarians, Fighters, Monks, Rangers and Rogues."""

import pytest

from tests.rules.fifth.heroes import Bout

FIST = "Unarmed Strike"


def test_rage_adds_damage_halves_blows_and_favours_strength():
    bout = Bout("Barbarian", 1, "Greataxe")
    bout.use("Rage")
    assert bout.strike("Greataxe", [10, 6]) == 6 + 3 + 2
    assert bout.roll("save", "strength", [2, 12]) == 12 + 5
    assert (bout.suffer([19]), bout.pool("Rage")) == (5, 1)


@pytest.mark.parametrize("deed", ["attack", "extend", None])
def test_rage_fades_after_a_turn_that_does_nothing_to_keep_it(deed):
    bout = Bout("Barbarian", 1, "Greataxe")
    bout.use("Rage")
    bout.end_turns(2)
    if deed == "attack":
        bout.strike("Greataxe", [1])
    elif deed == "extend":
        bout.use("Extend Rage")
    bout.end_turns()
    assert bout.effects() == (["Rage"] if deed else [])


def test_nobody_rages_in_heavy_armour_or_casts_in_a_rage():
    assert Bout("Barbarian", 1, "Chain Mail").cannot_use("Rage")
    bout = Bout("Barbarian", 1, spells=["Fire Bolt"])
    bout.use("Rage")
    assert bout.refused("A", "cast", spell="Fire Bolt", targets=["X"]) == "condition"


def test_a_short_rest_gives_back_one_use():
    bout = Bout("Barbarian", 3, combat=False, pools={"Rage": 0})
    bout.rest("short_rest")
    assert bout.pool("Rage") == 1


def test_reckless_attack_cuts_both_ways_and_brings_frenzy():
    bout = Bout("Barbarian", 5, "Greataxe")
    bout.use("Rage")
    bout.use("Reckless Attack")
    assert bout.strike("Greataxe", [1, 10, 6, 1, 2]) == 6 + 3 + 2 + 3
    assert bout.strike("Greataxe", [1, 10, 6]) == 6 + 3 + 2
    assert bout.suffer([1, 19]) == 5


def test_reckless_attack_comes_before_the_first_attack():
    bout = Bout("Barbarian", 5, "Greataxe")
    bout.strike("Greataxe", [1])
    assert bout.cannot_use("Reckless Attack")


def test_danger_sense_and_primal_knowledge():
    bout = Bout("Barbarian", 3, abilities={"str": 16})
    assert bout.roll("save", "dexterity", [3, 15]) == 15
    bout.use("Rage")
    assert bout.roll("check", "stealth", [3, 15]) == 18


def test_second_wind_heals_and_with_tactical_shift_slips_away():
    bout = Bout("Fighter", 5, drawing="......AX", health=10, X={"reactions": "always"})
    bout.use("Second Wind", [4])
    assert (bout["A"].health, bout.pool("Second Wind"), bout.left[1]) == (19, 2, 45)
    assert bout.do("A", "move", path=[[5, 0], [4, 0]]) == []


def test_action_surge_gives_an_action_that_is_not_for_a_spell():
    bout = Bout("Fighter", 2, "Mace", spells=["Fire Bolt"])
    bout.cast("Fire Bolt", [1, 1], targets=["X"])
    bout.use("Action Surge")
    assert bout.refused("A", "cast", spell="Fire Bolt", targets=["X"]) == "no_actions"
    assert bout.strike("Mace", [10, 2]) == 5
    assert bout.cannot_use("Action Surge") == "no_actions"


@pytest.mark.parametrize(("added", "left"), [(9, 1), (1, 2)])
def test_tactical_mind_is_spent_only_if_it_helps(added, left):
    bout = Bout("Fighter", 2)
    assert bout.roll("check", "athletics", [5, added], dc=15) == 8 + added
    assert bout.pool("Second Wind") == left


def test_a_champion_scores_a_critical_on_19_and_slips_away():
    bout = Bout("Fighter", 3, "Mace")
    assert (bout.strike("Mace", [19, 2, 4]), bout.left[1]) == (9, 45)
    assert bout.roll("check", "athletics", [3, 15]) == 18


def test_fighting_styles():
    def styled(style, *gear, **keys):
        return Bout("Fighter", 1, *gear, choices={"fighting_style": style}, **keys)

    assert styled("Defense", "Chain Mail")["A"].sheet.ac == 17
    archer = styled("Archery", "Longbow", drawing="A..X")
    assert archer.do("A", "attack", [2], target="X", weapon="Longbow")[0][2] == 2 + 7
    assert styled("Great Weapon Fighting", "Greatsword").strike("Greatsword", [10, 1, 5]) == 11
    twin = styled("Two-Weapon Fighting", "Scimitar", "Shortsword")
    twin.strike("Scimitar", [10, 2])
    twin.do("A", "off_hand", [10, 2], target="X", weapon="Shortsword")
    assert twin["X"].health == 90


def test_martial_arts_uses_dexterity_its_die_and_a_bonus_strike():
    bout = Bout("Monk", 1, "Dagger", abilities={"dex": 16})
    assert bout.strike("Dagger", [10, 6]) == 9
    bout.use("Martial Arts")
    assert bout.strike(FIST, [10, 5]) == 8
    assert bout.refused("A", "attack", target="X", weapon=FIST) == "no_actions"


def test_flurry_of_blows_with_the_open_hand():
    bout = Bout("Monk", 3, reactions="ask")
    assert (bout.strike(FIST, [10, 1]), bout.prompt) == (4, None)
    bout.use("Flurry of Blows")
    bout.strike(FIST, [10])
    bout.do("A", "answer", [1, 2], accept=True, choice="pick 1")
    assert (bout.pool("Focus Points"), bout["X"].health) == (2, 92)
    bout.strike(FIST, [10])
    bout.do("A", "answer", [1, 2], accept=True)
    assert bout.has("X") == ["prone"]


def test_patient_defense_and_step_of_the_wind():
    bout = Bout("Monk", 2)
    bout.use("Patient Defense")
    assert bout.suffer([19, 2]) == 0
    bout.end_turns()
    bout.use("Step of the Wind")
    assert (bout.left, bout.pool("Focus Points")) == ((1, 80), 0)


def test_uncanny_metabolism_restores_focus_as_a_fight_begins():
    bout = Bout("Monk", 2, combat=False, health=5, pools={"Focus Points": 0})
    bout.gm("start_combat", [4, 15, 2])
    assert (bout.pool("Focus Points"), bout["A"].health) == (2, 11)


def test_deflect_attacks_lessens_a_blow_and_may_send_it_back():
    assert Bout("Monk", 3).suffer([19, 1]) == 10 - 7
    bout = Bout("Monk", 3)
    assert bout.suffer([19, 4, 2, 3, 1]) == 0
    assert (bout["X"].health, bout.pool("Focus Points")) == (92, 2)


def test_slow_fall():
    bout = Bout("Monk", 4, fly_speed=30, altitude=40)
    bout.gm("gm_condition", [6, 6, 6, 6], target="A", condition="restrained", on=True)
    assert bout["A"].sheet.max_health - bout["A"].health == 4


def test_stunning_strike_stuns_or_slows():
    bout = Bout("Monk", 5)
    bout.strike(FIST, [10, 1, 2])
    assert (bout.has("X"), bout.pool("Focus Points")) == (["incapacitated", "stunned"], 4)
    bout = Bout("Monk", 5)
    bout.strike(FIST, [10, 1, 19])
    assert bout.strike(FIST, [1, 10, 1]) == 4
    bout.end_turns()
    assert bout.left[1] == 15


def test_sneak_attack_needs_an_ally_or_advantage_and_comes_once_a_turn():
    assert Bout("Rogue", 1, "Rapier").strike("Rapier", [10, 1]) == 4
    assert Bout("Rogue", 1, "Mace", drawing="AXB").strike("Mace", [10, 1]) == 4
    bout = Bout("Rogue", 3, "Dagger", "Shortsword", drawing="AXB")
    assert bout.strike("Dagger", [10, 1, 2, 3]) == 9
    bout.do("A", "off_hand", [10, 1], target="X", weapon="Shortsword")
    assert bout["X"].health == 90
    prone = Bout("Rogue", 1, "Rapier", drawing="AXB", conditions=["prone"])
    assert prone.strike("Rapier", [10, 10, 1]) == 4


def test_sneak_attack_asks_a_player_who_wants_to_be_asked():
    bout = Bout("Rogue", 1, "Rapier", drawing="AXB", habits={"Sneak Attack": "ask"})
    bout.strike("Rapier", [10])
    bout.do("A", "answer", [1], accept=False)
    assert bout["X"].health == 96


def test_cunning_action_and_steady_aim():
    bout = Bout("Rogue", 2)
    bout.do("A", "dash", bonus=True)
    assert bout.left == (1, 60)
    bout = Bout("Rogue", 3, "Shortbow", drawing="A..X")
    bout.use("Steady Aim")
    assert (bout.strike("Shortbow", [1, 10, 1, 2, 2]), bout.left[1]) == (8, 0)
    bout.end_turns(2)
    bout.do("A", "move", path=[[1, 0]])
    assert bout.cannot_use("Steady Aim")


@pytest.mark.parametrize(
    ("choice", "save", "conditions", "feet"),
    [("Trip", [2], ["prone"], 30), ("Poison", [2], ["poisoned"], 30), ("Withdraw", [], [], 45)],
)
def test_cunning_strike_trades_a_die_for_an_effect(choice, save, conditions, feet):
    bout = Bout("Rogue", 5, "Rapier", drawing="AXB")
    bout.use("Cunning Strike", choice=choice)
    assert bout.strike("Rapier", [10, 1, 2, 2, *save]) == 8
    assert (bout.has("X"), bout.left[1]) == (conditions, feet)


def test_uncanny_dodge_halves_a_hit():
    assert Bout("Rogue", 5).suffer([19]) == 5


def test_favored_enemy_casts_without_a_slot_first_and_lore_reads_the_quarry():
    bout = Bout("Ranger", 3, X={"resistances": {"fire": "immune"}})
    assert bout.cannot_use("Hunter’s Lore", target="X")
    bout.cast("Hunter's Mark", targets=["X"])
    assert (bout.pool("Hunter’s Mark without a slot"), bout.pool("Level 1 slots")) == (1, 3)
    bout.use("Hunter's Lore", target="X")
    assert "immune to fire" in bout.events[-1].event.verb


def test_colossus_slayer_needs_a_wounded_target():
    bout = Bout("Ranger", 5, "Mace", choices={"prey": "Colossus Slayer"})
    assert [bout.strike("Mace", dice) for dice in ([10, 1], [10, 1, 8])] == [4, 12]


def test_horde_breaker_gives_one_more_attack():
    bout = Bout("Ranger", 3, "Mace", drawing="AX .Y", choices={"prey": "Horde Breaker"})
    bout.strike("Mace", [10, 1])
    assert bout.cannot_use("Horde Breaker", target="X") == "invalid_target"
    bout.use("Horde Breaker", [10, 1], target="Y")
    assert bout["Y"].health == 96


def test_each_off_hand_attack_is_named_for_its_weapon():
    offers = Bout("Rogue", 1, "Dagger", "Shortsword").ask("A").actions
    shown = [one.button.label or one.label for one in offers if one.command["type"] == "off_hand"]
    assert shown == ["Dagger (off hand)", "Shortsword (off hand)"]


def test_a_potion_is_known_by_its_everyday_name():
    bout = Bout("Rogue", 1, "Healing potion", health=1)
    bout.use("Potion of Healing", [1, 1], target="A")
    assert bout["A"].health == 5
