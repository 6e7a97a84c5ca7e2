"""Walls that can be broken."""

import pytest

from tests.rules.fifth.casting import SWORD, Casting
from tests.rules.fifth.field import field


def panel(fight, at):
    return next(one for one in fight.game.creatures.values() if one.at == at)


def walled(spell, damage):
    fight = Casting(field("A......X"), spell, "Bless", X={"weapons": [SWORD | {"damage": damage}]})
    fight.cast(spell, square=[6, 3])
    fight.end_turn()
    fight.do("X", "move", path=[[7, 2]])
    return fight


def test_a_breach_in_a_wall_of_ice_leaves_frigid_air():
    fight = walled("Wall of Ice", "30")
    assert fight.swing("X", panel(fight, (6, 2)).id, 7) == [("X", "attack", 12, 12)]
    fight.do("X", "move", [*[2] * 5, 1], path=[[6, 3], [5, 3]])
    assert (fight["X"].at, fight.lost("X")) == ((5, 3), 10)


def test_a_wall_of_stone_takes_harm_and_its_panels_go_with_it():
    fight = walled("Wall of Stone", "100")
    assert fight.swing("X", panel(fight, (6, 2)).id, 10) == [("X", "attack", 15, 15)]
    assert panel(fight, (6, 2)).health == 80
    fight.end_turn()
    fight.cast("Bless", "A")
    assert (sorted(fight.game.creatures), fight.game.zones) == (["A", "X"], {})


def test_a_panel_is_not_pushed_out_of_its_wall():
    fight = Casting(field("A......X"), "Wall of Stone", X={"spells": ["Thunderwave"]})
    fight.cast("Wall of Stone", square=[6, 3])
    fight.end_turn()
    struck = panel(fight, (6, 2)).id
    fight.always(2, "cast", actor="X", spell="Thunderwave", square=[6, 3])
    assert (fight[struck].at, fight[struck].health) == ((6, 2), 176)


@pytest.mark.parametrize(("die", "is_free"), [(12, False), (13, True)])
def test_a_save_leaps_clear_of_a_ring_of_stone(die, is_free):
    fight = Casting(field("A......X"), "Wall of Stone")
    fight.cast("Wall of Stone", square=[7, 3], choice="ring", dice=[die])
    assert (fight["X"].at != (7, 3), fight["X"].has_reaction) == (is_free, not is_free)


def test_a_prismatic_wall_blinds_an_enemy_who_comes_near():
    fight = Casting(field("A..........X"), "Prismatic Wall")
    fight.cast("Prismatic Wall", square=[6, 3])
    fight.end_turn()
    fight.do("X", "move", [12], path=[[10, 3]])
    assert fight.has("X") == ["blinded"]
