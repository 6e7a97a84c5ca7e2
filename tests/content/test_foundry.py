import math

import pytest

from rules.grid.grids import grid_of
from tests.content.dungeons import barrier, foundry
from tests.content.files import plain, read, send
from tests.support.clients import ok
from vtt.files.errors import FileError, LimitError
from vtt.maps.foundry.reading import read_foundry

EVERY_GRID = ("squares", "hex-rows", "hex-columns", "none")


def only_wall(imported):
    (wall,) = imported.game.board.walls.values()
    return wall


def said(imported):
    return " ".join(imported.warnings[1:])


@pytest.mark.parametrize(
    ("keys", "kind", "words"),
    [
        ({}, "wall", ""),
        ({"move": 20, "sight": 0}, "window", ""),
        ({"move": 1, "sense": 0}, "window", ""),
        ({"move": 0, "sight": 20}, "curtain", ""),
        ({"move": 20, "sight": 10}, "wall", "1 terrain wall"),
        ({"move": 1, "sense": 2}, "wall", "1 terrain wall"),
        ({"move": 20, "sight": 30}, "window", "1 window clear from any distance"),
        ({"move": 20, "sight": 40}, "wall", "1 proximity wall"),
        ({"dir": 2}, "wall", "1 one-way wall block both ways"),
        ({"door": 1, "sight": 0}, "door", "1 see-through door"),
    ],
)
def test_each_wall_becomes_the_nearest_kind_and_says_what_was_lost(keys, kind, words):
    imported = read(foundry(barrier(**keys)))
    wall = only_wall(imported)
    assert (wall.start, wall.end, wall.kind) == ((2, 0), (2, 6), kind)
    assert words in said(imported)
    assert bool(words) == bool(said(imported))


@pytest.mark.parametrize(
    ("door", "ds", "wanted"),
    [
        (1, 0, ("closed", False)),
        (1, 1, ("open", False)),
        (1, 2, ("locked", False)),
        (2, 2, ("locked", True)),
        (2, 1, ("open", False)),
    ],
)
def test_a_door_keeps_its_state(door, ds, wanted):
    wall = only_wall(read(foundry(barrier(door=door, ds=ds))))
    assert (wall.state, wall.secret) == wanted


def test_old_and_new_files_of_one_scene_give_one_board():
    shine = {"dim": 40, "bright": 20}
    new = foundry(
        barrier(),
        grid={"type": 1, "size": 100, "distance": 10, "units": "ft"},
        background={"src": "maps/old%20inn.webp", "offsetX": 40, "offsetY": -30},
        lights=[{"x": 450, "y": 350, "config": shine | {"color": "#FF8800"}}],
        environment={"darknessLevel": 1},
    )
    old = foundry(barrier(move=1, sense=1), grid=100, gridDistance=10, gridUnits="ft", darkness=1)
    old |= {"img": "old inn.webp", "shiftX": 40, "shiftY": -30}
    old |= {"lights": [{"x": 450, "y": 350, "tintColor": "#ff8800"} | shine]}
    imported = read(new)
    assert imported == read(old)
    (light,) = imported.game.board.lights.values()
    assert (light.at, light.feet, light.colour) == ((2.5, 1.5), 20, "#ff8800")
    assert (imported.game.board.size, imported.game.board.dark) == ((11, 7), True)
    assert "(old inn.webp)" in imported.warnings[0]
    assert "Each cell was 10 ft" in said(imported)


@pytest.mark.parametrize(
    ("keys", "dark"),
    [
        ({}, False),
        ({"darkness": 0.8}, True),
        ({"lights": [{"x": 400, "y": 300, "dim": 10}]}, True),
        ({"darkness": 0.8, "globalLight": True}, False),
        ({"darkness": 0.8, "globalLight": True, "globalLightThreshold": 0.5}, True),
        ({"darkness": 0.8, "tokenVision": False}, False),
    ],
)
def test_a_scene_is_dark_where_its_tokens_needed_light(keys, dark):
    assert read(foundry(**keys)).game.board.dark == dark


def test_what_is_left_out_is_counted():
    lights = [{"x": 400, "y": 300, "dim": 9, "hidden": True}, {"x": 400, "y": 300, "dim": -9}]
    walls = barrier(move=0, sight=0), barrier(0, 0, 100, 0)
    imported = read(foundry(*walls, lights=lights, tokens=[{}, {}]))
    assert (imported.game.board.walls, imported.game.board.lights) == ({}, {})
    for words in ("2 tokens", "switched off", "shed darkness", "neither", "outside the map"):
        assert words in said(imported)


@pytest.mark.parametrize("kind", [2, 3, 4, 5])
@pytest.mark.parametrize(("padding", "old"), [(0, False), (0.1, False), (0.25, False), (0.2, True)])
def test_the_centres_of_foundrys_hexes_are_the_centres_of_ours(kind, padding, old):
    side = 100 * math.sqrt(3) / 2 if old else 100
    pins = []
    for row in (5, 6):
        along, aside = (4 + (row + kind) % 2 / 2) * side, (row + 2 / 3) * side * math.sqrt(3) / 2
        pins.append(dict(zip("xy" if kind < 4 else "yx", (along, aside), strict=True), text="!"))
    grid = {"grid": 100, "gridType": kind} if old else {"grid": {"type": kind, "size": 100}}
    imported = read_foundry(foundry(height=900, padding=padding, notes=pins, **grid), EVERY_GRID)
    ours = grid_of(imported.game.board.grid)
    assert (ours.kind, len(imported.notes)) == ("hex-rows" if kind < 4 else "hex-columns", 2)
    for (x, y), _ in imported.notes:
        assert (x, y) == pytest.approx(ours.centre((int(x), int(y))))


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        ({"width": 40_000}, LimitError, "the limit is 300 by 300"),
        ({"walls": [barrier()] * 50_001}, LimitError, "limit of 50,000 walls"),
        ({"walls": [barrier(1, 2, 3)]}, FileError, r"line \d+, walls\[0\].c"),
        ({"grid": {"size": 0}}, FileError, "grid.size"),
        ({"width": None}, FileError, "width"),
        ({"height": 20}, FileError, "less than one of its cells"),
    ],
)
def test_a_damaged_or_vast_scene_is_refused_with_the_cause(change, error, words):
    with pytest.raises(error, match=words):
        read(foundry() | change)


@pytest.mark.slow
def test_a_picture_of_any_size_lands_where_the_file_put_it(gm):
    scene = foundry(barrier(), name="n" * 99, background={"offsetX": 40, "offsetY": -30})
    made = ok(send(gm, "scenes/", scene))
    assert (made["name"], made["summary"]["needs_picture"]) == ("n" * 80, True)
    gm.do("duplicate_scene", scene=made["id"], id="copy")
    assert ok(send(gm, "scenes/copy/picture/", plain((500, 300))))["warnings"] == []
    gm.do("show_scene", scene="copy")
    picture = gm.view()["scene"]["picture"]
    assert (picture["square"], picture["offset"]) == ([50, 50], [-30, -15])


@pytest.mark.slow
@pytest.mark.parametrize(("system", "grid"), [("sightline", "squares"), ("free", "hex-rows")])
def test_hexes_become_squares_only_where_the_game_needs_them(server, system, grid):
    gm = server.campaign(system=system)
    made = ok(send(gm, "scenes/", foundry(barrier(), grid={"type": 2, "size": 100})))
    assert any("now on squares" in each for each in made["warnings"]) == (grid == "squares")
    assert ok(send(gm, f"scenes/{made['id']}/picture/", plain((500, 300))))["warnings"] == []
    gm.do("show_scene", scene=made["id"])
    assert gm.view()["scene"]["grid"] == grid
