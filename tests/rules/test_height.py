"""Ledges, pits, flight, jumping and falling."""

import pytest

import rules
from rules.sight import known
from tests.rules.fights import BOW, Fight, row, wall

BAT = {"fly_speed": 30, "health": 30}
TOUGH = {"health": 30, "yields": "always"}


def high(drawing, *heights, **given):
    return Fight(drawing, options={"height": True}, heights=list(heights), **given)


def test_without_the_option_the_map_is_flat():
    fight = Fight("AX_", heights=[[1, 0, 20]], X=TOUGH)
    fight.do("A", "push", target="X")
    assert (fight["X"].at, fight["X"].health) == ((1, 0), 30)
    assert fight.refused("A", "jump", square=[2, 0]) == "bad_command"


def test_height_1_range_reach_and_areas_count_height():
    blast = {"name": "blast", "area": {"shape": "burst", "feet": 10}, "damage": "1"}
    archer = {"weapons": [{"name": "axe"}, BOW], "powers": [blast]}
    fight = high("AXY", [1, 0, 5], A=archer, Y=BAT | {"altitude": 40})
    assert fight.preview("A", "attack", target="X").refusal is None
    assert fight.refusal("A", "attack", target="Y").message.startswith("Y is 40 ft away")
    shot = fight.preview("A", "attack", target="Y", weapon="bow").attack
    assert [edge.source for edge in shot.edges] == ["long range"]
    assert fight.preview("A", "power", power="blast", square=[1, 0]).area.creatures == ("A", "X")


def test_height_2_climbing_costs_and_a_short_drop_does_not():
    fight = high("A...X", [1, 0, 10], [2, 0, 5])
    assert {place.at: place.feet for place in fight.ask("A").reach} == {
        (1, 0): 25,
        (2, 0): 30,
        (3, 0): 35,
    }
    assert (
        fight.refusal("A", "charge", waypoints=[[3, 0]], target="X", actions=2).rule == "HEIGHT-2"
    )
    fight.do("A", "move", path=row(1, 2))
    assert (fight["A"].elevation, fight.left) == (5, (1, 0))


def test_height_3_a_flier_keeps_its_height_and_passes_over_enemies():
    fight = high("AX_..", [3, 0, 15], A=BAT)
    fight.do("A", "altitude", to=10)
    assert fight.ask("A").modes == ("fly",)
    fight.do("A", "move", path=row(1, 2))
    assert (fight["A"].altitude, fight["A"].elevation) == (40, 10)
    fight.do("A", "move", path=row(3, 4), mode="fly")
    assert (fight["A"].altitude, fight.left) == (10, (0, 20))


def test_a_low_wall_is_seen_and_flown_over_from_above():
    fight = high("A.~X", A=BAT, walls=[wall(2, 0, 2, 1, "low")], live=True)
    assert sorted(known(fight.game, "party").creatures) == ["A"]
    assert known(fight.game, "party").board.terrain == ("....",)
    assert fight.refused("A", "move", path=row(1, 2), mode="fly") == "blocked"
    fight.do("A", "altitude", to=10)
    assert sorted(known(fight.game, "party").creatures) == ["A", "X"]
    assert sorted(known(fight.game, "foes").creatures) == ["A", "X"]
    assert known(fight.game, "party").board.terrain == ("..~.",)
    assert known(fight.game, "foes").board.terrain == ("..~.",)
    fight.do("A", "move", path=row(1, 2), mode="fly")
    assert fight["A"].at == (2, 0)


def test_height_4_a_jump_clears_a_gap_or_ends_in_a_fall():
    fight = high("A__..", [4, 0, 10], A=TOUGH)
    assert fight.refused("A", "jump", square=[4, 0]) == "too_far"
    (fall,) = fight.preview("A", "jump", square=[1, 0]).falls
    assert (fall.feet, fall.dice) == (30, "3d6")
    fight.do("A", "jump", square=[3, 0])
    assert (fight["A"].at, fight["A"].health, fight.left) == ((3, 0), 30, (1, 15))
    assert fight.refused("A", "jump", square=[4, 0]) == "blocked"


def test_height_5_a_push_over_the_edge_is_foreseen_and_hurts():
    fight = high("AX_", X=TOUGH)
    (fall,) = fight.preview("A", "push", target="X").falls
    assert (fall.creature, fall.at, fall.feet, fall.dice) == ("X", (2, 0), 30, "3d6")
    fight.do("A", "push", [1, 2, 3], target="X")
    assert (fight["X"].elevation, fight["X"].health, fight.has("X")) == (-30, 24, ["prone"])


def test_height_5_a_long_push_carries_nobody_across_a_narrow_chasm():
    fight = Fight("AX_..", options={"height": True, "push_feet": 15}, X=TOUGH)
    assert [fall.at for fall in fight.preview("A", "push", target="X").falls] == [(2, 0)]
    fight.do("A", "push", [1, 2, 3], target="X")
    assert (fight["X"].at, fight["X"].elevation, fight["X"].health) == ((2, 0), -30, 24)


def test_a_preview_does_not_tell_that_an_enemy_can_fly():
    walker, flier = high("AX_", X=TOUGH), high("AX_", X=TOUGH | BAT)
    assert flier.preview("A", "push", target="X") == walker.preview("A", "push", target="X")
    flier.do("A", "push", target="X")
    assert (flier["X"].altitude, flier["X"].health) == (30, 30)


def test_a_stunned_flier_falls():
    fight = high("A.X", X=BAT | {"altitude": 20})
    fight.gm("gm_condition", [6, 6], target="X", condition="stunned", on=True)
    assert (fight["X"].altitude, fight["X"].health) == (0, 18)


def test_heights_are_known_only_as_last_seen():
    door = wall(2, 0, 2, 1, "door", id="door", state="open")
    fight = high("A....", [3, 0, 10], walls=[door, wall(4, 0, 4, 1)], live=True, combat=False)
    fight.gm("gm_door", door="door", state="closed")
    fight.gm("paint_height", squares=[[0, 0], [3, 0], [4, 0]], feet=-5)
    assert known(fight.game, "party").board.heights == {"0,0": -5, "3,0": 10}
    assert fight["A"].elevation == -5


def test_a_scenario_keeps_heights_and_refuses_odd_ones():
    game = high("AX", [1, 0, 15], A=BAT | {"altitude": 10}).game
    again = rules.new_game(rules.load_scenario(rules.to_scenario(game)))
    assert [one.elevation for one in again.creatures.values()] == [10, 15]
    with pytest.raises(rules.ScenarioError, match="heights"):
        high("AX", [1, 0, 7])
