from random import Random

import numpy as np
import pytest

from rules.grid import blocks_step, make_board, terrain_at, with_door, with_terrain
from rules.grid.board import Light, Wall
from rules.sight import explored, known
from tests.sight.boards import (
    all_known,
    changed,
    door,
    hero,
    live,
    on_board,
    orc,
    picture,
    played,
    segments,
    two_rooms,
    walls_through,
)

WEST_ROOM = {
    ("wall", (0, 0), (6, 0)),
    ("wall", (0, 0), (0, 6)),
    ("wall", (0, 6), (6, 6)),
    ("wall", (6, 0), (6, 2)),
    ("door", (6, 2), (6, 3)),
    ("wall", (6, 3), (6, 6)),
}
OUTSIDE = (13, 7)


def test_a_room_is_known_into_its_corners_and_no_further():
    game = live(two_rooms(more=[Wall((6, 4.3), (9, 4.3))]), hero((1, 1)))
    assert segments(game) == WEST_ROOM
    expected = np.zeros((64, 112), bool)
    expected[:49, :49] = True
    assert (picture(game) == expected).all()


def test_a_room_off_the_grid_is_known_into_its_corners_too():
    corners = [(1.03, 1.21), (7.4, 2.07), (6.55, 7.9), (0.3, 6.1)]
    room = walls_through(*corners, corners[0])
    spurs = [Wall(corner, (corner[0] * 1.2 - 0.8, corner[1] * 1.2 - 0.8)) for corner in corners]
    game = live(make_board((10, 10), room + spurs), hero((3, 4)))
    assert segments(game) == {("wall", *sorted((wall.start, wall.end))) for wall in room}


def test_the_picture_does_not_leak_through_a_joint():
    game = live(make_board((12, 12), walls_through((0, 4), (4, 4), (4, 0))), hero((1, 1)))
    assert picture(game).sum() == 33 * 33


def test_a_door_opened_out_of_view_still_looks_shut():
    away = changed(live(two_rooms(), hero((1, 1))), "hero", at=OUTSIDE)
    opened = on_board(away, with_door(away.board, "door", "open"))
    assert all_known(opened) == all_known(away)
    assert known(changed(opened, "hero", at=(1, 1)), "party").board.walls["door"].state == "open"


def test_a_door_in_the_dark_is_known_to_be_open_once_something_is_seen_through_it():
    game = live(two_rooms(dark=True), hero((4, 2), darkvision=10), orc((11, 2), torch=5))
    game = changed(game, "hero", at=(0, 2))
    game = on_board(game, with_door(game.board, "door", "open"))
    assert known(game, "party").board.walls["door"].state == "open"


def test_a_remembered_door_can_be_opened_and_passed_in_pitch_darkness():
    game = played(live(two_rooms(), hero((5, 2))), "set_dark", dark=True)
    game = played(game, "door", actor="hero", door="door", open=True)
    assert played(game, "move", actor="hero", path=[[6, 2]]).creatures["hero"].at == (6, 2)


def test_a_door_opened_across_a_dark_room_still_looks_shut():
    game = played(live(two_rooms(), hero((1, 2))), "set_dark", dark=True)
    assert all_known(played(game, "gm_door", door="door", state="open")) == all_known(game)


def test_a_locked_door_looks_closed():
    locked, closed = (live(two_rooms(state), hero((1, 1))) for state in ("locked", "closed"))
    assert all_known(locked) == all_known(closed)


def test_a_door_that_is_only_glimpsed_is_shown_whole():
    board = make_board((9, 9), [door((8, 0), (8, 7)), Wall((2, 1), (7.9, 1)), Wall((2, 1), (2, 9))])
    game = live(board, hero((3, 0)))
    assert not picture(game)[40, 63]
    assert known(game, "party").board.walls["door"] == board.walls["door"]


def test_changes_out_of_view_are_learnt_only_on_coming_back():
    board = two_rooms(more=[Wall((2, 2), (3, 2), id="old")], lights={"gone": Light((4, 4), 10)})
    away = changed(live(with_terrain(board, [(4, 1)], "~"), hero((1, 1))), "hero", at=OUTSIDE)
    new = {"id": "new", "from": [1, 4], "to": [2, 4]}
    game = played(away, "edit_walls", put=[new], remove=["old", "door"])
    game = played(game, "edit_lights", put={"lit": {"at": [3, 3], "feet": 5}}, remove=["gone"])
    game = played(game, "paint_terrain", squares=[[4, 1]], terrain=".")
    game = played(game, "paint_terrain", squares=[[3, 1]], terrain="s")
    assert all_known(game) == all_known(away)
    board = known(changed(game, "hero", at=(3, 1)), "party").board
    assert (set(board.lights), board.smoke, terrain_at(board, (4, 1))) == ({"lit"}, {(3, 1)}, ".")
    assert "door" not in board.walls
    assert blocks_step(board, (1, 3), (1, 4))
    assert not blocks_step(board, (2, 1), (2, 2))


def test_the_face_of_solid_ground_is_known_but_not_what_is_behind_it_or_a_wall():
    game = live(make_board(["#.##~"], [Wall((1, 0), (1, 1))]), hero((1, 0)))
    assert known(game, "party").board.terrain == ("..#..",)


def test_a_mover_reveals_what_it_saw_at_each_step():
    game = live(two_rooms("open"), hero((5, 0)))
    assert not picture(game)[20, 90]
    path = [[5, 1], [5, 2], [5, 3], [5, 4], [5, 5]]
    assert picture(played(game, "move", actor="hero", path=path))[20, 90]


def test_a_step_in_explored_ground_changes_nothing_that_is_remembered():
    game = live(two_rooms(), hero((1, 1)))
    moved = changed(game, "hero", at=(2, 2))
    assert moved.memories is game.memories
    assert known(moved, "party").board is known(game, "party").board
    assert explored(moved, "party") is explored(game, "party")


@pytest.mark.parametrize("seed", range(12))
def test_a_secret_door_is_the_same_as_the_wall_around_it(seed):
    random = Random(seed)
    start, end = (random.uniform(4, 8), -1), (random.uniform(4, 8), 13)
    if seed < 2:
        start, end = (6, -1), (6 + seed * 7, 13)
    whole = make_board((12, 12), [Wall(start, end)])
    (wall,) = whole.walls.values()
    first = random.uniform(0.2, 0.6)
    one, other = (
        tuple(a + (b - a) * share for a, b in zip(wall.start, wall.end, strict=True))
        for share in (first, first + 0.08)
    )
    secret = door(one, other, secret=True)
    passage = [Wall(post, (post[0] + 3, post[1])) for post in (one, other)]
    cut = [Wall(wall.start, one), secret, Wall(wall.end, other), *passage]
    eye = hero((2, random.randrange(12)), darkvision=random.choice((25, 100)))
    plain, *twins = (
        all_known(live(make_board((12, 12), walls, dark=True), eye))
        for walls in ([wall], cut, [wall, secret])
    )
    assert plain[0].walls
    assert twins == [plain, plain]


def test_nothing_shows_of_how_far_a_wall_goes_on():
    eye = hero((1, 1), darkvision=15)
    short, long = (
        all_known(live(make_board((30, 12), [Wall((0, 2), end)], dark=True), eye))
        for end in ((7, 5), (21, 11))
    )
    assert short == long
    assert [wall.end[0] for wall in short[0].walls.values()] == [5.125]


def test_a_known_jamb_does_not_refuse_the_step_that_its_open_door_allows():
    walls = [Wall((4, 0), (4, 1.5)), door((4, 1.5), (6, 1.5), "open"), Wall((0, 1.4), (3.9, 1.4))]
    game = live(make_board((8, 4), walls), hero((1, 0)))
    assert ("wall", (4, 0), (4, 1.5)) in segments(game)
    assert not blocks_step(known(game, "party").board, (3, 1), (4, 1))
