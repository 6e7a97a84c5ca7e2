"""Faults of sight and fog that other tabletops have shipped.

The joint of two walls and the door across a centre are in test_grid.py, the large creature's eyes
in test_seeing.py, and what gives a hidden monster away, and undo, in tests/secrets.
"""

import pytest

from rules import ScriptedDice, apply, ask
from rules.grid import make_board
from rules.grid.board import Wall
from rules.sight import known
from tests.sight.boards import all_known, hero, live, orc, picture, played, reloaded, two_rooms
from vtt.maps.pyramid import Pyramid
from vtt.maps.uvtt.reading import read_uvtt

EAST = [[x, 2] for x in range(1, 9)]


def in_the_dark(*walls, others=()):
    return live(make_board((12, 5), walls, dark=True), hero((0, 2), darkvision=5), *others)


@pytest.mark.parametrize("gap", [0.002, 0.083])
def test_sight_does_not_slip_between_imported_ends_that_nearly_meet(gap, tmp_path):
    lines = [[(4, 0), (4, 2.5 - gap / 2)], [(4, 2.5 + gap / 2), (4, 5)]]
    file = {
        "resolution": {"map_size": {"x": 12, "y": 5}},
        "line_of_sight": [[{"x": x, "y": y} for x, y in line] for line in lines],
    }
    game = live(read_uvtt(file, None, Pyramid(tmp_path)).game.board, hero((0, 2)), orc((9, 2)))
    assert set(known(game, "party").creatures) == {"hero"}
    assert not picture(game)[:, 33:].any()


def test_a_wall_that_was_not_seen_still_stops_the_mover():
    game = played(in_the_dark(Wall((5, 0), (5, 5))), "move", actor="hero", path=EAST)
    assert game.creatures["hero"].at == (4, 2)


def test_a_path_into_a_hidden_creature_is_accepted_and_stops_short():
    game = played(in_the_dark(others=[orc((5, 2), hidden=True)]), "move", actor="hero", path=EAST)
    assert game.creatures["hero"].at == (4, 2)
    assert set(known(game, "party").creatures) == {"hero"}


def test_a_suggested_route_does_not_bend_round_an_unseen_wall():
    question = {"type": "turn", "actor": "hero"}
    open_ground = ask(in_the_dark(), question)
    assert (8, 2) in {node.at for node in open_ground.reach}
    assert ask(in_the_dark(Wall((5, 1), (5, 4))), question) == open_ground


def test_dragging_a_token_without_dropping_it_reveals_nothing():
    game = live(two_rooms("open"), hero((5, 0)), orc((11, 2)))
    before = all_known(reloaded(game))
    drag = [[5, 1], [5, 2], [6, 2]]
    turn = ask(game, {"type": "turn", "actor": "hero", "via": drag})
    assert not turn.attacks
    assert not turn.lanes
    assert all_known(game) == before


def test_a_large_creature_does_not_squeeze_through_a_gap():
    move = {"type": "move", "actor": "hero", "path": [[5, 2], [6, 2]]}
    game = live(two_rooms("open"), hero((4, 2), size="large"))
    assert apply(game, move, ScriptedDice([])).code == "blocked"
