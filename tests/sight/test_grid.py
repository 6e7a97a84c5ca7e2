from random import Random

import pytest

from rules.grid import (
    blocks_movement,
    blocks_sight,
    blocks_step,
    in_smoke,
    make_board,
    terrain_at,
    visible_squares,
    with_door,
    with_terrain,
)
from rules.grid.board import Wall
from rules.grid.layout import layout_of
from tests.sight import brute
from tests.sight.boards import STEPS, any_square, door, tangle, uncached, walls_through

SEEDS = range(40)


@pytest.mark.parametrize("seed", SEEDS)
def test_sight_lines_and_steps_agree_with_brute_force(seed):
    random = Random(seed)
    board = tangle(random)
    for eye in [any_square(random, board) for _ in range(4)] + sorted(layout_of(board).doorways):
        if terrain_at(board, eye) == "#" and eye in layout_of(board).doorways:
            continue
        expected = brute.visible_squares(board, eye)
        assert visible_squares(board, eye) == expected
        for x, y in {any_square(random, board) for _ in range(20)} - {eye}:
            blocked = blocks_sight(board, (eye[0] + 0.5, eye[1] + 0.5), (x + 0.5, y + 0.5))
            assert blocked == ((x, y) not in expected)
        for step in ((eye[0] + dx, eye[1] + dy) for dx, dy in STEPS):
            assert blocks_step(board, eye, step) == brute.blocks_step(board, eye, step)


@pytest.mark.parametrize("seed", range(2))
def test_sight_agrees_with_brute_force_over_many_rings_and_batches(seed):
    random = Random(seed)
    walls = []
    for _ in range(500):
        x, y = random.randrange(400) / 10, random.randrange(240) / 10
        walls.append(Wall((x, y), (x + random.randint(-4, 4) / 10, y + random.randint(-4, 4) / 10)))
    board = make_board((40, 24), walls)
    eye = any_square(random, board)
    assert visible_squares(board, eye) == brute.visible_squares(board, eye)


@pytest.mark.parametrize("seed", range(8))
def test_what_is_kept_across_a_door_change_is_what_a_new_board_gives(seed):
    random = Random(seed)
    board = tangle(random, count=24)
    eyes = [any_square(random, board) for _ in range(4)]
    doors = [name for name, wall in board.walls.items() if wall.kind == "door"]
    for _ in range(6):
        board = with_door(board, random.choice(doors), random.choice(("open", "closed")))
        fresh = uncached(board)
        assert [visible_squares(board, eye) for eye in eyes] == [
            visible_squares(fresh, eye) for eye in eyes
        ]


def test_a_door_change_keeps_the_index():
    board = make_board((4, 4), [door((2, 0), (2, 4))])
    assert layout_of(with_door(board, "door", "open")) is layout_of(board)
    from_the_log = make_board((4, 4), [door((2, 0), (2, 4), "open")])
    assert layout_of(from_the_log) is layout_of(board)
    assert layout_of(with_terrain(board, [(0, 0)], "~")) is layout_of(board)
    assert layout_of(with_terrain(board, [(0, 0)], "#")) is not layout_of(board)


def test_sight_does_not_slip_through_a_joint():
    board = make_board((4, 4), walls_through((0, 2), (2, 2), (2, 0)))
    assert visible_squares(board, (0, 0)) == {(0, 0), (0, 1), (1, 0), (1, 1)}
    assert blocks_step(board, (1, 1), (2, 2))


def test_nothing_passes_between_solid_squares_that_share_a_corner():
    board = make_board([".#", "#."])
    assert visible_squares(board, (0, 0)) == {(0, 0)}
    assert blocks_step(board, (0, 0), (1, 1))


@pytest.mark.parametrize(("end", "blocked"), [(1.5, True), (1.499, False)])
def test_touching_is_exact(end, blocked):
    board = make_board((300, 3), [Wall((150, 0), (150, end))])
    assert blocks_sight(board, (0.5, 1.5), (299.5, 1.5)) == blocked
    assert ((299, 1) not in visible_squares(board, (0, 1))) == blocked


@pytest.mark.parametrize(
    ("kind", "sight", "movement"),
    [("wall", True, True), ("door", True, True), ("window", False, True), ("curtain", True, False)],
)
def test_what_each_kind_blocks(kind, sight, movement):
    board = make_board((2, 1), [Wall((1, 0), (1, 1), kind)])
    assert blocks_sight(board, (0.5, 0.5), (1.5, 0.5)) == sight
    assert blocks_movement(board, (0.5, 0.5), (1.5, 0.5)) == movement


def straddling(state):
    jambs = [Wall((2, 0), (2, 1.5)), Wall((2, 2.5), (2, 4))]
    return make_board((4, 4), [*jambs, door((2, 1.5), (2, 2.5), state)])


def test_a_straight_step_may_brush_the_post_of_an_open_door():
    assert not blocks_step(straddling("open"), (1, 1), (2, 1))
    assert blocks_step(straddling("closed"), (1, 1), (2, 1))
    assert blocks_sight(straddling("open"), (1.5, 1.5), (2.5, 1.5))


@pytest.mark.parametrize("points", [[(2, 0), (2, 4)], [(2, 0), (2, 1.5), (2, 4)]])
def test_a_post_in_the_middle_of_a_wall_is_no_way_through_it(points):
    board = make_board((4, 4), [*walls_through(*points), door((2, 1.5), (3, 1.5), "open")])
    assert blocks_step(board, (1, 1), (2, 1))


@pytest.mark.parametrize("state", ["open", "closed"])
@pytest.mark.parametrize("posts", [(1, 2), (1.5, 2.5)])
def test_a_door_across_the_centre_of_a_square_neither_traps_nor_blinds(state, posts):
    top, bottom = ((1.5, y) for y in posts)
    walls = [Wall((1.5, 0), top), door(top, bottom, state), Wall(bottom, (1.5, 4))]
    board = make_board((3, 4), walls)
    assert {(0, 1), (2, 1), (0, 3), (2, 0)} <= visible_squares(board, (1, 1))
    assert not blocks_step(board, (1, 1), (0, 1))
    assert not blocks_step(board, (1, 1), (2, 1))
    assert blocks_step(board, (0, 1), (1, 1)) == (state == "closed")


def test_smoke_lies_over_terrain_and_open_ground_clears_both():
    smoky = with_terrain(make_board(["~s"]), [(0, 0), (9, 9)], "s")
    assert (terrain_at(smoky, (0, 0)), smoky.smoke) == ("~", {(0, 0), (1, 0)})
    cleared = with_terrain(smoky, [(0, 0)], ".")
    assert (terrain_at(cleared, (0, 0)), in_smoke(cleared, (0, 0))) == (".", False)


def test_a_door_is_named_by_its_place_and_not_by_a_count():
    gate = Wall((1, 0), (1, 1), "door")
    alone = make_board((4, 4), [gate])
    among_others = make_board((4, 4), [Wall((3, 0), (3, 1), "door"), gate])
    assert alone.walls.keys() < among_others.walls.keys()
