"""Spells that make a creature move, drop its weapon or obey."""

import pytest

from tests.rules.fifth.casting import Casting

GRIDS = ("squares", "hex-rows", "hex-columns")
LONG = "." * 20


def lane(middle):
    return f"{LONG} {middle.ljust(20, '.')} {LONG}"


def apart(fight, one, other):
    return fight.game.grid.feet(fight[one].at, fight[other].at)


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(("word", "feet"), [("approach", 5), ("flee", 90), ("halt", 30)])
def test_command_moves_its_target_and_takes_the_rest_of_its_turn(word, feet, grid):
    fight = Casting(lane("A.....X"), "Command", grid=grid)
    fight.cast("Command", "X", dice=[1], choice=word)
    fight.end_turn()
    assert apart(fight, "A", "X") == feet
    assert fight.refused("X", "dodge") in ("condition", "no_actions")
    x, y = fight["X"].at
    assert fight.refused("X", "move", path=[[x + 1, y]]) == "condition"
    fight.end_turns(2)
    fight.do("X", "dodge")


def test_approach_goes_round_a_corner():
    fight = Casting("A#X .#. ...", "Command")
    fight.gm("cast", [1], force=True, actor="A", spell="Command", target="X", choice="approach")
    fight.end_turn()
    assert fight["X"].at == (0, 1)


def test_a_dropped_weapon_makes_no_opportunity_attack_and_is_picked_up_next_turn():
    fight = Casting(lane(".AX"), "Command", X={"reactions": "always"})
    fight.cast("Command", "X", dice=[1], choice="drop")
    fight.end_turns(2)
    assert fight.do("A", "move", path=[[0, 1]]) == []
    fight.do("A", "move", path=[[1, 1]])
    fight.end_turn()
    assert fight.swing("X", "A", 2) == [("X", "attack", 7, 12)]
    assert not fight.game.zones


def test_fear_makes_it_run_past_a_guard_and_leave_its_weapon_behind():
    fight = Casting(lane("AX"), "Fear", A={"reactions": "always"})
    fight.cast("Fear", square=[2, 1], dice=[1])
    assert fight.end_turn(2) == [("A", "attack", 7, 12)]
    assert (apart(fight, "A", "X"), fight.left) == (65, (0, 0))
    assert fight.zone().cells == ((1, 1),)
    assert "Dropped weapon" in fight.effects("X")


def test_a_forced_move_shuns_a_harmful_zone():
    fight = Casting(lane("AX"), "Spike Growth", "Command")
    fight.cast("Spike Growth", square=[10, 1])
    fight.end_turns(2)
    fight.cast("Command", "X", dice=[1], choice="flee")
    fight.end_turn()
    assert fight["X"].at[0] == min(x for x, _ in fight.zone().cells) - 1


def test_compulsion_marches_them_one_way_and_then_allows_a_save():
    fight = Casting(lane("A.X"), "Compulsion")
    fight.cast("Compulsion", "X", dice=[1])
    fight.use("Point the way", choice="east")
    assert fight.end_turn(20) == [("X", "save", 20, 13)]
    assert (fight["X"].at, fight.has("X")) == ((8, 1), [])


def test_confusion_sends_a_wanderer_off():
    fight = Casting(lane("A.......X"), "Confusion")
    fight.cast("Confusion", square=[8, 1], dice=[1])
    fight.end_turn(1, 2)
    assert fight["X"].at == (14, 1)


def test_a_thrall_attacks_and_goes_where_it_is_told():
    fight = Casting(lane("A.X....Y"), "Dominate Person", X={"attacks": 2})
    fight.cast("Dominate Person", "X", dice=[1, 1])
    fight.use("Order an attack", "Y")
    assert fight.end_turn(15, 4, 2) == [("X", "attack", 20, 12), ("X", "attack", 7, 12)]
    assert (apart(fight, "X", "Y"), fight.lost("Y")) == (5, 7)
    fight.end_turn()
    fight.end_turn()
    fight.use("Order a move", square=[16, 0])
    fight.end_turn()
    assert (fight["X"].at, fight.effects("Y")) == ((16, 0), [])
    fight.always(1, "gm_damage", targets=["A"], dice="5")
    assert (fight.has("X"), fight.game.zones) == ([], {})


def test_a_thrall_strikes_at_its_masters_quarry_for_both_their_reactions():
    fight = Casting(lane("A.XY"), "Dominate Person", order="AYX", X={"reactions": "always"})
    fight.cast("Dominate Person", "X", dice=[1, 1])
    fight.use("Order an attack", "Y")
    fight.end_turn()
    assert fight.do("Y", "move", [2], path=[[4, 1]]) == [("X", "attack", 7, 12)]
    assert not fight["A"].has_reaction


def test_eyebite_panic_ends_far_off_and_out_of_sight():
    fight = Casting(lane("AX"), "Eyebite")
    fight.cast("Eyebite", "X", dice=[1], choice="panicked")
    fight.end_turn()
    assert apart(fight, "A", "X") == 65
    fight.give("X", "blinded")
    fight.end_turn()
    assert fight.has("X") == ["blinded"]


@pytest.mark.parametrize(
    ("metal", "saves", "effect"),
    [("armour", [], "Scalded"), ("weapon", [20], "Scalded"), ("weapon", [1], "Dropped weapon")],
)
def test_heat_metal_scalds_whoever_keeps_hold(metal, saves, effect):
    fight = Casting("A.X", "Heat Metal")
    fight.cast("Heat Metal", "X", dice=[1, 1, *saves], choice=metal)
    assert set(fight.effects("X")) == {"Heat Metal", effect}


def test_geas_punishes_once_a_day():
    fight = Casting("A.X", "Geas", combat=False)
    fight.cast("Geas", "X", dice=[1])
    fight.use("Punish disobedience", "X", dice=[2] * 5)
    assert fight.lost("X") == 10
    assert fight.refused("A", "use", feature="Punish disobedience", target="X") == "invalid_target"
