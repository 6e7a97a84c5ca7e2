import pytest

from tests.rules.fights import ACID, BOW, PIKE, Fight, door, wall


def test_grid_1_a_place_is_the_top_left_square():
    fight = Fight("X... ..A.", X={"size": "large"})
    assert fight.refused("A", "move", path=[[1, 1]]) == "blocked"
    assert fight.do("A", "attack", [10], target="X") == [("A", "attack", 10, 10)]


@pytest.mark.parametrize(("diagonals", "hits"), [("equal", True), ("alternating", False)])
def test_grid_2_the_second_diagonal_counts_for_reach(diagonals, hits):
    fight = Fight("A.. ... ..X", A={"weapons": [PIKE]}, options={"diagonals": diagonals})
    assert (fight.preview("A", "attack", target="X").refusal is None) == hits


def test_grid_2_the_count_of_diagonals_does_not_restart_at_a_waypoint_or_a_charge():
    fight = Fight("A..... ...... ...... ...... ...... ....X.", options={"diagonals": "alternating"})
    fight.do("A", "move", path=[[1, 1]])
    assert fight.refused("A", "charge", waypoints=[[4, 4]], target="X") == "too_far"
    assert fight.ask("A", via=[[2, 2]]).reach[0].feet == 15
    assert fight.preview("A", "charge", waypoints=[[3, 3]]).lane.feet == 15
    fight.end_turns(2)
    fight.do("A", "move", path=[[2, 2]])
    assert fight.left == (1, 25)


def test_grid_3_a_curtain_stops_sight_but_not_feet():
    fight = Fight("A.X", A={"weapons": [BOW]}, walls=[wall(1, 0, 1, 1, "curtain")])
    assert fight.refused("A", "attack", target="X") == "not_seen"
    fight.do("A", "move", path=[[1, 0]])
    assert fight["A"].at == (1, 0)


@pytest.mark.parametrize("action", ["attack", "grapple", "push", "stabilize"])
def test_grid_3_nothing_hand_to_hand_goes_through_a_window(action):
    fight = Fight("AX", X={"health": 0}, walls=[wall(1, 0, 1, 1, "window")])
    assert fight.refused("A", action, target="X") == "blocked"


def test_grid_3_nor_does_a_throw_or_the_blow_of_a_charge():
    fight = Fight("A..X", A={"weapons": [PIKE, ACID]}, walls=[wall(3, 0, 3, 1, "window")])
    assert fight.refused("A", "throw", square=[3, 0]) == "blocked"
    assert fight.refused("A", "charge", waypoints=[[2, 0]], target="X") == "blocked"


def test_grid_3_a_secret_door_is_refused_like_no_door():
    fight = Fight("A.X", walls=[door(1, 0, 1, 1, secret=True)])
    assert fight.refusal("A", "door", door="door") == fight.refusal("A", "door", door="other")


@pytest.mark.parametrize(
    ("letter", "walk", "fly", "swim"),
    [
        (".", 5, 5, None),
        ("~", 10, 5, None),
        ("w", 10, 5, 5),
        ("o", 10, 5, None),
        ("s", 5, 5, None),
        ("_", None, 5, None),
        ("#", None, None, None),
    ],
)
def test_grid_4_what_each_terrain_costs(letter, walk, fly, swim):
    fight = Fight(f"A{letter}", A={"fly_speed": 30, "swim_speed": 30})
    for mode, feet in {"walk": walk, "fly": fly, "swim": swim}.items():
        assert next((node.feet for node in fight.ask("A", mode=mode).reach), None) == feet


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("kind", ["wall", "window", "door"])
def test_grid_3_whoever_is_right_on_a_wall_steps_off_it_but_not_along_it_or_back(kind, live):
    fight = Fight(".A. ...", combat=False, walls=[wall(1.5, 0, 1.5, 2, kind)], live=live)
    fight.do("A", "move", path=[[2, 0]])
    assert fight["A"].at == (2, 0)
    assert fight.refused("A", "move", path=[[1, 0]]) == "blocked"
    on_it = Fight(".A. ...", combat=False, walls=[wall(1.5, 0, 1.5, 2, kind)])
    assert on_it.refused("A", "move", path=[[1, 1]]) == "blocked"
