"""The judged traits of species, and feats."""

import pytest

from tests.rules.fifth.heroes import Bout


def born(species, lineage=None, level=1, **keys):
    choices = {"lineage": lineage} if lineage else {}
    return Bout("Fighter", level, "Mace", species=species, choices=choices, **keys)


def test_a_dragonborn_breathes_in_place_of_an_attack_and_later_flies():
    bout = born("Dragonborn", "Silver", level=5)
    bout.use("Breath Weapon", [4, 4, 2], square=[1, 0])
    bout.use("Breath Weapon: Line", [4, 4, 19], square=[1, 0])
    assert (bout["X"].health, bout.pool("Breath Weapon"), bout.left[0]) == (88, 1, 0)
    assert bout["A"].sheet.resistances == {"cold": "resistant"}
    bout.use("Draconic Flight")
    bout.do("A", "altitude", to=10)
    assert bout["A"].altitude == 10


@pytest.mark.parametrize(
    ("species", "condition"),
    [("Dwarf", "poisoned"), ("Elf", "charmed"), ("Halfling", "frightened"), ("Gnome", "stunned")],
)
def test_advantage_on_a_save(species, condition):
    outcome = {"do": "effect", "conditions": [condition]}
    curse = {"name": "Curse", "save": {"ability": "wis", "dc": 15}, "outcomes": [outcome]}
    bout = born(species, order="X", X={"features": [curse]})
    bout.do("X", "use", [2, 15], feature="Curse", target="A")
    assert bout.has("A") == []


def test_a_halfling_rerolls_a_1():
    assert born("Halfling").strike("Mace", [1, 10, 1]) == 4


def test_a_human_rerolls_a_failed_save_once_a_day():
    bout = born("Human")
    assert bout.roll("check", "history", [2, 15], dc=15) == 18
    assert bout.pool("Heroic Inspiration") == 0


def test_an_orc_rushes_and_endures_once():
    bout = born("Orc", health=1)
    bout.use("Adrenaline Rush")
    assert (bout.left, bout["A"].temp_health) == ((1, 60), 2)
    bout.suffer([19])
    assert bout["A"].health == 1
    bout.end_turns()
    bout.suffer([19])
    assert bout["A"].health == 0


def test_the_gifts_of_giants():
    assert born("Goliath", "Fire's Burn").strike("Mace", [10, 1, 7]) == 11
    assert born("Goliath", "Stone's Endurance").suffer([19, 4]) == 3
    frost = born("Goliath", "Frost's Chill")
    assert frost.strike("Mace", [10, 1, 2]) == 6
    frost.end_turns()
    assert frost.left[1] == 20
    hill = born("Goliath", "Hill's Tumble")
    hill.strike("Mace", [10, 1])
    assert hill.has("X") == ["prone"]
    storm = born("Goliath", "Storm's Thunder")
    storm.suffer([19, 5])
    assert storm["X"].health == 95
    cloud = born("Goliath", "Cloud's Jaunt", drawing="AX..")
    cloud.use("Cloud's Jaunt", square=[3, 0])
    assert cloud["A"].at == (3, 0)


def test_large_form():
    bout = born("Goliath", level=5, drawing="A..X ....")
    bout.use("Large Form")
    assert (bout["A"].sheet.size, bout.left[1]) == ("large", 45)


def test_a_lineage_s_spell_is_cast_once_a_day_with_its_own_ability():
    bout = born("Tiefling", "Infernal", level=3, abilities={"cha": 18})
    bout.suffer([19, 5, 5, 13])
    assert (bout["X"].health, bout.pool("Hellish Rebuke")) == (90, 0)


def test_savage_attacker_takes_the_better_roll_once_a_turn():
    bout = Bout("Fighter", 5, "Mace", background="Soldier")
    assert [bout.strike("Mace", dice) for dice in ([10, 1, 5], [10, 1])] == [8, 4]
