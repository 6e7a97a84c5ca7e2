import pytest

from tests.rules.fights import BOW, Fight, row, wall


def test_sight_1_a_large_creature_sees_from_any_of_its_squares():
    fight = Fight("A.#.. ....X", A={"size": "large", "weapons": [BOW]})
    assert fight.do("A", "attack", [10], target="X") == [("A", "attack", 10, 10)]


def test_sight_1_in_the_dark_it_takes_light_or_darkvision():
    def refusal(**sheet):
        fight = Fight("A..X", A={"weapons": [BOW], **sheet}, dark=True)
        return fight.preview("A", "attack", target="X").refusal

    assert refusal().code == refusal(darkvision=10).code == "not_seen"
    assert refusal(darkvision=15) is refusal(torch=15) is None


@pytest.mark.parametrize(
    ("drawing", "walls", "ac"),
    [
        ("A..oX", [], 12),
        ("A.o.X", [], 10),
        ("A... ..oX", [], 12),
        ("A.. ..o .oX", [], 10),
        ("A...X .....", [wall(4, 0, 4, 0.3)], 12),
        ("A...X .....", [wall(4, 0, 4, 0.3, "window")], 10),
    ],
)
def test_sight_2_cover(drawing, walls, ac):
    fight = Fight(drawing, A={"weapons": [BOW]}, walls=walls)
    assert fight.do("A", "attack", [2], target="X") == [("A", "attack", 2, ac)]


def test_sight_2_the_attackers_own_obstacle_gives_no_cover_and_its_best_line_counts():
    own = Fight("oX", A={"at": [0, 0]})
    assert own.do("A", "attack", [2], target="X")[0][3] == 10
    large = {"size": "large", "weapons": [BOW]}
    tied = Fight("A..oX. ......", A=large, X=large)
    assert tied.do("A", "attack", [2], target="X")[0][3] == 10


def test_sight_3_a_wall_that_was_never_seen_still_stops_the_mover():
    fight = Fight("A.......", walls=[wall(4, 0, 4, 1)], dark=True, live=True)
    assert (6, 0) in {node.at for node in fight.ask("A").reach}
    fight.do("A", "move", path=row(1, 6))
    assert (fight["A"].at, fight.left) == ((3, 0), (1, 15))


def test_sight_3_an_ally_s_sight_names_a_charge_s_target_but_aims_no_shot():
    fight = Fight("A... ###. B..X", A={"weapons": [BOW, {"name": "axe"}]})
    assert fight.refused("A", "attack", target="X") == "not_seen"
    assert fight.preview("A", "charge", waypoints=[[3, 0], [3, 1]], target="X", actions=2).lane
    alone = Fight("A... ###. ...X")
    assert alone.refused("A", "charge", waypoints=[[3, 0], [3, 1]], target="X") == "not_seen"


def test_sight_3_the_neutral_are_hostile_to_nobody():
    fight = Fight("AN.", options={"opportunity_attacks": "always"})
    fight.do("A", "move", path=row(1, 2))
    assert fight.left == (1, 20)
