"""Walls, rings and ground that spells make hard or impossible to cross."""

import pytest

from rules.sight import known
from rules.systems.fifth.senses import sees_dimly
from tests.rules.fifth.casting import Casting
from tests.rules.fifth.field import BOW, GRIDS, field, walk


def reached(fight, id):
    return {node.at for node in fight.ask(id).reach}


@pytest.mark.parametrize("grid", GRIDS)
def test_a_solid_wall_stops_steps_shots_and_blasts_but_not_a_teleport(grid):
    spells = "Wall of Force", "Fireball", "Misty Step"
    fight = Casting(field("A..B...X"), *spells, grid=grid, X={"weapons": [BOW]}, combat=False)
    fight.cast("Wall of Force", square=[5, 3])
    assert (3, 2) not in reached(fight, "X")
    assert fight.refused("X", "attack", target="A") == "invalid_target"
    assert fight.refused("A", "cast", spell="Fireball", square=[7, 3]) == "blocked"
    fight.always(1, "cast", actor="A", spell="Fireball", square=[4, 3])
    assert (fight.lost("B"), fight.lost("X")) == (8, 0)
    fight.cast("Misty Step", square=[6, 3])
    assert fight["A"].at == (6, 3)


@pytest.mark.parametrize("grid", GRIDS)
def test_a_ring_holds_whoever_is_inside(grid):
    fight = Casting(field("A......X"), "Wall of Force", grid=grid, combat=False)
    fight.cast("Wall of Force", square=[7, 3], choice="ring")
    assert {fight.game.grid.feet((7, 3), at) for at in reached(fight, "X")} == {5}


def test_a_slanting_wall_has_no_gaps_and_moves_aside_whoever_is_in_it():
    fight = Casting("A.... ..... ..X.. ..... ....Y", "Wall of Force", combat=False)
    fight.cast("Wall of Force", square=[2, 2])
    assert fight["X"].at not in fight.zone().cells
    assert (1, 0) not in reached(fight, "Y")


@pytest.mark.parametrize(
    ("choice", "hot", "cool"),
    [
        ("across, hot on the far side", (9, 3), (5, 3)),
        ("across, hot on the near side", (5, 3), (9, 3)),
        ("lengthwise, hot on the left", (7, 1), (7, 5)),
        ("lengthwise, hot on the right", (7, 5), (7, 1)),
        ("ring, hot inside", (7, 3), (11, 3)),
        ("ring, hot outside", (11, 3), (7, 3)),
    ],
)
def test_wall_of_fire_burns_on_the_chosen_side(choice, hot, cool):
    fight = Casting(field("A..............X"), "Wall of Fire")
    fight.cast("Wall of Fire", square=[7, 3], choice=choice)
    (heat,) = (zone.cells for zone in fight.game.zones.values() if not zone.murk)
    assert (hot in heat, cool in heat) == (True, False)


def test_wind_wall_turns_an_arrow_and_blade_barrier_gives_cover():
    for spell, against, lost in (("Wind Wall", 12, 0), ("Blade Barrier", 17, 3)):
        fight = Casting(field("A......X"), spell, X={"weapons": [BOW]})
        fight.cast(spell, square=[4, 3])
        fight.end_turn()
        dice = [15, 3, 20] if lost else [15]
        assert (fight.swing("X", "A", *dice)[0], fight.lost("A")) == (
            ("X", "attack", 20, against),
            lost,
        )


def test_magic_circle_keeps_out_only_the_chosen_type():
    foes = {"X": {"type": "fiend"}, "Y": {"type": "undead"}}
    fight = Casting(field("Y..A....X"), "Magic Circle", combat=False, **foes)
    fight.cast("Magic Circle", square=[4, 3], choice="fiend")
    walk(fight, "X", 4)
    walk(fight, "Y", 2)
    cells = fight.zone().cells
    assert (fight["X"].at in cells, fight["Y"].at in cells) == (False, True)


def test_plant_growth_costs_four_feet_for_one_unless_movement_is_free():
    fight = Casting(field("A.B"), "Plant Growth", "Freedom of Movement", X={"at": [15, 0]})
    fight.cast("Plant Growth", square=[4, 3])
    fight.do("A", "move", path=[[1, 3]])
    assert fight.left[1] == 10
    fight.end_turns(3)
    fight.cast("Freedom of Movement", "A")
    fight.do("A", "move", path=[[0, 3]])
    assert fight.left[1] == 25


def test_freedom_of_movement_shrugs_off_a_slowing_spell_and_slips_a_grapple():
    fight = Casting("AX", "Freedom of Movement", X={"spells": ["Ray of Frost"]})
    fight.cast("Freedom of Movement", "A")
    fight.end_turn()
    fight.cast("Ray of Frost", "A", by="X", dice=[15, 15, 1])
    fight.end_turn()
    fight.give("A", "grappled")
    fight.use("Slip free")
    assert (fight.has("A"), fight.left[1]) == ([], 25)


def test_walking_into_a_gust_costs_double():
    fight = Casting(field("A......X"), "Gust of Wind")
    fight.cast("Gust of Wind", square=[1, 3], dice=[20])
    fight.end_turn()
    walk(fight, "X", 6)
    walk(fight, "X", 7)
    assert fight.left[1] == 15


def test_a_web_hampers_perception():
    fight = Casting(field("A......X"), "Web", combat=False)
    fight.always(20, "cast", actor="A", spell="Web", square=[7, 3])
    assert sees_dimly(fight.game, fight["X"])
    assert not sees_dimly(fight.game, fight["A"])


def test_lightning_is_called_only_under_its_cloud():
    fight = Casting(field("A..............X"), "Call Lightning", combat=False)
    fight.cast("Call Lightning", square=[6, 3], choice="in a storm")
    bolt = {"feature": "Call another bolt", "square": [15, 3]}
    assert fight.refused("A", "use", **bolt) == "out_of_range"
    fight.gm("use", [1] * 5, force=True, actor="A", **bolt)
    assert fight.lost("X") == 4


@pytest.mark.parametrize(("spell", "lost"), [("Fireball", 0), ("Circle of Death", 8)])
def test_a_globe_stops_the_lesser_spells_from_outside(spell, lost):
    fight = Casting(field("A..............X"), "Globe of Invulnerability", X={"spells": [spell]})
    fight.cast("Globe of Invulnerability")
    fight.end_turn()
    fight.always(1, "cast", actor="X", spell=spell, square=[0, 3])
    assert fight.lost("A") == lost


def test_only_its_own_side_knows_of_a_faithful_hound():
    fight = Casting(field("A......X"), "Faithful Hound")
    fight.cast("Faithful Hound", square=[3, 3])
    assert [len(known(fight.game, fight[id].side).zones) for id in "AX"] == [1, 0]


def test_each_layer_of_a_prismatic_wall_has_its_save():
    fight = Casting(field("A......X"), "Prismatic Wall")
    fight.cast("Prismatic Wall", square=[6, 3])
    fight.end_turn(20)
    fight.always(1, "move", actor="X", path=[[6, 3]])
    assert (fight.lost("X"), fight.has("X")) == (60, ["blinded", "restrained"])
