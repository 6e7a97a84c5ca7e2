from itertools import product
from random import Random

import pytest

from rules.combat.areas import burst
from rules.events import Burst, Scattered
from rules.grid import blocks_movement, in_smoke, make_board, terrain_at
from rules.grid.geometry import centre
from tests.rules import random_games
from tests.rules.fights import ACID, Fight, wall

FIELD = "....... " * 3 + "...A... " + "....... " * 3
DEXTERITY = {"ability": "dexterity", "dc": 12}


def covered(fight):
    return set(fight.told(Burst)[0].event.squares)


def drawn(fight):
    board, area = fight.game.board, covered(fight)
    rows = (
        ("*" if (x, y) in area else "." for x in range(board.width)) for y in range(board.height)
    )
    return " ".join("".join(row) for row in rows)


def caster(drawing, power, **given):
    return Fight(drawing, A={"powers": [{"name": "it", **power}]}, **given)


def test_splash_1_the_square_must_be_seen_and_within_the_weapon_s_own_range():
    fight = Fight("A...#.", A={"weapons": [ACID | {"range": [5, 10]}]})
    assert fight.refused("A", "throw", square=[5, 0]) == "not_seen"
    assert fight.refused("A", "throw", square=[-1, 10**30]) == "not_seen"
    assert fight.refused("A", "throw", square=[3, 0]) == "out_of_range"
    assert fight.do("A", "throw", [20, 15], square=[2, 0])[0][2] == 15


def test_splash_2_only_the_total_counts_and_the_weapon_adds_nothing():
    fight = Fight("A..X", A={"weapons": [ACID | {"bonus": 9}], "modifiers": {"sling": 14}})
    assert fight.do("A", "throw", [1], square=[3, 0]) == [("A", "throw", 15, 15)]
    assert fight["X"].health == 7


@pytest.mark.parametrize(
    ("total", "yellow", "orange"), [(14, 14, 19), (10, 14, 19), (9, 8, 16), (5, 8, 16), (4, 3, 10)]
)
def test_splash_3_the_edges_of_each_band(total, yellow, orange):
    for roll, zone in (
        (yellow, "yellow"),
        (yellow + 1, "orange"),
        (orange, "orange"),
        (orange + 1, "red"),
    ):
        fight = Fight("A..", A={"weapons": [ACID]})
        fight.do("A", "throw", [total, roll, 1], square=[2, 0])
        assert fight.told(Scattered)[0].event.zone == zone


@pytest.mark.parametrize(
    ("rolls", "landing"),
    [
        ((1, 13), (3, 2)),
        ((14, 25), (4, 2)),
        ((26, 38), (4, 3)),
        ((39, 50), (4, 4)),
        ((51, 63), (3, 4)),
        ((64, 75), (2, 4)),
        ((76, 88), (2, 3)),
        ((89, 100), (2, 2)),
    ],
)
def test_splash_4_the_edges_of_each_direction(rolls, landing):
    for roll in rolls:
        fight = Fight(FIELD, A={"weapons": [ACID]})
        fight.do("A", "throw", [14, 1, roll], square=[3, 3], corner="se")
        assert min(covered(fight)) == landing


def test_splash_4_it_flies_over_a_chasm_and_a_creature_and_stops_at_the_edge():
    fight = Fight("A._X", A={"weapons": [ACID]})
    fight.do("A", "throw", [2, 20, 30], square=[1, 0], corner="ne")
    assert covered(fight) == {(3, 0)}


def test_splash_5_damage_is_rolled_once_and_only_if_anyone_is_hit():
    flask = ACID | {"damage": "1d6", "count": 2, "save": DEXTERITY | {"half": True}}
    fight = Fight("A..XY", "AYX", A={"weapons": [flask]}, options={"actions_per_turn": 3})
    fight.do("A", "throw", [15], square=[2, 0])
    checks = fight.do("A", "throw", [15, 5, 12, 11], square=[3, 0], corner="ne")
    assert checks[1:] == [("Y", "save", 12, 12), ("X", "save", 11, 12)]
    assert (fight["X"].health, fight["Y"].health) == (5, 8)
    assert fight.refused("A", "throw", square=[2, 0]) == "no_actions"


def test_power_1_cost_range_and_uses():
    fight = caster("A.X.Y", {"actions": 2, "range": 10, "uses": 1, "damage": 1})
    assert fight.refused("A", "power", power="it", target="Y") == "out_of_range"
    assert fight.refused("A", "power", power="it", square=[1, 0]) == "bad_command"
    assert fight.refused("A", "power", power="other", target="X") == "bad_command"
    fight.do("A", "power", power="it", target="X")
    assert fight.left == (0, 0)
    fight.end_turns(3)
    assert fight.refused("A", "power", power="it", target="X") == "no_actions"


@pytest.mark.parametrize(
    ("shape", "square", "picture"),
    [
        ("burst", [3, 3], "....... ..**... .****.. .****.. ..**... ....... ......."),
        ("cone", [6, 3], "....... .....*. ....**. ....**. ....**. .....*. ......."),
        ("cone", [4, 4], "....... ....... ....... ....**. ...***. ...***. ......."),
        ("line", [2, 2], "....... .*..... ..*.... ....... ....... ....... ......."),
    ],
)
def test_power_1_areas_of_10_ft(shape, square, picture):
    fight = caster(FIELD, {"area": {"shape": shape, "feet": 10}})
    preview = fight.preview("A", "power", power="it", square=square)
    fight.do("A", "power", power="it", square=square)
    assert drawn(fight) == picture
    assert set(preview.area.squares) == covered(fight)


def test_power_1_a_line_can_point_at_a_creature_and_stops_at_a_wall():
    fight = caster(
        "A.X.Y",
        {"area": {"shape": "line", "feet": 30}, "damage": 2},
        walls=[wall(4, 0, 4, 1, "window")],
    )
    assert fight.refused("A", "power", power="it", square=[0, 0]) == "invalid_target"
    fight.do("A", "power", power="it", target="X")
    assert (fight["X"].health, fight["Y"].health) == (8, 10)


def test_power_2_an_attack_bonus_counts_as_ranged_and_a_miss_does_nothing():
    fight = caster(
        "AX", {"bonus": 2, "damage": "1d4", "condition": "stunned"}, X={"conditions": ["prone"]}
    )
    assert fight.do("A", "power", [8], power="it", target="X") == [("A", "attack", 9, 10)]
    assert fight.has("X") == ["prone"]
    fight.do("A", "power", [20, 3, 4], power="it", target="X")
    assert (fight["X"].health, fight.has("X")) == (3, ["prone", "stunned"])


def test_power_2_a_save_without_half_takes_nothing():
    fight = caster("AX", {"damage": "1d4", "condition": "prone", "save": DEXTERITY})
    fight.do("A", "power", [4, 12], power="it", target="X")
    assert (fight["X"].health, fight.has("X")) == (10, [])


def test_power_2_a_condition_lasts_until_the_user_s_turn_so_many_rounds_later():
    fight = caster("AX", {"condition": "restrained", "rounds": 2})
    fight.do("A", "power", power="it", target="X")
    fight.end_turns(3)
    assert fight.has("X") == ["restrained"]
    fight.end_turns()
    assert fight.has("X") == []


@pytest.mark.parametrize("other_cause", ["gm", "hold"])
def test_power_2_running_out_does_not_end_what_has_another_cause(other_cause):
    fight = caster("AX", {"condition": "restrained", "rounds": 1})
    fight.do("A", "power", power="it", target="X")
    if other_cause == "gm":
        fight.give("X", "restrained")
    else:
        fight.do("A", "grapple", [10, 1], target="X")
    fight.end_turns(2)
    assert "restrained" in fight.has("X")
    fight.give("X", "grappled", on=False)
    assert ("restrained" in fight.has("X")) == (other_cause == "gm")


def test_power_2_terrain_is_laid_on_the_area_but_walls_nobody_in():
    area = {"shape": "burst", "feet": 5}
    smoke = caster("A.~.", {"area": area, "terrain": "s"})
    smoke.do("A", "power", power="it", square=[2, 0])
    assert (in_smoke(smoke.game.board, (2, 0)), terrain_at(smoke.game.board, (2, 0))) == (True, "~")
    stone = caster("A.X.", {"area": area, "terrain": "#"})
    stone.do("A", "power", power="it", square=[2, 0])
    assert stone.game.board.terrain == (".#..",)


@pytest.mark.parametrize("seed", range(10))
def test_a_wide_burst_agrees_with_trying_each_line(seed):
    board = random_games.game(Random(seed)).board
    board = make_board([row * 2 for row in board.terrain], board.walls.values())
    landing = board.terrain[4].index(".", 3), 4
    everywhere = product(range(board.width), range(board.height))
    expected = {at for at in everywhere if not blocks_movement(board, centre(landing), centre(at))}
    assert set(burst(board, landing, "nw", 500)) == expected | {landing}
