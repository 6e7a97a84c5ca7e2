from itertools import product
from random import Random

import pytest

from rules.combat.areas import burst
from rules.events import Burst, Scattered
from rules.grid import blocks_movement, make_board
from rules.grid.geometry import centre
from tests.rules import random_games
from tests.rules.fights import ACID, Fight

FIELD = "....... " * 3 + "...A... " + "....... " * 3
DEXTERITY = {"ability": "dexterity", "dc": 12}


def covered(fight):
    return set(fight.told(Burst)[0].event.squares)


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


@pytest.mark.parametrize("seed", range(10))
def test_a_wide_burst_agrees_with_trying_each_line(seed):
    board = random_games.game(Random(seed)).board
    board = make_board([row * 2 for row in board.terrain], board.walls.values())
    landing = board.terrain[4].index(".", 3), 4
    everywhere = product(range(board.width), range(board.height))
    expected = {at for at in everywhere if not blocks_movement(board, centre(landing), centre(at))}
    assert set(burst(board, landing, "nw", 500)) == expected | {landing}
