"""Incorporeal Movement."""

from tests.rules.fights import Fight, wall


def haunted():
    return Fight(
        "X.#.. ..#.A", "X", system="fifth", walls=[wall(1, 0, 1, 2)], X={"monster": "Specter"}
    )


def test_a_specter_passes_a_wall_and_rock_as_difficult_ground():
    fight = haunted()
    assert (3, 0) in {tuple(one.at) for one in fight.ask("X").reach}
    fight.do("X", "move", path=[[1, 0], [2, 0], [3, 0]])
    assert (fight["X"].at, fight.left[1]) == ((3, 0), 5)
    fight.end_turns()


def test_it_is_hurt_if_its_turn_ends_in_rock():
    fight = haunted()
    fight.do("X", "move", path=[[1, 0], [2, 0]])
    fight.do("X", "end_turn", [7])
    assert fight["X"].max_health - fight["X"].health == 7
