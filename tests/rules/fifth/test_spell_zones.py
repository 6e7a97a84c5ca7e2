"""Spells that leave an area on the board."""

import pytest

import rules
from rules.events import Halted
from rules.sight import sees
from tests.rules.fifth.casting import Casting
from tests.rules.fifth.field import GRIDS, field, walk


@pytest.mark.parametrize("grid", GRIDS)
def test_web_catches_a_mover_on_its_first_cell_until_it_breaks_free(grid):
    fight = Casting(field("A...........X"), "Web", grid=grid)
    fight.cast("Web", square=[7, 3], corner="se")
    edge = max(x for x, y in fight.zone().cells if y == 3)
    fight.end_turn()
    assert walk(fight, "X", edge - 1, 12) == [("X", "save", 12, 13)]
    assert (fight["X"].at, fight.has("X")) == ((edge, 3), ["restrained"])
    assert fight.told(Halted)


def test_a_zone_ends_with_its_casters_concentration_and_a_second_casting_replaces_it():
    fight = Casting(field("AX"), "Fog Cloud", "Web", combat=False)
    fight.cast("Web", square=[7, 3])
    fight.cast("Web", square=[11, 3])
    assert fight.zone().at == (11, 3)
    fight.always(1, "gm_damage", targets=["A"], dice="5")
    assert not fight.game.zones


def test_grease_needs_no_concentration_and_lasts_ten_rounds():
    fight = Casting(field("A.......X"), "Grease")
    fight.cast("Grease", square=[4, 3])
    fight.end_turns(19)
    assert len(fight.zone().cells) == 4
    fight.end_turn()
    assert not fight.game.zones


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("spell", ["Fog Cloud", "Darkness"])
def test_murk_hides_from_darkvision_but_not_from_blindsight(spell, grid):
    senses = {"A": {"darkvision": 120}, "B": {"blindsight": 60}}
    fight = Casting(field("AB......X......Y"), spell, grid=grid, **senses)
    fight.cast(spell, square=[8, 3])
    assert [sees(fight.game, fight["A"], fight[id]) for id in "XY"] == [False, False]
    assert [sees(fight.game, fight["B"], fight[id]) for id in "XY"] == [True, False]


@pytest.mark.parametrize(("spell", "is_seen"), [("Fog Cloud", False), ("Darkness", True)])
def test_truesight_pierces_darkness_but_not_fog(spell, is_seen):
    fight = Casting(field("A.......X"), spell, A={"truesight": 60})
    fight.cast(spell, square=[8, 3])
    assert sees(fight.game, fight["A"], fight["X"]) == is_seen


def test_spike_growth_hurts_for_each_cell_and_costs_double():
    fight = Casting(field("A...........X"), "Spike Growth")
    fight.cast("Spike Growth", square=[8, 3], corner="nw")
    fight.end_turn()
    walk(fight, "X", 9, 1, 1, 2, 2, 3, 3)
    assert (fight.lost("X"), fight.left[1]) == (12, 0)


def test_spirit_guardians_go_with_their_caster_slow_enemies_and_strike_once_a_turn():
    fight = Casting(field("AB...X"), "Spirit Guardians", order="AXB")
    fight.cast("Spirit Guardians")
    fight.do("A", "move", [1, 2, 3, 5], path=[[1, 2], [2, 2], [1, 2], [2, 2]])
    assert (fight.lost("X"), fight.lost("B")) == (6, 0)
    fight.end_turn()
    assert fight.left[1] == 15
    fight.end_turn(4, 4, 4, 20)
    assert fight.lost("X") == 12


def test_moonbeam_is_moved_by_an_action_onto_all_that_it_passes():
    fight = Casting(field("A...X...Y"), "Moonbeam", combat=False)
    fight.cast("Moonbeam", square=[4, 3], level=3, dice=[1, 2, 3, 1])
    fight.use("Move the moonbeam", square=[12, 3], dice=[4, 4, 4, 20])
    assert (fight.lost("X"), fight.lost("Y"), fight.zone().at) == (6, 6, (12, 3))


def test_flaming_sphere_rams_and_scorches_those_who_end_a_turn_beside_it():
    fight = Casting(field("A......X"), "Flaming Sphere")
    fight.cast("Flaming Sphere", square=[3, 3])
    fight.use("Roll the sphere", square=[9, 3], dice=[2, 3, 1])
    assert (fight.lost("X"), fight.zone().at) == (5, (6, 3))
    fight.end_turn()
    fight.end_turn(4, 4, 20)
    assert fight.lost("X") == 9


def test_spiritual_weapon_strikes_and_flies_twenty_feet_to_strike_again():
    fight = Casting(field("A....X...Y.....Z"), "Spiritual Weapon")
    fight.cast("Spiritual Weapon", "X", dice=[10, 4])
    assert (fight.lost("X"), fight.zone().cells) == (7, ((4, 3),))
    fight.end_turns(4)
    assert fight.refused("A", "use", feature="Swing the spiritual weapon", targets=["Z"])
    fight.use("Swing the spiritual weapon", "Y", dice=[10, 5])
    assert (fight.lost("Y"), fight.zone().cells) == (8, ((8, 3),))


def test_stinking_cloud_takes_the_action_of_one_that_starts_its_turn_there():
    fight = Casting(field("A.......X"), "Stinking Cloud")
    fight.cast("Stinking Cloud", square=[8, 3])
    fight.end_turn(3)
    assert fight.has("X") == ["poisoned"]
    assert fight.refused("X", "dash")
    fight.end_turn()
    assert fight.has("X") == []


def test_silence_lasts_on_a_creature_only_while_it_is_inside():
    fight = Casting(field("A..........X"), "Silence", X={"spells": ["Fire Bolt"]})
    fight.cast("Silence", square=[8, 3], corner="nw")
    fight.end_turn()
    assert fight.has("X") == ["deafened"]
    assert fight.refused("X", "cast", spell="Fire Bolt", targets=["A"])
    walk(fight, "X", 13)
    assert (fight.has("X"), fight.effects("X")) == ([], [])


@pytest.mark.parametrize("grid", GRIDS)
def test_a_wall_runs_across_the_line_to_it(grid):
    fight = Casting(field("A......X"), "Wall of Fire", grid=grid)
    fight.cast("Wall of Fire", square=[6, 3])
    wall = next(zone for zone in fight.game.zones.values() if zone.murk)
    assert {y for _, y in wall.cells} == set(range(7))
    assert not sees(fight.game, fight["A"], fight["X"])
    fight.end_turn()
    fight.end_turn(1, 1, 1, 1, 1)
    assert fight.lost("X") == 5


def test_cloudkill_drifts_away_from_its_caster():
    fight = Casting(field("A..............X"), "Cloudkill")
    fight.cast("Cloudkill", square=[6, 3])
    fight.end_turns(2)
    assert fight.zone().at == (8, 3)


def test_the_guardian_of_faith_goes_after_sixty_damage():
    fight = Casting(field("A...XYZ"), "Guardian of Faith")
    fight.cast("Guardian of Faith", square=[5, 2])
    for _ in range(3):
        fight.end_turn(1)
    assert [fight.lost(id) for id in "XYZ"] == [20] * 3
    assert not fight.game.zones


def test_a_delayed_blast_grows_with_each_turn():
    fight = Casting(field("A.......X"), "Delayed Blast Fireball")
    fight.cast("Delayed Blast Fireball", square=[8, 3])
    fight.end_turns(4)
    fight.use("Set off the bead", dice=[1] * 15)
    assert (fight.lost("X"), fight.game.zones) == (14, {})


def test_light_darkness_daylight_and_wind_undo_each_other():
    fight = Casting(
        field("A...B"),
        "Light",
        "Darkness",
        "Daylight",
        "Fog Cloud",
        combat=False,
        dark=True,
        B={"spells": ["Gust of Wind"]},
    )
    fight.cast("Light", "A")
    assert sees(fight.game, fight["A"], fight["B"])
    for spell, square in (("Darkness", [0, 3]), ("Daylight", [0, 3])):
        fight.cast(spell, square=square)
        assert fight.zone().name == spell
    fight.cast("Fog Cloud", square=[12, 3])
    fight.cast("Gust of Wind", by="B", square=[6, 3])
    assert sorted(zone.name for zone in fight.game.zones.values()) == ["Daylight", "Gust of Wind"]


def test_dispel_magic_ends_a_zone_and_the_concentration_on_it():
    fight = Casting(field("A.......X"), "Dispel Magic", X={"spells": ["Darkness"]}, order="XA")
    fight.cast("Darkness", by="X", square=[4, 3])
    fight.end_turn()
    fight.cast("Dispel Magic", square=[4, 3])
    assert (fight.game.zones, fight.effects("X")) == ({}, [])


def test_a_zone_still_works_after_it_is_saved_as_a_scenario():
    fight = Casting(field("A...........X"), "Spike Growth")
    fight.cast("Spike Growth", square=[8, 3], corner="nw")
    saved = rules.to_scenario(fight.game)
    fight.game = rules.new_game(rules.load_scenario(saved))
    fight.end_turn()
    walk(fight, "X", 11, 2, 2)
    assert fight.lost("X") == 4
    next(iter(saved["zones"].values()))["does"]["terms"]["outcomes"][0]["dice"] = "2q4"
    with pytest.raises(rules.ScenarioError, match="dice"):
        rules.load_scenario(saved)


def test_fire_burns_the_part_of_a_web_that_it_touches_for_a_round():
    fight = Casting(field("AB......X"), "Web", B={"spells": ["Fire Bolt"]}, order="AXB")
    fight.cast("Web", square=[8, 3])
    fight.end_turn(1)
    fight.end_turn()
    fight.cast("Fire Bolt", "X", by="B", dice=[15, 15, 1])
    assert fight.has("X") == []
    fight.end_turn()
    fight.end_turn(2, 2)
    fight.end_turn()
    assert (fight.lost("X"), len(fight.zone().cells)) == (5, 15)


def test_grease_outlives_its_caster():
    fight = Casting(field("A.......X"), "Grease", combat=False)
    fight.cast("Grease", square=[4, 3])
    fight.always(1, "gm_damage", targets=["A"], dice="500")
    assert (fight.has("A"), fight.zone().name) == (["dead"], "Grease")
