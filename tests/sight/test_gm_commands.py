import numpy as np
import pytest
from msgspec.structs import replace

from rules import ScriptedDice, apply
from rules.grid import make_board
from rules.grid.board import Light, Wall
from rules.grid.building import resized
from rules.sight import explored, in_sight, known, sees
from rules.sight.fog.masks import window, with_chunks
from rules.sight.fog.shapes import brush
from tests.sight.boards import (
    all_known,
    changed,
    creature,
    hero,
    live,
    orc,
    picture,
    played,
    segments,
    two_rooms,
    walls_through,
)

ALL = {"shape": "all"}
EAST_ROOM = {"shape": "room", "at": [8.2, 1.7]}


def rectangle(x0, y0, x1, y1):
    return {"shape": "polygon", "points": [[x0, y0], [x1, y0], [x1, y1], [x0, y1]]}


def painted(game, area, *, reveal):
    return played(game, "paint_fog", reveal=reveal, area=area)


def field(*creatures, mode):
    return played(live(make_board((12, 6)), *creatures), "set_fog", mode=mode)


def test_one_click_reveals_a_room_to_its_walls_and_doors_open_or_not():
    game = played(live(two_rooms("open")), "set_fog", mode="hand")
    game = painted(painted(game, ALL, reveal=False), EAST_ROOM, reveal=True)
    expected = np.zeros((64, 112), bool)
    expected[:49, 47:97] = True
    assert (picture(game) == expected).all()
    assert {("wall", (6, 0), (12, 0)), ("door", (6, 2), (6, 3))} < segments(game)


def test_a_room_with_slanted_walls_holds_the_flood():
    board = make_board((9, 9), walls_through((4, 0), (8, 4), (4, 8), (0, 4), (4, 0)))
    inside = picture(painted(live(board), {"shape": "room", "at": [4, 4]}, reveal=True))
    assert inside[32, 2:62].all()
    assert not inside[:14, :14].any()


def test_revealing_shows_the_map_but_not_who_is_there_until_it_is_in_sight():
    game = painted(live(two_rooms(), hero((1, 1)), orc((9, 1))), EAST_ROOM, reveal=True)
    assert picture(game)[10, 75]
    assert set(known(game, "party").creatures) == {"hero"}


def test_a_side_that_comes_later_knows_what_was_revealed():
    game = painted(live(two_rooms(), hero((1, 1))), EAST_ROOM, reveal=True)
    assert picture(changed(game, "hero", side="rivals"), "rivals")[10, 75]


@pytest.mark.parametrize("mode", ["sight", "hand", "none"])
def test_what_is_covered_is_secret_even_in_line_of_sight(mode):
    def covered(board, *creatures):
        game = played(live(board, hero((0, 0)), *creatures), "set_fog", mode=mode)
        game = painted(game, ALL, reveal=True)
        return changed(painted(game, rectangle(6, 0, 12, 6), reveal=False), "hero", at=(1, 1))

    rows = ["." * 8 + "~s#."] * 6
    busy = make_board(
        rows, [Wall((7, 0), (7, 2), "door"), Wall((7, 3), (9, 3))], [Light((8, 1), 9)]
    )
    game = covered(busy, orc((6, 4)))
    assert all_known(game) == all_known(covered(make_board((12, 6))))
    assert picture(game)[:, :48].all()
    assert not picture(game)[:, 48:].any()


def test_covering_one_room_leaves_its_neighbour_whole():
    alone = live(two_rooms(), hero((1, 1)))
    game = painted(painted(alone, EAST_ROOM, reveal=True), EAST_ROOM, reveal=False)
    assert segments(game) == segments(alone)


def test_fog_by_hand_shows_only_what_is_revealed_and_whoever_is_there():
    game = field(hero((0, 0)), orc((8, 1)), creature("far", "foes", (11, 5)), mode="hand")
    assert (explored(game, "party"), set(known(game, "party").creatures)) == ({}, {"hero"})
    game = painted(game, {"shape": "brush", "points": [[8.5, 1.5]], "radius": 1}, reveal=True)
    assert set(known(game, "party").creatures) == {"hero", "orc"}


def test_fog_by_hand_does_not_blind_the_gms_monsters():
    game = field(hero((0, 0)), orc((1, 0)), mode="hand")
    assert sees(game, game.creatures["orc"], game.creatures["hero"])


def test_with_no_fog_all_is_shown_but_the_hidden_and_nothing_is_explored_by_it():
    start = live(two_rooms(), hero((1, 1)), orc((9, 1)), creature("x", "foes", (2, 2), hidden=True))
    game = played(start, "set_fog", mode="none")
    assert (explored(game, "party"), in_sight(game, "party")) == (None, None)
    assert set(known(game, "party").creatures) == {"hero", "orc"}
    assert all_known(played(game, "set_fog", mode="sight")) == all_known(start)


def test_reset_leaves_only_what_is_in_sight():
    start = live(two_rooms(), hero((1, 1)))
    game = painted(painted(start, ALL, reveal=True), rectangle(0, 0, 2, 2), reveal=False)
    assert all_known(played(game, "reset_fog")) == all_known(start)


@pytest.mark.parametrize(
    "end", [(7.1, 2.2), (0.4, 6.3), (3.3, 0.2), (7.7, 3.1), (-4, 3.1), (3.3, 3.1)]
)
def test_a_brush_paints_all_within_its_radius(end):
    start, board = np.array((3.3, 3.1)), make_board((8, 8))
    cells = window(with_chunks({}, brush(board, [tuple(start), end], 1.3)), 0, 0, 64, 64)
    points = (np.stack(np.meshgrid(np.arange(64), np.arange(64)), axis=-1) + 0.5) / 8 - start
    run = end - start
    along = (points @ run / max(run @ run, 1e-9)).clip(0, 1)
    assert (cells == (np.linalg.norm(points - along[..., None] * run, axis=-1) <= 1.3)).all()


def test_a_secret_door_shows_once_revealed_or_while_open():
    game = live(two_rooms(secret=True), hero((1, 1)))
    assert "door" not in known(game, "party").board.walls
    assert "door" in known(played(game, "gm_door", door="door", secret=False), "party").board.walls
    opened = apply(game, {"type": "gm_door", "door": "door", "state": "open"}, ScriptedDice([]))
    assert [told.door_seen_by for told in opened.events] == [("party",)]
    assert not known(opened.game, "party").board.walls["door"].secret
    shut = played(opened.game, "gm_door", door="door", state="closed")
    assert ("wall", (6, 0), (6, 6)) in segments(shut)


def test_a_smaller_board_keeps_its_creatures_and_loses_the_fog_beyond_it():
    game = painted(live(two_rooms(), hero((10, 5))), ALL, reveal=True)
    small = played(game, "resize_board", width=5, height=4)
    assert small.creatures["hero"].at == (4, 3)
    assert window(explored(small, "party"), 0, 0, 200, 200).sum() == 40 * 32
    assert max(max(end) for _, _, end in segments(small)) == 5
    assert played(small, "resize_board", width=14, height=8).board == game.board


def test_what_is_shown_of_an_unchanged_memory_follows_the_size_of_the_board():
    game = live(two_rooms(), hero((1, 1)))
    assert picture(game).sum() == 49 * 49
    small = replace(game, board=resized(game.board, 6, 6))
    assert window(explored(small, "party"), 0, 0, 200, 200).sum() == 48 * 48


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ({"type": "edit_walls", "put": [{"from": [0, 0], "to": [1, 1]}]}, "id"),
        ({"type": "edit_walls", "put": [{"id": "a", "from": [0, 0], "to": [0, 1e-5]}]}, "ends"),
        ({"type": "gm_door", "door": "nowhere", "state": "open"}, "no such door"),
        (
            {
                "type": "edit_lights",
                "put": {f"l{n}": {"at": [0, 0], "feet": 5} for n in range(501)},
            },
            "500",
        ),
        ({"type": "resize_board", "width": 301, "height": 5}, "300"),
        ({"type": "resize_board", "width": 1, "height": 1}, "no room"),
        ({"type": "paint_fog", "reveal": True, "area": {"shape": "room", "at": [-1, 0]}}, "room"),
        ({"type": "paint_fog", "reveal": True, "area": {"shape": "brush", "points": []}}, "points"),
    ],
)
def test_a_bad_edit_is_refused_with_the_reason(command, says):
    game = live(two_rooms(), hero((1, 1), size="large"))
    assert says in apply(game, command, ScriptedDice([])).message
