import pytest

from rules.events import Stepped
from rules.state.footprint import span
from tests.rules.fights import MAUL, Fight, door, row, wall

ALWAYS = {"opportunity_attacks": "always"}


def test_move_1_feet_follow_the_current_speed_and_are_lost_with_the_turn():
    fight = Fight("A........", options={"actions_per_turn": 3})
    fight.do("A", "move", path=row(1, 4))
    fight.do("A", "drop_prone")
    assert fight.left == (2, 0)
    fight.do("A", "move", path=[[5, 0]])
    assert fight.left == (1, 2)
    fight.do("A", "stand")
    assert fight.left == (0, 35)
    fight.end_turns()
    assert fight.left == (3, 0)


def test_move_1_the_refusal_gives_both_figures():
    refusal = Fight("A" + "." * 13, A={"name": "Ana"}).refusal("A", "move", path=row(1, 13))
    assert refusal.message == "That path costs 65 ft; Ana has 60 ft left."


@pytest.mark.parametrize("path", [[], [[0, 0]], [[1, 0], [1, 0]], [[10**30, 0]]])
def test_move_2_a_path_is_a_chain_of_steps(path):
    assert Fight("A..").refused("A", "move", path=path) == "bad_path"


def test_move_2_a_path_has_at_most_1000_steps():
    refusal = Fight("A.", combat=False).refusal("A", "move", path=[[1, 0], [0, 0]] * 501)
    assert (refusal.code, "1000" in refusal.message) == ("bad_command", True)


def test_move_2_a_large_creature_cannot_straddle_a_post_or_a_wall_s_end():
    for barrier in (wall(2, 1, 4, 1), wall(2.9, 1, 3.1, 1)):
        fight = Fight("A.... .....", A={"size": "large"}, walls=[barrier])
        assert fight.refused("A", "move", path=row(1, 2)) == "blocked"


@pytest.mark.parametrize(("far_post", "fits"), [(1.5, False), (2.5, True)])
def test_move_2_a_large_creature_does_not_squeeze_through_a_narrow_door(far_post, fits):
    walls = [wall(2, 0, 2, 0.5), door(2, 0.5, 2, far_post, state="open"), wall(2, far_post, 2, 3)]
    fight = Fight("A... .... ....", A={"size": "large"}, walls=walls)
    assert (fight.preview("A", "move", path=row(1, 2)).refusal is None) == fits


def test_move_3_a_long_difficult_diagonal_costs_20():
    fight = Fight("A.. ... ..~", options={"diagonals": "alternating"})
    fight.do("A", "move", path=[[1, 1], [2, 2]])
    assert fight.left == (1, 5)


def test_move_4_a_grasping_ally_is_no_place_to_stop():
    assert Fight("AB.", B={"health": 0}).refused("A", "move", path=[[1, 0]]) == "occupied"


def test_move_5_one_who_slips_past_enemies_pays_double_and_cannot_stop():
    fight = Fight("AX.", A={"traits": ["slips_past_enemies"]})
    assert fight.refused("A", "move", path=[[1, 0]]) == "occupied"
    fight.do("A", "move", path=row(1, 2))
    assert fight.left == (1, 15)


def test_move_6_every_hostile_is_provoked_once_in_initiative_order():
    fight = Fight(".X.. A... .Y..", "AYX", options=ALWAYS)
    checks = fight.do("A", "move", [2, 3], path=row(1, 3, 1))
    assert checks == [("Y", "attack", 2, 10), ("X", "attack", 3, 10)]


def test_move_6_a_declined_attack_is_not_offered_again_until_the_next_move():
    fight = Fight(".X.. A...", X={"reactions": "ask"}, options=ALWAYS)
    fight.do("A", "move", path=row(1, 2, 1))
    fight.do("X", "answer", accept=False)
    assert (fight["A"].at, fight.prompt) == ((2, 1), None)
    fight.do("A", "move", path=[[3, 1]])
    assert fight.prompt == ("X", "opportunity")


def test_move_6_nobody_strikes_a_mover_that_is_already_down():
    fight = Fight(".X.. A... .Y..", X={"weapons": [MAUL]}, options=ALWAYS)
    fight.do("A", "move", [15], path=row(1, 3, 1))
    assert (fight["A"].at, fight["Y"].has_reaction) == ((0, 1), True)


def test_move_7_slowings_stack_and_each_mode_needs_its_speed():
    fight = Fight("XA..", A={"speed": 45}, options={"actions_per_turn": 3})
    assert fight.refused("A", "move", path=[[2, 0]], mode="fly") == "condition"
    fight.do("A", "grapple", [10, 1], target="X")
    fight.do("A", "drop_prone")
    fight.do("A", "move", path=[[2, 0]])
    assert fight.left == (1, 0)


def test_move_7_a_flyer_grounded_over_a_chasm_stays_there():
    fight = Fight("A_.", A={"fly_speed": 30})
    fight.do("A", "move", path=[[1, 0]], mode="fly")
    fight.give("A", "grasping")
    assert fight["A"].at == (1, 0)


def test_move_8_one_stopped_among_allies_goes_back_at_no_refund():
    fight = Fight("A.BC.. ...X..", "XA", X={"weapons": [MAUL]})
    fight.watch("X", "enters_area", squares=[[3, 0]])
    fight.do("A", "move", [15], path=row(1, 5))
    assert [seen.event.end for seen in fight.told(Stepped)][2:] == [(3, 0), (2, 0), (1, 0)]
    assert (fight.game.combat.spent.feet, fight.game.combat.actions) == (15, 1)


def test_move_8_with_its_path_filled_it_takes_the_nearest_free_place():
    fight = Fight("AB.. ..XC", X={"reactions": "ask", "weapons": [MAUL]}, options=ALWAYS)
    fight.do("A", "move", path=row(1, 2))
    fight.gm("gm_place", target="C", at=[0, 0])
    fight.do("X", "answer", [15], accept=True)
    assert fight["A"].at == (2, 0)


def test_move_8_the_dead_take_up_no_space():
    fight = Fight("AX", X={"conditions": ["dead"]})
    fight.do("A", "move", path=[[1, 0]])
    assert fight.left == (1, 25)


@pytest.mark.parametrize(("x", "code"), [(2, None), (2.001, "out_of_range")])
def test_move_9_a_door_is_used_from_within_a_square_and_a_half(x, code):
    refusal = Fight("A...", walls=[door(x, 0, x, 1)]).preview("A", "door", door="door").refusal
    assert (refusal and refusal.code) == code


def test_move_9_a_door_does_not_close_on_a_centre_or_through_a_footprint():
    on_centre = Fight("AB.", walls=[door(1.5, 0, 1.5, 1, state="open")])
    parted = Fight("AB. ...", B={"size": "large"}, walls=[door(2, 0, 2, 2, state="open")])
    for fight in (on_centre, parted):
        assert fight.refused("A", "door", door="door", open=False) == "occupied"
        assert fight.refused("A", "door", door="door", open=True) == "already_active"
        fight.give("B", "dead")
        fight.do("A", "door", door="door", open=False)


def test_move_9_at_a_live_table_only_trying_a_door_shows_it_locked():
    fight = Fight("A.", walls=[door(1, 0, 1, 1, state="locked")], live=True)
    assert fight.preview("A", "door", door="door").refusal is None
    assert fight.refusal("A", "door", door="door").message == "That door is locked."


@pytest.mark.parametrize(
    ("size", "listed", "square"),
    [("large", (2, 2), 2), ("huge", (2, 4), 3), ("gargantuan", (4, 4), 4), ("colossal", (4, 8), 6)],
)
def test_size_1_footprints(size, listed, square):
    for footprints, expected in (("listed", listed), ("square", (square, square))):
        drawing = "A....... " + "........ " * 7
        fight = Fight(drawing, A={"size": size}, options={"footprints": footprints})
        assert span(fight.game.grid, fight["A"]) == expected


def test_size_1_a_pivot_needs_room_and_an_oblong():
    fight = Fight(".A.. B... .... ....", A={"size": "huge"})
    assert fight.refused("A", "pivot") == "occupied"
    fight.give("B", "dead")
    fight.do("A", "pivot")
    assert (fight["A"].at, span(fight.game.grid, fight["A"])) == ((0, 1), (4, 2))
    fight.do("A", "pivot")
    assert (fight["A"].at, fight.left) == ((1, 0), (1, 20))
    assert Fight("A. .. .. ..", A={"size": "huge"}).refused("A", "pivot") == "blocked"
    assert Fight("A.").refused("A", "pivot") == "condition"


def test_size_2_a_tiny_creature_that_is_walked_over_stays_and_may_fight():
    fight = Fight("AX.", X={"size": "tiny"})
    fight.do("A", "move", path=[[1, 0]])
    fight.end_turns()
    assert fight.do("X", "attack", [10], target="A") == [("X", "attack", 10, 10)]
    assert fight["X"].at == fight["A"].at


def test_size_3_tiny_enemies_share_a_square_until_it_is_full():
    tiny = {"size": "tiny"}
    fight = Fight("AXB", A=tiny, B=tiny, X=tiny)
    fight.do("A", "move", path=[[1, 0]])
    assert fight.left == (1, 20)
    fight.end_turns()
    assert fight.refused("B", "move", path=[[1, 0], [0, 0]]) == "blocked"
