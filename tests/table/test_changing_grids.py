"""A scene's grid changes in the middle of a game, and the party travels between grids."""

import io

import pytest
from PIL import Image

from tests.support.clients import ok

ROW = 3**0.5 / 2
SCENE = {
    "system": "free",
    "map": ["." * 12] * 9 + ["w" * 12] * 3,
    "walls": [{"from": [0, 6], "to": [12, 6]}],
    "lights": [{"at": [3, 3], "feet": 10}],
    "creatures": [
        {"id": "ana", "side": "party", "at": [2, 5]},
        {"id": "ogre", "side": "party", "at": [0, 0], "size": "huge"},
        {"id": "orc", "side": "foes", "at": [2, 6]},
    ],
}


@pytest.fixture
def gm(server):
    return server.campaign(system="free")


def test_the_map_keeps_its_true_shape_and_undo_brings_all_back(gm):
    scene, file = gm.show(SCENE), io.BytesIO()
    Image.new("RGB", (600, 600)).save(file, "PNG")
    ok(gm.post(f"scenes/{scene}/picture/", files={"file": ("map.png", file.getvalue())}))
    gm.do("edit_notes", put={"n": {"at": [6, 6], "text": "Here"}})
    ana, before = gm.invite("Ana"), gm.view()
    gm.do("set_grid", grid="hex-rows")
    after = gm.view()
    assert after["scene"]["size"] == [12, 14]
    assert after["scene"]["picture"]["square"] == pytest.approx([50, 50 * ROW])
    assert after["walls"][0]["to"] == [12, 6.928]
    assert after["gm"]["notes"]["n"]["at"] == [6, 6.928]
    assert {key.split(",")[1] for key in after["terrain"]} == {"10", "11", "12", "13"}
    assert (after["creatures"]["ana"]["at"][1], after["creatures"]["orc"]["at"][1]) == (6, 7)
    assert after["creatures"]["ogre"]["at"][0] > 0
    assert sorted(ana.view()["creatures"]) == ["ana", "ogre"]
    gm.do("set_grid", grid="squares")
    assert [gm.view()[part] for part in ("walls", "lights")] == [before["walls"], before["lights"]]
    gm.do("undo")
    gm.do("undo")
    for part in ("scene", "walls", "terrain", "creatures"):
        assert gm.view()[part] == before[part]


@pytest.mark.parametrize("mode", ["hand", "sight"])
def test_what_the_gm_keeps_back_stays_hidden(gm, mode):
    gm.show(SCENE | {"walls": []})
    gm.do("set_fog", mode=mode)
    gm.do("paint_fog", reveal=True, area={"shape": "all"})
    south = [[0, 6], [12, 6], [12, 12], [0, 12]]
    gm.do("paint_fog", reveal=False, area={"shape": "polygon", "points": south})
    gm.do("place", sheet={"name": "Rat"}, side="foes", at=[8, 5])
    gm.do("set_grid", grid="hex-rows")
    seen = gm.invite("Ana").view()
    assert sorted(one["side"] for one in seen["creatures"].values()) == ["foes", "party", "party"]
    assert "orc" not in seen["creatures"]
    assert not seen["terrain"]


def test_a_grid_that_needs_too_many_cells_names_the_limit(gm):
    gm.show({"system": "free", "map": [5, 300], "creatures": []})
    assert "more than 300" in gm.command("set_grid", grid="hex-rows")["message"]


def test_the_party_is_brought_onto_hexes_and_finds_room(gm):
    gm.show(SCENE)
    hexes = {"system": "free", "grid": "hex-columns", "map": [9, 9], "creatures": []}
    scene = ok(gm.post("scenes/", json=hexes))["id"]
    gm.do("show_scene", scene=scene, bring=["ogre", "ana"], at=[0, 0])
    arrived = gm.view()["creatures"]
    assert (arrived["ogre"]["span"], arrived["ogre"]["at"]) == ([3, 3], [1, 0])
    assert arrived["ana"]["at"] == [0, 0]


def test_hexes_are_exported_in_their_true_shape(gm):
    scene = gm.show(SCENE | {"grid": "hex-rows", "creatures": []})
    file = ok(gm.get(f"scenes/{scene}/export/?as=uvtt"))
    assert file["resolution"]["map_size"] == {"x": 12, "y": 10}
    assert file["line_of_sight"] == [[{"x": 0, "y": 5.196}, {"x": 12, "y": 5.196}]]
    assert ok(gm.get(f"scenes/{scene}/export/?as=scenario"))["grid"] == "hex-rows"
