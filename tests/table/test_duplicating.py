"""A copy of a scene."""

import pytest

from tests.table.scenes import texts

STROKE = {"shape": "freehand", "points": [[1, 1], [2, 2]]}


def test_a_copy_has_the_board_and_the_gms_things_but_no_fight_and_no_players_drawings(table):
    gm = table.gm
    gm.do("edit_notes", put={"trap": {"at": [2, 2], "text": "A pit"}})
    gm.do("draw", id="arrow", drawing=STROKE)
    table.ana.do("draw", id="plan", drawing=STROKE)
    at_rest = gm.view()
    gm.do("start_combat", order=["ana", "ogre", "bo"])
    table.ana.do("dodge", actor="ana")
    gm.do("duplicate_scene", scene=table.scene, id="again")
    copy = gm.view(scene="again")
    for part in ("walls", "terrain", "lights", "creatures"):
        assert copy[part] == at_rest[part]
    assert copy["gm"]["notes"] == at_rest["gm"]["notes"]
    assert (copy["round"], list(copy["marks"])) == (None, ["1-arrow"])
    assert [scene["name"] for scene in copy["gm"]["scenes"]] == ["New scene", "New scene (copy)"]
    assert gm.view()["round"] == 1


def test_a_copy_is_unexplored(table):
    unexplored = table.ana.view()["fog"]
    table.gm.do("paint_fog", reveal=True, area={"shape": "all"})
    table.gm.do("duplicate_scene", scene=table.scene, id="again")
    assert table.gm.view(scene="again", side="party")["fog"] == unexplored
    assert table.ana.view()["fog"] != unexplored


def test_a_copy_is_made_in_private_and_undone_in_one_step(table):
    before = table.gm.view()["gm"]["scenes"], table.ana.view(), texts(table.ana)
    table.gm.do("duplicate_scene", scene=table.scene, name="The ambush")
    assert table.gm.view()["gm"]["scenes"][-1]["name"] == "The ambush"
    table.gm.do("undo")
    assert (table.gm.view()["gm"]["scenes"], table.ana.view(), texts(table.ana)) == before


def test_a_copy_of_a_long_name_stays_within_the_limit(table):
    table.gm.do("rename_scene", scene=table.scene, name="x" * 80)
    table.gm.do("duplicate_scene", scene=table.scene)
    assert table.gm.view()["gm"]["scenes"][-1]["name"] == "x" * 73 + " (copy)"


def test_a_copy_cannot_take_another_scenes_id(table):
    refusal = table.gm.command("duplicate_scene", scene=table.scene, id=table.scene)
    assert refusal["code"] == "invalid_target"


@pytest.mark.parametrize("unfit", ["a/b", "a\n"])
def test_a_copys_id_must_fit_in_a_path(table, unfit):
    assert table.gm.command("duplicate_scene", scene=table.scene, id=unfit)["code"] == "bad_command"
