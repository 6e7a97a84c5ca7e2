import pytest

from rules.events import Burst
from rules.grid import in_smoke, terrain_at
from tests.rules.fights import Fight, wall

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
