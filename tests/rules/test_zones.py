"""Zones, as the engine has them in any system: sight, light, ground, and how they end."""

import pytest

import rules
from rules.grid.squares import listed
from rules.sight import sees
from rules.sight.seeing import sees_square, squares_seen
from tests.rules.fights import Fight, row, wall

GRIDS = ("squares", "hex-rows", "hex-columns")
BLOCK = [[x, y] for x in (3, 4) for y in range(3)]


def zoned(drawing, zone, **given):
    zones = {"z": {"name": "Cloud", "cells": BLOCK, "at": [3, 1]} | zone}
    system = "free" if "grid" in given else "sightline"
    return Fight(drawing, zones=zones, system=system, **given)


def known(fight, side="party"):
    return sorted(rules.known(fight.game, side).creatures)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("murk", ["fog", "darkness"])
def test_murk_hides_those_in_it_and_behind_it_even_from_darkvision(grid, murk):
    drawing = "..Z..... A..X...Y ........"
    fight = zoned(drawing, {"murk": murk}, grid=grid, live=True, A={"darkvision": 120, "torch": 60})
    assert known(fight) == ["A", "Z"]
    assert not sees(fight.game, fight["X"], fight["A"])
    fight.gm("remove_zone", zone="z")
    assert known(fight) == ["A", "X", "Y", "Z"]


@pytest.mark.parametrize("grid", GRIDS)
def test_one_square_and_all_squares_are_seen_alike(grid):
    fight = zoned("A....... ...X.... ........ ....B... .......Y", {"murk": "fog"}, grid=grid)
    game, everywhere = fight.game, [(x, y) for y in range(5) for x in range(8)]
    for one in game.creatures.values():
        one_by_one = [at for at in everywhere if sees_square(game, one, at)]
        assert listed((8, 5), squares_seen(game, one)) == one_by_one


def test_ground_behind_murk_is_not_explored_and_only_its_near_edge_is_known():
    fight = zoned("........ A......~ ........", {"murk": "fog"}, live=True)
    picture = rules.known(fight.game, "party")
    assert picture.board.terrain[1] == "........"
    assert picture.zones["z"].cells == ((3, 0), (3, 1), (3, 2))
    fight.gm("remove_zone", zone="z")
    assert rules.known(fight.game, "party").board.terrain[1] == ".......~"


def test_murk_hides_who_is_in_it_where_there_is_no_fog_of_war():
    fight = zoned("........ A..X.... ........", {"murk": "fog"}, live=True)
    fight.gm("set_fog", mode="none")
    assert known(fight) == ["A"]


def test_a_zone_is_known_only_while_it_is_seen_and_never_with_its_maker():
    zone = {"source": "X", "side": "foes", "does": {}, "struck": ["X"]}
    door = wall(2, 0, 2, 3, "door", id="door")
    fight = zoned("........ .A.....X ........", zone, walls=[door], live=True, combat=False)
    assert not rules.known(fight.game, "party").zones
    fight.do("A", "door", door="door")
    told = rules.known(fight.game, "party").zones["z"]
    assert (told.name, told.source, told.struck) == ("Cloud", None, ())


def test_a_zone_sheds_light():
    fight = zoned("........ A...X..Y ........", {"light": 10}, dark=True, live=True)
    assert known(fight) == ["A", "X"]


@pytest.mark.parametrize(
    ("whom", "side", "left"),
    [("everyone", "party", 0), ("enemies", "party", 10), ("enemies", "foes", 0)],
)
def test_difficult_ground(whom, side, left):
    fight = zoned("A....... ........ .......X", {"difficult": whom, "side": side})
    fight.do("A", "move", path=row(1, 4))
    assert fight.left[1] == left


@pytest.mark.parametrize("grid", GRIDS)
def test_a_zone_goes_with_its_bearer_and_ends_with_the_effect_that_upholds_it(grid):
    zone = {"follows": "A", "feet": 5, "source": "A", "upheld_by": "Aura"}
    fight = zoned(
        "........ A....... ........",
        zone,
        grid=grid,
        A={"effects": [{"name": "Aura", "rounds": 3}]},
    )
    fight.do("A", "move", path=row(1, 2, 1))
    assert set(fight.game.zones["z"].cells) == {(2, 1), *fight.game.grid.neighbours((2, 1))}
    fight.gm("gm_end_effect", targets=["A"], name="Aura")
    assert not fight.game.zones


def test_a_zone_survives_a_scenario_and_a_change_of_grid():
    fight = zoned(
        "........ A....... ........", {"murk": "fog", "difficult": "everyone"}, grid="squares"
    )
    again = rules.new_game(rules.load_scenario(rules.to_scenario(fight.game)))
    assert again.zones == fight.game.zones
    fight.gm("set_grid", grid="hex-rows")
    assert len(fight.game.zones["z"].cells) >= 5


def test_a_zone_off_the_map_or_already_gone_is_refused():
    with pytest.raises(rules.ScenarioError, match="on the map"):
        zoned("A.", {})
    assert Fight("A.").refused(None, "remove_zone", zone="z") == "stale"


def test_a_zone_that_goes_with_a_hidden_creature_shows_nothing():
    zone = {"follows": "X", "light": 30}
    given = {"dark": True, "live": True, "X": {"hidden": True}, "A": {"darkvision": 15}}
    fight = zoned("........ A..X..Y. ........", zone, **given)
    assert (known(fight), rules.known(fight.game, "party").zones) == (["A"], {})
