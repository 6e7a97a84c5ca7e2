"""Height on a real server: taking a move back, the free table, and what is exported."""

import json

import pytest
from msgspec.structs import replace

import rules
from tests.support.clients import ok
from vtt.campaigns.archive.soundness import check_table
from vtt.maps.plan import draw_plan
from vtt.maps.uvtt.writing import write_uvtt
from vtt.table.state import Scene, Table

LOW = {"from": [2, 1], "to": [2, 2], "kind": "low"}


def ledge(**more):
    ana = {"id": "ana", "name": "Ana", "side": "party", "at": [0, 0]} | more.pop("ana", {})
    return {"map": [6, 3], "heights": [[0, 0, 20]], "creatures": [ana], "combat": False} | more


def seated(gm, scenario):
    gm.show(scenario)
    return gm.invite_to_play("ana")


def test_a_flight_off_a_ledge_is_taken_back_to_the_ledge(server):
    gm = server.campaign()
    assert gm.view()["options"]["height"] is False
    gm.do("set_options", options={"height": True})
    assert ok(gm.get("options/"))["presets"]["void"]["height"] is True
    player = seated(gm, ledge(ana={"fly_speed": 30}, heights=[[0, 0, 20], [2, 0, 30]]))
    before = player.view()
    player.do("move", actor="ana", path=[[1, 0], [2, 0], [3, 0]], mode="fly")
    assert player.view()["creatures"]["ana"]["altitude"] == 20
    player.do("take_back", actor="ana")
    assert player.view() == before
    player.do("altitude", actor="ana", to=5)
    player.do("move", actor="ana", path=[[1, 0], [2, 0]])
    player.do("take_back", actor="ana")
    assert player.view()["creatures"]["ana"]["altitude"] == 5


def test_a_move_that_shows_a_new_height_stands(server):
    gm = server.campaign(system="free")
    player = seated(gm, ledge(system="free", heights=[], walls=[LOW | {"from": [2, 0]}]))
    for to in ([0, 2], [3, 2], [3, 0], [0, 0]):
        player.do("move", actor="ana", to=to)
    player.do("move", actor="ana", to=[3, 0])
    assert player.view()["take_back"] == "ana"
    player.do("take_back", actor="ana")
    gm.do("paint_height", squares=[[2, 0]], feet=5)
    assert player.view()["heights"] == {}
    player.do("move", actor="ana", to=[3, 0])
    assert (player.view()["heights"], player.view()["take_back"]) == ({"2,0": 5}, None)


def test_at_the_free_table_anybody_flies_and_heights_survive_a_change_of_grid(server):
    gm = server.campaign(system="free")
    player = seated(gm, ledge(system="free", heights=[[x, 0, 20] for x in range(3)]))
    player.do("altitude", actor="ana", to=15)
    player.do("move", actor="ana", to=[0, 2])
    ana = player.view()["creatures"]["ana"]
    assert (ana["altitude"], ana["health"]) == (35, 10)
    gm.do("set_grid", grid="hex-rows")
    assert gm.view()["heights"]["1,0"] == 20
    assert "500" in gm.command("paint_height", squares=[[0, 0]], feet=505)["message"]


def test_a_low_wall_is_exported_as_a_wall_and_has_a_thumbnail(tmp_path):
    board = rules.load_scenario(ledge(walls=[LOW])).board
    write_uvtt(tmp_path / "map", board, None)
    written = json.loads((tmp_path / "map").read_text())
    assert written["line_of_sight"] == [[{"x": 2, "y": 1}, {"x": 2, "y": 2}]]
    assert draw_plan(board) != draw_plan(replace(board, walls={}))


@pytest.mark.parametrize("key", ["6,0", "0,-1", "01,1", "a,b", "1", "1,1,1"])
def test_an_archive_with_a_height_that_is_nowhere_is_unsound(key):
    game = rules.new_game(rules.load_scenario(ledge()))
    empty = Table(system=game.system, options=game.options)

    def check(heights):
        edited = replace(game, board=replace(game.board, heights=heights))
        check_table(replace(empty, scenes={"s": Scene(id="s", name="S", game=edited)}), empty, {})

    check({"5,2": 10})
    with pytest.raises(ValueError, match="heights do not fit"):
        check({key: 10})
