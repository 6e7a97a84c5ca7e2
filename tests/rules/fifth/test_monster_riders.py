"""What monsters' hits and saving-throw actions do besides damage. The hero's AC is 10."""

import pytest

from rules.engine.speed import speed
from tests.rules.fifth.duels import HIT, duel, lost


def test_a_bat_deals_flat_damage():
    fight = duel("Bat")
    fight.do("X", "attack", [HIT], target="A")
    assert lost(fight) == 1


@pytest.mark.parametrize(("size", "conditions"), [("medium", ["prone"]), ("large", [])])
def test_a_rider_spares_a_creature_that_is_too_large(size, conditions):
    fight = duel("Wolf", size=size)
    fight.do("X", "attack", [HIT, 1], target="A")
    assert fight.has("A") == conditions


@pytest.mark.parametrize(("health", "dice", "damage"), [(14, [1, 1], 2), (7, [3], 3)])
def test_a_bloodied_swarm_rolls_other_dice(health, dice, damage):
    fight = duel("Swarm of Rats", X={"health": health})
    fight.do("X", "attack", [HIT, *dice], target="A")
    assert lost(fight) == damage


def test_a_run_straight_at_the_target_adds_damage_and_knocks_it_prone():
    fight = duel("Boar", "X....A")
    fight.do("X", "move", path=[[1, 0], [2, 0], [3, 0], [4, 0]])
    fight.do("X", "attack", [HIT, 2, 4], target="A")
    assert (lost(fight), fight.has("A")) == (7, ["prone"])


def test_poison_lasts_until_the_attackers_next_turn():
    fight = duel("Quasit")
    fight.do("X", "attack", [HIT, 1], target="A")
    fight.end_turns()
    assert fight.has("A") == ["poisoned"]
    fight.end_turns()
    assert fight.has("A") == []


@pytest.mark.parametrize(
    ("hero", "dice", "held"), [({}, [9], True), ({}, [10], False), ({"tags": ["elf"]}, [], False)]
)
def test_a_ghouls_claw_paralyses_on_a_failed_save_but_not_an_elf(hero, dice, held):
    fight = duel("Ghoul", **hero)
    fight.do("X", "attack", [HIT, 1, *dice], target="A", weapon="Claw")
    assert ("paralyzed" in fight.has("A")) == held


@pytest.mark.parametrize(("save", "asleep"), [(8, False), (7, True)])
def test_failing_by_five_is_worse(save, asleep):
    fight = duel("Homunculus")
    fight.do("X", "attack", [HIT, save], target="A")
    assert "poisoned" in fight.has("A")
    assert ("unconscious" in fight.has("A")) == asleep


@pytest.mark.parametrize(("save", "petrified"), [(1, True), (20, False)])
def test_a_second_failure_petrifies(save, petrified):
    fight = duel("Cockatrice")
    fight.do("X", "attack", [HIT, 1, 1], target="A")
    assert fight.has("A") == ["restrained"]
    fight.end_turns()
    fight.do("A", "end_turn", [save])
    assert ("petrified" in fight.has("A"), "restrained" in fight.has("A")) == (petrified, False)


def test_a_grapple_restrains_until_it_is_escaped_and_fills_the_jaws():
    fight = duel("Crocodile", "X.A ..B", B={"health": 20})
    fight.do("X", "attack", [HIT, 1], target="A")
    assert fight.has("A") == ["grappled", "restrained"]
    fight.end_turns(3)
    assert fight.refused("X", "attack", target="B") == "invalid_target"
    fight.end_turns()
    fight.do("A", "escape", [12])
    assert fight.has("A") == []


def test_life_drain_lowers_the_maximum():
    fight = duel("Specter")
    fight.do("X", "attack", [HIT, 3, 4], target="A")
    assert (fight["A"].health, fight["A"].max_health) == (93, 93)


def test_a_vampires_bite_needs_a_held_victim_and_feeds_it():
    fight = duel("Vampire Spawn", X={"health": 50})
    assert fight.refused("X", "use", feature="Bite", target="A") == "invalid_target"
    fight.give("A", "restrained")
    fight.do("X", "use", [1, 2, 2, 2, 1], feature="Bite", target="A")
    assert (lost(fight), fight["A"].max_health, fight["X"].health) == (10, 94, 56)


def test_a_shadow_saps_strength_until_it_kills():
    fight = duel("Shadow", abilities={"str": 7})
    fight.do("X", "attack", [HIT, 1, 4], target="A")
    fight.end_turns()
    assert fight.do("A", "check", [10], ability="athletics")[0][2] == 6
    fight.end_turns()
    fight.do("X", "attack", [HIT, 1, 3], target="A")
    assert fight.has("A") == ["dead"]


def test_a_push_and_a_pull():
    fight = duel("Satyr", "XA...")
    fight.do("X", "attack", [HIT, 1], target="A", weapon="Hooves")
    assert fight["A"].at == (3, 0)
    fight = duel("Merrow", "X....A ......")
    fight.do("X", "attack", [HIT, 1, 1], target="A", weapon="Harpoon")
    assert fight["A"].at == (2, 0)


def test_burning_hurts_each_turn_until_it_is_put_out():
    fight = duel("Magmin")
    fight.do("X", "attack", [HIT, 1, 1], target="A")
    fight.do("X", "end_turn", [3])
    assert lost(fight) == 4 + 3
    fight.do("A", "use", feature="Put out the flames")
    fight.end_turns(2)
    assert (lost(fight), fight.has("A")) == (7, ["prone"])


def test_an_infernal_wound_bleeds_until_a_neighbour_stanches_it():
    fight = duel("Bearded Devil", "XAB", B={"health": 20})
    fight.do("X", "attack", [HIT, 1, 1], target="A", weapon="Infernal Glaive")
    fight.do("X", "end_turn", [6])
    assert lost(fight) == 4 + 6
    fight.end_turns()
    fight.do("B", "shake_off", [12], target="A")
    assert fight["A"].effects == ()


def test_a_mummys_curse_stops_healing():
    fight = duel(
        "Mummy",
        features=[
            {"name": "Mend", "aim": {"at": "self"}, "outcomes": [{"do": "heal", "dice": "5"}]}
        ],
    )
    fight.do("X", "attack", [HIT, 1, 1, 1, 1], target="A")
    fight.end_turns()
    fight.do("A", "use", feature="Mend")
    assert lost(fight) == 7


def test_a_success_gives_a_days_immunity():
    fight = duel("Mummy")
    fight.do("X", "use", [20], feature="Dreadful Glare", target="A")
    fight.end_turns(2)
    assert fight.refused("X", "use", feature="Dreadful Glare", target="A") == "invalid_target"


def test_one_cursed_by_a_werewolf_becomes_one_at_0_hit_points():
    fight = duel("Werewolf", health=10)
    fight.do("X", "attack", [HIT, 1, 1, 1], target="A", weapon="Bite")
    fight.do("X", "attack", [HIT, 6, 6], target="A", weapon="Scratch")
    assert (fight["A"].side, fight["A"].health, fight["A"].sheet.challenge) == ("foes", 10, "3")


def test_a_form_sets_the_size_and_which_attacks_are_allowed():
    fight = duel("Werewolf", "A.. .X. ... ...")
    fight.do("X", "use", feature="Shape-Shift", choice="Hybrid")
    assert fight["X"].sheet.size == "large"
    fight.end_turns(2)
    fight.do("X", "use", feature="Shape-Shift", choice="Humanoid")
    assert fight["X"].sheet.size == "medium"
    assert fight.refusal("X", "attack", target="A", weapon="Bite")


def test_a_phase_spider_leaves_its_prey_stable_and_paralysed():
    fight = duel("Phase Spider", "X.A ...", health=3, max_health=100)
    fight.do("X", "attack", [HIT, 1, 1, 1], target="A")
    assert {"stable", "poisoned", "paralyzed"} <= fight["A"].conditions


@pytest.mark.parametrize(("health", "dice", "left"), [(20, [1], 0), (21, [1, 1, 1, 1], 18)])
def test_a_death_glare_drops_the_weak_and_only_hurts_the_rest(health, dice, left):
    fight = duel("Sea Hag", health=health, conditions=["frightened"])
    fight.do("X", "use", dice, feature="Death Glare", target="A")
    assert fight["A"].health == left


def test_a_slowing_breath_halves_speed_and_allows_an_action_or_a_bonus_action():
    trick = {"name": "Trick", "cost": "bonus", "aim": {"at": "self"}}
    fight = duel("Copper Dragon Wyrmling", features=[trick])
    fight.do("X", "use", [1], feature="Slowing Breath", target="A")
    fight.end_turns()
    assert speed(fight.game.options, fight["A"], "walk") == 15
    fight.do("A", "use", feature="Trick")
    assert fight.refused("A", "dodge") == "condition"


def test_an_ice_spear_allows_a_move_or_an_action():
    fight = duel("Ice Devil", "X.A. ....")
    fight.do("X", "attack", [HIT, 1, 1, 1, 1, 1], target="A", weapon="Ice Spear")
    fight.end_turns()
    fight.do("A", "dodge")
    assert fight.refused("A", "move", path=[[3, 0]]) == "condition"


def swallowed_by_a_behir(**hero):
    fight = duel(
        "Behir",
        "X..A.. ...B.. ...... ......",
        B={"health": 20, "weapons": [{"name": "pike", "reach": 15}]},
        **hero,
    )
    fight.do("X", "use", [1] * 6, feature="Constrict", target="A")
    fight.do("X", "use", [1, 1], feature="Swallow", target="A")
    return fight


def test_one_that_is_swallowed_is_carried_shut_off_and_digested():
    fight = swallowed_by_a_behir()
    assert (fight["A"].at, fight.has("A")) == ((0, 0), ["blinded", "restrained"])
    fight.do("X", "move", path=[[0, 1]])
    assert fight["A"].at == (0, 1)
    before = lost(fight)
    fight.end_turns(2)
    assert fight.refused("B", "attack", target="A") == "invalid_target"
    fight.do("B", "end_turn", [1] * 6)
    assert lost(fight) == before + 6


@pytest.mark.parametrize(
    ("damage", "save", "freed"),
    [("30", [1], True), ("30", [20], False), ("29", [], False), ("500", [], True)],
)
def test_it_comes_out_prone_if_it_hurts_enough_from_inside_or_kills(damage, save, freed):
    fight = swallowed_by_a_behir(weapons=[{"name": "knife", "bonus": 10, "damage": damage}])
    fight.end_turns()
    fight.do("A", "attack", [HIT, HIT], target="X")
    fight.do("A", "end_turn", save)
    assert fight.has("A") == (["prone"] if freed else ["blinded", "restrained"])


def test_a_stirge_clings_and_feeds_until_it_is_pulled_off():
    fight = duel("Stirge", "XA..")
    fight.do("X", "attack", [HIT, 1], target="A")
    fight.end_turns()
    fight.do("A", "move", path=[[2, 0]])
    assert fight["X"].at == (2, 0)
    fight.do("A", "end_turn", [2, 2])
    assert lost(fight) == 4 + 4
    assert fight.refusal("X", "attack", target="A")
    fight.end_turns()
    fight.do("A", "shake_off", target="A")
    assert (fight["A"].effects, fight["X"].effects) == ((), ())
    assert fight["X"].at != fight["A"].at


def test_a_cloaker_shares_its_wounds_with_whoever_it_wraps():
    fight = duel(
        "Cloaker", "X.A. ...B", B={"weapons": [{"name": "club", "bonus": 10, "damage": "9"}]}
    )
    fight.do("X", "attack", [HIT, HIT, 1, 1, 1], target="A", weapon="Attach")
    before, full = lost(fight), fight["X"].health
    fight.end_turns(2)
    fight.do("B", "attack", [HIT], target="X")
    assert (full - fight["X"].health, lost(fight) - before, fight.has("A")) == (4, 4, ["blinded"])
