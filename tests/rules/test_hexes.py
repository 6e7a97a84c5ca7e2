"""Play on hexes, through the actions that judged systems share."""

import pytest

import rules
from rules.combat.areas import burst, spray
from rules.combat.cover import has_cover
from rules.grid.squares import listed
from rules.sight import known
from rules.sight.fog.masks import window, with_chunks
from rules.sight.fog.shapes import brush
from rules.sight.seeing import sees_square, squares_seen
from rules.systems.sightline import SYSTEM
from tests.rules.fights import Fight, wall


@pytest.fixture
def hexes(monkeypatch):
    """Our own system keeps to squares only for its charges and its scatter, which these avoid."""
    monkeypatch.setattr(SYSTEM, "grids", ("squares", "hex-rows", "hex-columns"))
    return lambda drawing, grid="hex-rows", **given: Fight(drawing, grid=grid, **given)


def test_our_own_rulebook_says_why_it_stays_on_squares():
    with pytest.raises(rules.ScenarioError, match=r"grid: .* defined on squares"):
        Fight("A.X", grid="hex-rows")
    fight = Fight("A.X")
    assert "defined on squares" in fight.refusal(None, "set_grid", grid="hex-columns").message
    fight.gm("set_grid", lines=False)
    assert rules.to_scenario(fight.game)["grid_lines"] is False


def test_a_step_goes_to_one_of_six_neighbours(hexes):
    fight = hexes("... .A. ...", options={"diagonals": "alternating"})
    first_steps = {place.at for place in fight.ask("A").reach if place.feet == 5}
    assert first_steps == {(1, 0), (2, 0), (0, 1), (2, 1), (1, 2), (2, 2)}
    assert fight.refused("A", "move", path=[[0, 0]]) == "bad_path"
    fight.do("A", "move", path=[[2, 2], [2, 1], [2, 0]])
    assert fight.left == (1, 15)


def test_a_large_creature_takes_three_hexes_and_needs_room_for_them(hexes):
    fight = hexes("A.... ..... ...#. .....", A={"size": "large"})
    assert fight.refused("A", "move", path=[[1, 0], [1, 1], [2, 1]]) == "blocked"
    fight.do("A", "move", path=[[1, 0], [1, 1]])
    assert fight.game.grid.footprint("large", False, (1, 1)) == ((1, 1), (2, 1), (2, 2))


def test_areas_are_rings_and_wedges_of_hexes(hexes):
    game = hexes("....... " * 3 + "...A... " + "....... " * 3).game
    assert len(burst(game.board, (3, 3), "nw", 10)) == 19
    hero = game.creatures["A"]
    assert set(spray(game, hero, "cone", (4, 3), 10)) == {(4, 3), (5, 3), (5, 2), (5, 4)}
    assert spray(game, hero, "line", (4, 2), 15) == ((4, 2), (4, 1), (5, 0))


def test_an_obstacle_on_the_line_is_cover_and_a_push_follows_the_grid(hexes):
    fight = hexes("A... o... .X.. ....")
    assert has_cover(fight.game, fight["A"], fight["X"])
    fight = hexes("A... X... .... ....", X={"yields": "always"})
    fight.do("A", "push", target="X")
    assert fight["X"].at == (1, 2)


@pytest.mark.parametrize("grid", ["hex-rows", "hex-columns"])
def test_fog_keeps_what_is_beyond_a_wall_and_shows_the_rock_in_view(hexes, grid):
    drawing = "......... .A.#...~. ......... ..~....X. ........."
    fight = hexes(drawing, grid, live=True, walls=[wall(6, -1, 6, 6)])
    seen = known(fight.game, "party")
    assert sorted(seen.creatures) == ["A"]
    assert (seen.board.grid, seen.board.terrain[1], seen.board.terrain[3]) == (
        grid,
        "...#.....",
        "..~......",
    )


@pytest.mark.parametrize("grid", ["hex-rows", "hex-columns"])
def test_darkvision_reaches_as_far_as_hexes_count(hexes, grid):
    drawing = "~~~~~~~~~~~ " * 5 + "~~~~~A~~~~~ " + "~~~~~~~~~~~ " * 5
    game = hexes(drawing, grid, live=True, dark=True, A={"darkvision": 20}).game
    hero, cells = game.creatures["A"], [(x, y) for y in range(11) for x in range(11)]
    near = [at for at in cells if game.grid.feet(hero.at, at) <= 20]
    assert len(near) == 61
    assert listed(game.board.size, squares_seen(game, hero)) == near
    assert [at for at in cells if sees_square(game, hero, at)] == near
    remembered = known(game, "party").board.terrain
    assert [(x, y) for x, y in cells if remembered[y][x] == "~" or (x, y) == hero.at] == near


@pytest.mark.parametrize(
    ("grid", "across", "down"), [("hex-rows", 80, 92), ("hex-columns", 92, 80)]
)
def test_the_fog_brush_is_round_on_screen(hexes, grid, across, down):
    board = hexes("A" + "." * 15 + (" " + "." * 16) * 15, grid).game.board
    flags = window(with_chunks({}, brush(board, [(8, 8)], 5)), 0, 0, 128, 128)
    assert (flags.any(axis=0).sum(), flags.any(axis=1).sum()) == (across, down)
