"""Things on the board: their cells, what they do there, and what each side knows of them."""

from random import Random

import pytest

import rules
from rules.combat.cover import has_cover
from rules.grid.things import MOST_THINGS, cells_under

WALL = [{"from": [6, 0], "to": [6, 2]}, {"from": [6, 2], "to": [6, 3], "kind": "door", "id": "d"}]
WALL += [{"from": [6, 3], "to": [6, 6]}]
ANA = {"id": "ana", "side": "party", "at": [1, 2]}


def thing(id, x, y, **more):
    return {"id": id, "name": id.title(), "at": [x, y], **more}


def game_of(*things, **more):
    scenario = {"map": [12, 6], "combat": False, "creatures": [ANA], "things": list(things)}
    return rules.new_game(rules.load_scenario(scenario | more), live=True)


def attempt(game, type, **keys):
    return rules.apply(game, {"type": type, **keys}, rules.RandomDice(Random(1)))


def do(game, type, **keys):
    return attempt(game, type, **keys).game


def seen(game):
    return rules.known(game, "party").board.things


@pytest.mark.parametrize(
    ("at", "more", "cells"),
    [
        ((2.5, 2.5), {}, [(2, 2)]),
        ((2.1, 2.1), {"size": [0.2, 0.2]}, [(2, 2)]),
        ((3, 2.5), {"size": [2, 1]}, [(2, 2), (3, 2)]),
        ((2.5, 3), {"size": [2, 1], "turn": 90}, [(2, 2), (2, 3)]),
        ((2.5, 2.5), {"size": [4, 0.5], "turn": 45}, [(1, 1), (2, 2), (3, 3)]),
    ],
)
def test_a_thing_covers_the_cells_whose_centres_lie_under_it(at, more, cells):
    board = game_of(thing("cart", *at, **more)).board
    assert sorted(cells_under(board, board.things["cart"])) == cells


def test_on_hexes_a_thing_keeps_its_true_place_and_shape():
    game = game_of(thing("well", 4.25, 1.732 + 0.433, size=[2.2, 2.2]), system="free")
    game = do(game, "set_grid", grid="hex-rows")
    cells = cells_under(game.board, game.board.things["well"])
    assert set(cells) == {(4, 2), *game.grid.neighbours((4, 2))}


def test_a_thing_blocks_unless_it_is_hidden_or_a_roof():
    game = game_of(thing("cart", 2.5, 2.5, blocks=True))
    step = {"actor": "ana", "path": [[2, 2]]}
    assert attempt(game, "move", **step).message == "Something stands in the way."
    for field in "hidden", "roof":
        clear = do(game, "edit_things", change={"cart": {field: True}})
        assert do(clear, "move", **step).creatures["ana"].at == (2, 2)


def test_a_thing_that_nobody_saw_stops_a_move_short():
    game = game_of(thing("cart", 3.5, 2.5, blocks=True), dark=True)
    assert do(game, "move", actor="ana", path=[[2, 2], [3, 2], [4, 2]]).creatures["ana"].at == (
        2,
        2,
    )


def test_a_thing_gives_cover_to_whoever_is_behind_it():
    foe = {"id": "orc", "side": "foes", "at": [5, 2]}
    for cover in True, False:
        game = game_of(thing("table", 4.5, 2.5, cover=cover), creatures=[ANA, foe])
        assert has_cover(game, game.creatures["ana"], game.creatures["orc"]) is cover


def test_a_thing_lights_what_is_near_it():
    game = game_of(thing("brazier", 8.5, 2.5), thing("chest", 9.5, 2.5), dark=True)
    assert not seen(game)
    game = do(game, "edit_things", change={"brazier": {"light": 10}})
    assert list(seen(game)) == ["brazier", "chest"]


def test_a_thing_is_remembered_as_last_seen_and_without_its_loot():
    game = game_of(thing("chest", 8.5, 2.5, loot=[{"name": "Ruby"}]), walls=WALL)
    assert not seen(game)
    game = do(do(game, "gm_door", door="d", state="open"), "gm_door", door="d", state="closed")
    game = do(game, "edit_things", remove=["chest"], put=[thing("cask", 9.5, 2.5)])
    assert {id: one.loot for id, one in seen(game).items()} == {"chest": ()}
    game = do(game, "gm_door", door="d", state="open")
    assert list(seen(game)) == ["cask"]
    assert not seen(do(game, "edit_things", change={"cask": {"hidden": True}}))
    assert not seen(do(game, "paint_fog", reveal=False, area={"shape": "all"}))


def test_a_roof_is_seen_from_outside_its_walls():
    roof = thing("roof", 9, 3, size=[6, 6], roof=True)
    assert list(seen(game_of(roof, thing("bed", 6.5, 2.5), walls=WALL))) == ["roof"]


def test_a_game_with_no_fog_still_keeps_hidden_things_and_loot():
    things = [thing("chest", 8.5, 2.5, loot=[{"name": "Ruby"}]), thing("key", 1, 1, hidden=True)]
    game = rules.new_game(rules.load_scenario({"map": [12, 6], "creatures": [], "things": things}))
    assert {id: one.loot for id, one in seen(game).items()} == {"chest": ()}
    assert rules.load_scenario(rules.to_scenario(game)).board == game.board


def test_bad_edits_are_refused_in_words():
    game = game_of(thing("cart", 1, 1))
    many = [thing(f"t{n}", 1, 1) for n in range(MOST_THINGS)]
    assert "at most 1,000 things" in attempt(game, "edit_things", put=many).message
    assert "no such thing" in attempt(game, "edit_things", change={"cat": {}}).message
    assert "size" in attempt(game, "edit_things", change={"cart": {"size": [41, 1]}}).message
