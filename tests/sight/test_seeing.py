import zlib

import numpy as np
import pytest
from msgspec.structs import replace

from rules.grid import make_board
from rules.grid.board import Light, Wall
from rules.sight import (
    has_line_to,
    in_sight,
    known,
    known_to,
    ranges,
    sees,
    sees_square,
    side_sees_door,
    sides_that_know,
)
from tests.sight.boards import changed, creature, door, hero, live, orc, picture, two_rooms


def party_knows(game):
    return set(known(game, "party").creatures)


def test_a_side_sees_through_all_of_its_living_members():
    game = live(two_rooms(), hero((1, 1)), creature("scout", "party", (7, 5)), orc((10, 1)))
    assert party_knows(game) == {"hero", "scout", "orc"}
    assert party_knows(changed(game, "scout", conditions=frozenset({"dead"}))) == {"hero", "scout"}


def test_two_sides_of_players_each_have_their_own_fog():
    game = live(two_rooms(), creature("r", "red", (1, 1), owner=2), creature("b", "blue", (9, 1)))
    assert set(known(game, "red").creatures) == {"r"}
    assert not picture(game, "red")[:, 49:].any()
    assert not picture(game, "blue")[:, :47].any()


def test_a_large_creature_sees_and_is_seen_from_every_one_of_its_squares():
    board = make_board((9, 4), [Wall((2, 0), (2, 2)), Wall((2, 2), (9, 2))])
    ogre, small = hero((0, 1), size="large"), orc((8, 2))
    game = live(board, ogre, small)
    assert sees(game, ogre, small)
    assert sees(game, small, ogre)
    assert not sees(game, hero((0, 1)), small)


def test_whoever_stands_on_a_closed_door_sees_both_ways_and_is_seen():
    board = make_board((5, 1), [door((2.5, 0), (2.5, 1))])
    game = live(board, hero((2, 0)), orc((0, 0)), creature("rat", "vermin", (4, 0)))
    assert party_knows(game) == {"hero", "orc", "rat"}
    assert set(known(game, "foes").creatures) == {"hero", "orc"}


def test_stealth_hides_from_other_sides_but_leaves_a_line():
    sneak = orc((3, 1), conditions={"stealth"})
    game = live(two_rooms(), hero((1, 1)), sneak)
    assert sides_that_know(game, sneak) == ("foes",)
    assert has_line_to(game, game.creatures["hero"], sneak)


def test_a_hidden_creature_gives_its_side_no_sight_and_no_light():
    spy = creature("spy", "party", (7, 2), hidden=True, torch=30)
    game = live(two_rooms("open", dark=True), hero((1, 2)), spy, orc((8, 2)))
    assert party_knows(game) == {"hero"}
    assert not picture(game).any()
    assert sides_that_know(game, spy) == ()
    own = known_to(game, spy)
    assert sees(own, spy, own.creatures["orc"])


@pytest.mark.parametrize("sense", ["darkvision", "torch"])
@pytest.mark.parametrize(("diagonals", "corner"), [("equal", True), ("alternating", False)])
def test_darkvision_and_torches_reach_as_far_as_the_grid_counts(sense, diagonals, corner):
    eye = hero((0, 0), **{sense: 20})
    game = live(make_board((8, 8), dark=True), eye, diagonals=diagonals)
    seen = [sees_square(game, eye, square) for square in ((4, 0), (5, 0), (4, 4))]
    assert seen == [True, False, corner]


def test_a_torch_shows_its_bearer_from_afar_and_darkvision_does_not():
    board = make_board((30, 1), dark=True)
    assert "orc" in party_knows(live(board, hero((0, 0)), orc((29, 0), torch=5)))
    assert "orc" not in party_knows(live(board, hero((0, 0)), orc((29, 0), darkvision=500)))


@pytest.mark.parametrize(("kind", "lit"), [("window", True), ("curtain", False), ("wall", False)])
def test_light_passes_a_window_alone(kind, lit):
    board = make_board((4, 1), [Wall((2, 0), (2, 1), kind)], [Light((3, 0.5), 30)], dark=True)
    assert ("orc" in party_knows(live(board, hero((0, 0)), orc((1, 0))))) == lit


def test_a_light_on_a_wall_still_shines():
    board = two_rooms(dark=True, lights=[Light((3, 0), 15)])
    assert "orc" in party_knows(live(board, hero((0, 5)), orc((3, 1))))


def test_what_an_unseen_lamp_lights_is_lit_in_the_sides_own_picture_too():
    board = two_rooms("open", dark=True, lights=[Light((6.5, 5.5), 30)])
    seen = known(live(board, hero((1, 2)), orc((8, 2))), "party")
    assert not seen.board.lights
    assert sees(seen, seen.creatures["hero"], seen.creatures["orc"])


def test_a_door_is_seen_from_its_room_unless_it_is_secret_or_dark():
    assert side_sees_door(live(two_rooms(), hero((1, 1))), "party", "door")
    assert not side_sees_door(live(two_rooms(), hero((13, 7))), "party", "door")
    assert not side_sees_door(live(two_rooms(secret=True), hero((1, 1))), "party", "door")
    assert not side_sees_door(live(two_rooms(dark=True), hero((1, 1))), "party", "door")


def test_squares_in_sight_are_packed_row_by_row_highest_bit_first():
    bits = np.frombuffer(zlib.decompress(in_sight(live(two_rooms(), hero((1, 1))), "party")), "u1")
    expected = np.zeros((8, 14))
    expected[:6, :6] = 1
    assert (np.unpackbits(bits).reshape(8, 14) == expected).all()


@pytest.fixture
def horde(monkeypatch):
    """Twelve orcs at the west end of a long hall, which has one wall far to the east."""
    monkeypatch.setattr(ranges, "MOST_WORK", 5)
    board = make_board((60, 12), [Wall((50, 2), (50, 4))])
    return board, [creature(f"orc{y}", "foes", (0, y)) for y in range(12)]


def test_a_horde_maps_only_nearby_but_sees_creatures_at_any_distance(horde):
    board, orcs = horde
    game = live(board, hero((55, 8)), creature("mouse", "party", (50, 3)), *orcs)
    assert picture(game, "foes")[:, : 13 * 8].all()
    assert not picture(game, "foes")[:, 20 * 8 :].any()
    assert picture(game, "party")[:, 0].any()
    assert set(known(game, "foes").creatures) == set(game.creatures) - {"mouse"}


def test_in_the_dark_a_horde_can_aim_at_a_far_creature_that_is_lit(horde):
    board, orcs = horde
    scout = creature("scout", "party", (30, 0))
    board = replace(board, dark=True, lights={"lamp": Light((55.5, 8.5), 10)})
    game = live(board, hero((55, 8)), scout, *orcs)
    theirs = known(game, "foes")
    assert {"hero", "scout"} & set(theirs.creatures) == {"hero"}
    assert sees(theirs, orcs[0], theirs.creatures["hero"])


def test_one_of_a_horde_that_stands_in_a_wall_maps_neither_side_of_it(horde):
    _, orcs = horde
    board = make_board((60, 12), [Wall((40.5, 0), (40.5, 12))])
    game = live(board, *orcs, creature("stuck", "foes", (40, 5)))
    assert not picture(game, "foes")[:, 20 * 8 : 40 * 8].any()
    assert not picture(game, "foes")[:, 41 * 8 :].any()
