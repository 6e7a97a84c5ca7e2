import pytest

from rules.grid.enclosure import walled_in
from tests.rules.fights import Fight, door, wall

FIELD = "A....... " + "........ " * 7


def box(west, north, east, south):
    return [
        wall(west, north, east, north),
        wall(east, north, east, south),
        wall(east, south, west, south),
        wall(west, south, west, north),
    ]


@pytest.mark.parametrize(
    ("walls", "expected"),
    [
        (box(2.2, 2.2, 2.8, 2.8), True),
        (box(1, 1, 5, 5), True),
        (box(1, 1, 6, 6), False),
        (box(2, 2, 3, 3)[:3], False),
        ([*box(2, 2, 3, 3)[:3], door(2, 3, 2, 2, state="locked", secret=True)], False),
        ([wall(2.5, 0, 2.5, 8)], False),
    ],
)
def test_only_a_small_outline_with_no_way_out_walls_a_square_in(walls, expected):
    assert walled_in(Fight(FIELD, walls=walls).game.board, (2, 2)) == expected


def test_a_small_map_is_no_enclosure_but_a_hole_in_solid_ground_is():
    assert not walled_in(Fight("A.").game.board, (0, 0))
    assert walled_in(Fight("A#.").game.board, (0, 0))
