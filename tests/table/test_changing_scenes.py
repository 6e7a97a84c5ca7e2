"""Bringing the party, and what else a change of scene must not lose."""

import pytest

from tests.content.files import send
from tests.support.clients import ok
from tests.table.scenes import texts, two_rooms

FIELD = {"map": [8, 8], "creatures": [{"id": "bat", "side": "foes", "at": [7, 7]}]}
PARTY = ["ana", "bo"]


@pytest.fixture
def field(table):
    return ok(table.gm.post("scenes/", json=FIELD))["id"]


def fight_of(seat):
    view = seat.view()
    return [view[part] for part in ("round", "order", "turn", "actions", "feet", "creatures")]


def test_a_fight_that_the_party_leaves_on_its_last_turn_is_taken_up_again(table, field):
    gm = table.gm
    gm.do("set_options", options={"death_turns": 1})
    gm.do("gm_health", target="bo", health=0)
    gm.do("start_combat", initiative={"ogre": 20, "bo": 10, "ana": 1})
    gm.do("end_turn", actor="ogre")
    table.ana.do("move", actor="ana", path=[[4, 2]])
    before, told = (fight_of(gm), fight_of(table.ana)), len(texts(gm))
    gm.do("show_scene", scene=field, bring=PARTY, at=[1, 1])
    assert table.ana.view()["creatures"]["bo"]["death_turns"] == 1
    assert gm.view(scene=table.scene)["round"] == 1
    gm.do("set_options", options={"death_turns": 2})
    gm.do("show_scene", scene=table.scene, bring=PARTY)
    assert (fight_of(gm), fight_of(table.ana)) == before
    assert [text for text in texts(gm)[told:] if "rules" not in text] == ["The scene changes."] * 2
    table.ana.do("end_turn", actor="ana")


def test_a_fight_that_waits_for_a_traveller_survives_an_export(server, table, field):
    table.gm.do("start_combat", order=["ana", "ogre", "bo"])
    before = fight_of(table.gm)[:5]
    table.gm.do("show_scene", scene=field, bring=PARTY)
    account = server.account()
    imported = account.gm_of(ok(send(account, "imports/", table.gm.get("export/").content)))
    imported.do("show_scene", scene=table.scene, bring=PARTY)
    assert fight_of(imported)[:5] == before


def test_the_party_can_follow_after_its_scene_was_shown_and_only_once(table, field):
    table.gm.do("show_scene", scene=field)
    for at in ([1, 1], [5, 5]):
        table.gm.do("show_scene", scene=field, bring=["ana"], at=at)
        assert table.ana.view()["creatures"]["ana"]["at"] == [1, 1]
    assert table.gm.command("show_scene", scene=field, bring=["x"])["code"] == "invalid_target"


def test_a_hero_is_fetched_from_any_scene_and_undo_sends_it_back(table, field):
    table.gm.do("show_scene", scene=field, bring=["ana"])
    third = ok(table.gm.post("scenes/", json=FIELD))["id"]
    table.gm.do({"type": "show_scene", "scene": third, "bring": ["bo"], "from": table.scene})
    assert set(table.gm.view()["creatures"]) == {"bat", "bo"}
    table.gm.do("undo")
    assert set(table.gm.view()["creatures"]) == {"bat", "ana"}
    assert set(table.gm.view(scene=table.scene)["creatures"]) == {"ogre", "bo"}


def test_a_copy_forgets_what_its_copies_of_the_heroes_saw(table):
    gm = table.gm
    gm.do("duplicate_scene", scene=table.scene, id="copy")
    gm.do("show_scene", scene="copy", bring=PARTY, at=[10, 0])
    arrived = table.ana.view()
    east = two_rooms()
    for hero in east["creatures"][:2]:
        hero["at"] = arrived["creatures"][hero["id"]]["at"]
    gm.show(east)
    assert arrived["fog"] == table.ana.view()["fog"]


def test_a_copy_remembers_once_it_has_been_shown(table):
    table.gm.do("duplicate_scene", scene=table.scene, id="copy")
    table.gm.do("show_scene", scene="copy")
    for at in ([8, 0], [0, 0]):
        table.gm.do("gm_place", target="ana", at=at)
    explored = table.ana.view()["fog"]["explored"]
    for scene in (table.scene, "copy"):
        table.gm.do("show_scene", scene=scene)
    assert table.ana.view()["fog"]["explored"] == explored


def test_the_players_get_a_restored_scene_back_only_if_they_lost_it_last(table, field):
    gm, before = table.gm, table.ana.view()["creatures"]
    for scene in (field, table.scene):
        gm.do("delete_scene", scene=scene)
    gm.do("restore_scene", scene=field)
    assert table.ana.view()["scene"] is None
    gm.do("restore_scene", scene=table.scene)
    assert table.ana.view()["creatures"] == before
    gm.do("delete_scene", scene=table.scene)
    gm.do("show_scene", scene=field)
    gm.do("restore_scene", scene=table.scene)
    assert gm.view()["gm"]["shown"] == field


def test_only_the_gm_is_warned_of_a_creature_that_is_walled_in(table):
    corners = [[0.8, 0.8], [2.2, 0.8], [2.2, 2.2], [0.8, 2.2]]
    statue = [{"id": f"s{n}", "from": corners[n - 1], "to": to} for n, to in enumerate(corners)]
    table.gm.do("edit_walls", put=statue)
    assert [id for id, one in table.gm.view()["creatures"].items() if "walled_in" in one] == ["bo"]
    assert "walled_in" not in table.bo.view()["creatures"]["bo"]
    table.gm.do("edit_walls", remove=["s0"])
    assert "walled_in" not in table.gm.view()["creatures"]["bo"]
