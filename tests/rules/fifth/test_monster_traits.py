"""Monsters' traits, reactions, spells and legendary actions. The hero's AC is 10."""

import pytest

from rules.engine.pools import left_in
from rules.systems.fifth.model.sheet import LEGENDARY
from rules.systems.fifth.monsters import monster_listings, monster_sheet
from tests.rules.fifth.duels import HIT, duel, lost
from tests.rules.fights import row


def armed(damage, type="slashing", bonus=20):
    return {
        "weapons": [{"name": "blade", "bonus": bonus, "damage": damage, "type": type}],
        "order": "A",
    }


def hexer(magical):
    outcomes = [{"do": "effect", "conditions": ["deafened"]}]
    hex = {
        "name": "Hex",
        "magical": magical,
        "save": {"ability": "wis", "dc": 19},
        "outcomes": outcomes,
    }
    return {"features": [hex | {"aim": {"range": 30}}], "order": "A"}


def test_a_monster_is_found_however_its_name_is_typed():
    assert monster_sheet("will-o'-wisp").name == "Will-o’-Wisp"
    assert monster_sheet("Umbrella") is None
    assert len(monster_listings()) == 330


@pytest.mark.parametrize(("magical", "dice"), [(True, [1, 20]), (False, [20])])
def test_magic_resistance_is_advantage_against_magic_alone(magical, dice):
    fight = duel("Imp", **hexer(magical))
    fight.do("A", "use", dice, feature="Hex", target="X")
    assert fight.has("X") == []


def test_legendary_resistance_turns_a_failure_and_is_spent():
    fight = duel("Aboleth", "X.A ...", **hexer(True))
    fight.do("A", "use", [1], feature="Hex", target="X")
    assert (fight.has("X"), left_in(fight["X"], "Legendary Resistance")) == ([], 2)


def test_a_legendary_action_is_taken_in_anothers_turn_and_comes_back():
    fight = duel("Aboleth", "X.A ...", order="A")
    fight.do("X", "use", feature="Lash")
    fight.do("X", "attack", [HIT, 1, 1], target="A", weapon="Tentacle")
    assert (lost(fight), left_in(fight["X"], LEGENDARY)) == (7, 2)
    fight.end_turns()
    assert left_in(fight["X"], LEGENDARY) == 3


def test_a_multiattack_may_swap_one_attack():
    fight = duel("Young Silver Dragon", "X.A ...")
    fight.do("X", "attack", [1], target="A")
    fight.do("X", "use", [20], feature="Paralyzing Breath", target="A")
    fight.do("X", "attack", [1], target="A")
    assert fight.refused("X", "attack", target="A") == "no_actions"


def test_a_listed_spell_is_cast_at_its_level_with_the_blocks_dc_and_uses():
    fight = duel("Mage", "X.......A")
    checks = fight.do("X", "cast", [1] * 9 + [1], spell="Fireball", target="A")
    assert (checks, lost(fight), left_in(fight["X"], "Fireball")) == ([("A", "save", 1, 14)], 9, 1)


def test_spells_cast_as_a_bonus_action_share_their_uses():
    fight = duel("Priest Acolyte", X={"health": 1})
    fight.do("X", "cast", [1, 1], spell="Healing Word", target="X")
    fight.end_turns(2)
    assert (fight["X"].health, fight.refused("X", "cast", spell="Bless", target="X")) == (
        5,
        "no_actions",
    )


def test_a_sphinx_roars_in_order():
    fight = duel("Sphinx of Valor", "X.A ...")
    assert fight.refusal("X", "use", feature="Second Roar")
    fight.do("X", "use", [1], feature="First Roar")
    assert (fight.has("A"), left_in(fight["X"], "Roar")) == (["frightened"], 2)


@pytest.mark.parametrize(("roll", "damage"), [(19, 0), (20, 3)])
def test_parry_turns_a_hit_that_was_near_a_miss(roll, damage):
    fight = duel("Knight", **armed("3", bonus=roll - 10))
    fight.do("A", "attack", [10], target="X")
    assert lost(fight, "X") == damage


def test_a_riposte_follows_a_parry_that_works():
    fight = duel("Pirate Captain", **armed("3", bonus=7))
    fight.do("A", "attack", [10, HIT, 1, 1], target="X")
    assert (lost(fight, "X"), lost(fight)) == (0, 6)


@pytest.mark.parametrize(
    ("type", "dice", "left"), [("slashing", [18], 1), ("slashing", [16], 0), ("radiant", [], 0)]
)
def test_undead_fortitude(type, dice, left):
    fight = duel("Zombie", **armed("15", type))
    fight.do("A", "attack", [10, *dice], target="X")
    assert fight["X"].health == left


@pytest.mark.parametrize(
    ("damage", "type", "health"), [("20", "cold", 89), ("20", "fire", 74), ("500", "cold", 15)]
)
def test_a_troll_regenerates_even_from_0_unless_it_was_burnt(damage, type, health):
    fight = duel("Troll", "X.A ...", **armed(damage, type))
    fight.do("A", "attack", [10], target="X")
    fight.end_turns()
    assert (fight.turn, fight["X"].health) == ("X", health)


def test_a_burnt_troll_at_0_dies_as_its_turn_comes():
    fight = duel("Troll", "X.A ...", **armed("500", "fire"))
    fight.do("A", "attack", [10], target="X")
    assert "dead" not in fight.has("X")
    fight.end_turns()
    assert fight.has("X") == ["dead"]


def test_a_magmin_bursts_as_it_dies():
    fight = duel("Magmin", **armed("50"))
    fight.do("A", "attack", [10, 3, 4, 1], target="X")
    assert lost(fight) == 7


def test_a_fire_aura_burns_as_its_turn_ends():
    fight = duel("Azer Sentinel")
    fight.do("X", "end_turn", [6])
    assert lost(fight) == 6


def test_a_stench_poisons_whoever_starts_a_turn_in_it():
    fight = duel("Ghast")
    fight.do("X", "end_turn", [1])
    assert fight.has("A") == ["poisoned"]


def test_a_golem_is_healed_by_what_it_absorbs():
    fight = duel("Flesh Golem", X={"health": 50}, **armed("9", "lightning"))
    fight.do("A", "attack", [10], target="X")
    assert fight["X"].health == 59


def test_a_pudding_burns_whoever_hits_it():
    fight = duel("Black Pudding", "X.A ...", **armed("1", "cold"))
    fight.do("A", "attack", [10, 5], target="X")
    assert lost(fight) == 5


@pytest.mark.parametrize(
    ("sunlight", "dark", "dice"),
    [(True, False, [HIT, 1]), (True, True, [1, 1]), (False, False, [1])],
)
def test_sunlight_gives_disadvantage_where_the_gm_has_it_shine(sunlight, dark, dice):
    fight = duel("Kobold Warrior", options={"sunlight": sunlight}, dark=dark)
    fight.do("X", "attack", dice, target="A")
    assert lost(fight) == 0


def test_flyby_provokes_nothing():
    fight = duel("Owl", "AX...", weapons=[{"name": "blade"}])
    fight.do("X", "move", path=row(2, 4), mode="fly")
    assert (fight["X"].at, fight.prompt) == ((4, 0), None)


def test_a_swarm_stops_in_anothers_space_and_cannot_be_healed():
    mend = {
        "name": "Mend",
        "outcomes": [{"do": "heal", "dice": "5"}, {"do": "heal", "dice": "5", "temporary": True}],
    }
    fight = duel("Swarm of Rats", X={"health": 2}, features=[mend])
    fight.do("X", "move", path=[[1, 0]])
    fight.end_turns()
    fight.do("A", "use", feature="Mend", target="X")
    assert (fight["X"].at, fight["X"].health, fight["X"].temp_health) == ((1, 0), 2, 0)


@pytest.mark.parametrize(
    ("monster", "end", "passes"),
    [("Black Pudding", 3, True), ("Black Pudding", 2, False), ("Ogre", 3, False)],
)
def test_an_amorphous_body_flows_through_a_gap_but_cannot_stop_in_it(monster, end, passes):
    fight = duel(monster, "X......A ..#.....")
    if passes:
        fight.do("X", "move", path=row(1, end))
        assert fight["X"].at == (end, 0)
    else:
        assert fight.refused("X", "move", path=row(1, end)) in ("blocked", "occupied")


def test_a_creature_that_sheds_light_carries_it():
    assert monster_sheet("Fire Elemental").torch == 60


def test_a_captains_aura_gives_its_allies_advantage():
    fight = duel("Hobgoblin Captain", "XYA", Y={"monster": "Bandit"}, order="Y")
    fight.do("Y", "attack", [1, HIT, 1], target="A", weapon="Scimitar")
    assert lost(fight) == 2


def test_an_invisible_stalker_arrives_invisible():
    assert duel("Invisible Stalker", "X.A ...").has("X") == ["invisible"]


def test_a_spider_is_neither_caught_nor_slowed_by_a_web():
    caster = {"casting": {"ability": "int", "slots": [0, 1]}, "spells": ["Web"], "order": "A"}
    fight = duel("Spider", "X.......A", **caster)
    fight.do("A", "cast", spell="Web", square=[2, 1])
    fight.end_turns()
    fight.do("X", "move", path=row(1, 4))
    assert (fight.has("X"), fight.left) == ([], (1, 0))


def test_a_spider_climbs_at_no_extra_cost():
    spider, wolf = (duel(name) for name in ("Spider", "Wolf"))
    costs = [
        each["X"].sheet.system.climb_cost(each.game.options, each["X"]) for each in (spider, wolf)
    ]
    assert costs == [1, 2]
