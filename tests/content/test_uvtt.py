import base64
import json
import math
import random

import pytest
from PIL import Image

from rules.grid import blocks_sight, blocks_step, make_board, with_door
from rules.grid.board import Light, Wall
from tests.content.files import as_bytes, line, noise, opened, plain, portal, read, saved, uvtt, xy
from vtt.files.errors import FileError, LimitError
from vtt.maps.placement import Placement
from vtt.maps.uvtt import embedded
from vtt.maps.uvtt.writing import write_uvtt

WALL = (1, 1), (5, 1)


def segments(imported, kind="wall"):
    return sorted((w.start, w.end) for w in imported.game.board.walls.values() if w.kind == kind)


def said(imported):
    return " ".join(imported.warnings)


def test_the_origin_is_taken_off_walls_portals_and_lights():
    made = read(
        uvtt(
            [(3, 13), (6, 13)],
            origin=(2, 12),
            portals=[portal((6, 13), (7, 13))],
            lights=[{"position": xy(4.5, 15), "range": 4, "color": "ffBFF2F7"}],
        )
    )
    assert segments(made) == [((1, 1), (4, 1))]
    assert segments(made, "door") == [((4, 1), (5, 1))]
    assert list(made.game.board.lights.values()) == [Light((2.5, 3), 20, "#bff2f7")]
    assert not made.game.board.dark


def test_what_lies_outside_is_cut_off_and_reported():
    made = read(
        uvtt(
            [(-2, 1), (12, 1)],
            [(20, 20), (21, 20), (21, 21)],
            portals=[portal((30, 1), (31, 1))],
            lights=[{"position": xy(-1, 3), "range": 2}],
        )
    )
    assert segments(made) == [((0, 1), (10, 1))]
    for words in ("2 wall segments that lay", "1 portal that", "1 light that", "Cut 1 wall"):
        assert words in said(made)


def test_objects_count_and_empty_or_repeated_pieces_do_not():
    pillar = line((2, 2), (3, 2), (3, 2), (3, 3))
    made = read(uvtt(WALL, WALL[::-1], [(4, 4)], objects_line_of_sight=[pillar]))
    assert segments(made) == [WALL, ((2, 2), (3, 2)), ((3, 2), (3, 3))]


@pytest.mark.parametrize(("gap", "sealed"), [(0.002, True), (0.1, True), (0.12, False)])
def test_a_gap_of_up_to_a_tenth_is_sealed(gap, sealed):
    made = read(uvtt([(5, 0), (5, 3.5 - gap / 2)], [(5, 3.5 + gap / 2), (5, 8)]))
    assert blocks_sight(made.game.board, (4.5, 3.5), (5.5, 3.5)) == sealed
    assert len(segments(made)) == 2 + sealed


def test_a_loose_end_is_sealed_to_a_wall_at_any_slant():
    chance = random.Random(1)
    for _ in range(60):
        turn, gap = chance.uniform(0, math.tau), chance.uniform(0.004, 0.098)

        def at(along, out, turn=turn):
            cos, sin = math.cos(turn), math.sin(turn)
            return 5 + along * cos - out * sin, 4 + along * sin + out * cos

        board = read(uvtt([at(-3, 0), at(3, 0)], [at(0, gap), at(0, 3)])).game.board
        assert blocks_sight(board, at(-1, gap / 2), at(1, gap / 2))
        (bridge,) = (w for w in board.walls.values() if math.dist(w.start, w.end) < 1)
        stem = [w for w in board.walls.values() if math.dist(w.start, w.end) > 5]
        assert blocks_sight(make_board((10, 8), stem), bridge.start, bridge.end)


def test_a_curve_of_tiny_pieces_is_sealed_to_its_neighbour_and_not_to_itself():
    curve = [(5, 0), (5, 3.4), (5.01, 3.43), (5, 3.46)]
    made = read(uvtt(curve, [(5, 3.55), (5, 8)]))
    assert blocks_sight(made.game.board, (4.5, 3.5), (5.5, 3.5))
    assert "Sealed 1 small gap" in said(made)


def test_open_portals_are_windows_and_stacked_ones_merge():
    portals = [portal((1, 2), (2, 2), False), portal((2.01, 2), (1, 2.01))]
    made = read(uvtt(portals=[*portals, portal((4, 2), (5, 2), False)]))
    assert segments(made, "door") == [((1, 2), (2, 2))]
    assert [made.game.board.walls[key].start for key in made.open_portals] == [(4, 2)]
    assert "Merged 1 portal" in said(made)
    assert "1 open portal as a window." in said(made)


@pytest.mark.parametrize(
    ("top", "bottom", "passable"), [(1.5, 2.5, True), (1.49, 2.51, True), (2.1, 2.4, False)]
)
def test_a_door_that_no_step_can_pass_is_reported(top, bottom, passable):
    jambs = [(5, 0), (5, top - 0.03)], [(5, bottom), (5, 8)]
    made = read(uvtt(*jambs, portals=[portal((5, top), (5, bottom))]))
    assert ("No step can pass through 1 door, at (5, " in said(made)) != passable
    (door,) = (wall for wall in made.game.board.walls.values() if wall.kind == "door")
    assert blocks_step(with_door(made.game.board, door.id, "open"), (4, 1), (5, 1)) != passable


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_the_pictures_real_size_outranks_pixels_per_grid(kind):
    made = read(uvtt(WALL, size=(10.5, 8), picture=plain((210, 160), kind=kind)))
    assert (made.game.board.width, made.game.board.height) == (11, 8)
    assert (made.picture.width, made.picture.square) == (210, (20, 20))


@pytest.mark.parametrize("image", ["", None, "crypt.png", "https://example.org/a.png", "C:\\a\\b"])
def test_without_a_picture_the_walls_come_in_and_one_is_asked_for(image):
    made = read(uvtt(WALL, image=image, format=None))
    assert (made.picture, segments(made)) == (None, [WALL])
    assert "Add the picture" in made.warnings[0]


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "escapes": lambda text: text.replace("/", "\\/").replace("+", "\\u002B").encode(),
    "data url": lambda text: text.replace(
        '"image": "', '"image": "data:image/png;base64,'
    ).encode(),
    "numbers as text": lambda text: text.replace('"x": 5', '"x": "5"').encode(),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_however_it_was_saved_it_reads_the_same(save, monkeypatch):
    monkeypatch.setattr(embedded, "_CHUNK", 101)
    wrapped = base64.encodebytes(saved(noise((50, 40)))).decode()
    made = read(save(json.dumps(uvtt(WALL, image=wrapped), indent=1)))
    assert (segments(made), made.picture.square) == ([WALL], (5, 5))


GOOD = as_bytes(uvtt(WALL, picture=plain((50, 40))))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            GOOD.replace(b'"x": 5', b'"x": "five"'),
            r"line 21, line_of_sight\[0\]\[1\].x: expected a",
        ),
        (GOOD.replace(b'"x": 5,', b'"x": 5'), "line 22.*not valid JSON"),
        (GOOD[:-40], "cut short"),
        (GOOD.replace(b"iVBOR", b"iV*OR"), "base64"),
        (uvtt(picture=plain((50, 40))[:-30]), "picture is damaged"),
        (uvtt(size=(0, 5)), "map_size"),
        ({"line_of_sight": []}, '"resolution" is missing'),
        (b"[" * 100 + b"]" * 100, "32 levels"),
        (b"", "empty"),
    ],
    ids=range(9),
)
def test_a_broken_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(FileError, match=cause):
        read(content)


def test_limits_are_stated(monkeypatch):
    with pytest.raises(LimitError, match="300 by 300"):
        read(uvtt(size=(301, 5)))
    with pytest.raises(LimitError, match="500 lights"):
        read(uvtt(lights=[{"position": xy(1, 1), "range": 2}] * 501))
    monkeypatch.setattr(embedded, "MAX_TEXT", 2**20)
    with pytest.raises(LimitError, match="at most 1 MB"):
        read(uvtt(notes="n" * 2**20))


def test_an_exported_scene_imports_with_its_walls_on_its_picture(tmp_path):
    walls = [Wall(*WALL), Wall((5, 1), (6, 1), "door"), Wall((1, 3), (2, 3), "window")]
    board = make_board(["." * 7] * 3 + ["......#"], walls, [Light((2, 2), 15, "#123456")])
    picture = Image.new("RGB", (160, 100))
    picture.paste("white", (10 + 41, 7 + 41, 10 + 61, 7 + 61))
    (tmp_path / "source").write_bytes(saved(picture))
    placement = Placement(id="", width=160, height=100, square=(20.4, 20.4), offset=(10, 7))

    write_uvtt(tmp_path / "out", board, (tmp_path / "source", placement))

    made = read((tmp_path / "out").read_bytes())
    assert board.walls.items() <= made.game.board.walls.items()
    assert len(made.game.board.walls) == 3 + 4
    assert [*made.game.board.lights.values()] == [*board.lights.values()]
    laid = opened(base64.b64decode(json.loads((tmp_path / "out").read_bytes())["image"]))
    assert laid.convert("L").point(lambda level: level > 128).getbbox() == (40, 40, 60, 60)
