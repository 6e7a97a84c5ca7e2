"""Regions at a real table: who is told what, undo, and stairs."""

from tests.content.files import send
from tests.support.clients import ok
from tests.table.crypt import BELOW, CRYPT, HALL, size, within
from tests.table.scenes import texts

SPIKES = [{"do": "damage", "dice": "3"}]


def draw(table, **region):
    table.gm.do("edit_regions", put={"r": {"name": "Pit", "cells": [[4, 2]]} | region})


def walk(table):
    return table.ana.do("move", actor="ana", path=[[4, 2], [3, 2]])


def test_a_sprung_trap_is_shown_cannot_be_taken_back_and_is_undone_whole(table):
    draw(table, stop=True, once=True, outcomes=SPIKES)
    assert table.ana.view()["regions"] == []
    walk(table)
    view = table.ana.view()
    assert view["regions"] == [{"name": "Pit", "cells": [[4, 2]]}]
    assert (view["creatures"]["ana"]["at"], view["take_back"]) == ([4, 2], None)
    assert "Ana sets off “Pit”!" in texts(table.bo)
    table.gm.do("undo")
    assert table.ana.view()["regions"] == []
    assert table.gm.view()["gm"]["regions"]["r"].get("armed", True)


def test_stairs_lead_to_the_stairs_at_the_other_end_and_back_without_bouncing(table):
    crypt = ok(table.gm.post("scenes/", json=CRYPT))["id"]
    up = {"name": "Up", "cells": [[2, 1]], "shown": "always", "leads_to": {"scene": table.scene}}
    within(table.gm, crypt, "edit_regions", put={"up": up})
    draw(table, shown="always", leads_to={"scene": crypt})
    walk(table)
    view = table.ana.view()
    assert (size(table.ana), size(table.bo)) == (BELOW, HALL)
    assert view["creatures"]["ana"]["at"] == [2, 1]
    assert view["regions"] == [{"name": "Up", "cells": [[2, 1]]}]
    assert crypt not in table.ana.get("log/").text
    table.ana.do("move", actor="ana", path=[[1, 1], [2, 1]])
    assert (size(table.ana), table.ana.view()["creatures"]["ana"]["at"]) == (HALL, [4, 2])
    table.gm.do("undo")
    assert size(table.ana) == BELOW


def test_a_character_keeps_the_wound_from_a_trapdoor_that_it_falls_through(table):
    crypt = ok(table.gm.post("scenes/", json=CRYPT))["id"]
    before = table.ana.view()["creatures"]["ana"]
    draw(table, outcomes=SPIKES, leads_to={"scene": crypt})
    walk(table)
    assert size(table.ana) == BELOW
    assert table.ana.view()["creatures"]["ana"]["health"] == before["health"] - 3


def test_stairs_to_a_deleted_scene_tell_only_the_gm(table):
    crypt = ok(table.gm.post("scenes/", json=CRYPT))["id"]
    draw(table, shown="never", leads_to={"scene": crypt})
    table.gm.do("delete_scene", scene=crypt)
    walk(table)
    assert texts(table.gm)[-1] == "“Pit” leads nowhere. There is no such scene."
    assert size(table.ana) == HALL
    assert not any("Pit" in text for text in texts(table.ana))


def test_a_sprung_trap_survives_an_archive(server, table):
    draw(table, once=True, save={"ability": "dexterity", "dc": 13}, outcomes=SPIKES)
    walk(table)
    account = server.account()
    copy = account.gm_of(ok(send(account, "imports/", table.gm.get("export/").content)))
    assert copy.view()["gm"]["regions"] == table.gm.view()["gm"]["regions"]
    assert copy.view()["gm"]["regions"]["r"]["found_by"] == ["party"]


def test_the_gm_and_spectators_follow_the_last_hero_down_the_stairs(table):
    crypt = ok(table.gm.post("scenes/", json=CRYPT))["id"]
    draw(table, shown="always", leads_to={"scene": crypt})
    walk(table)
    assert (size(table.gm), size(table.fan)) == (HALL, HALL)
    table.bo.do("move", actor="bo", path=[[2, 2], [3, 2], [4, 2]])
    assert [size(seat) for seat in (table.gm, table.fan, table.ana, table.bo)] == [BELOW] * 4
    assert table.gm.view()["gm"]["groups"] == []
    assert {"ana", "bo"} <= table.fan.view()["creatures"].keys()
    table.gm.do("undo")
    assert [size(seat) for seat in (table.gm, table.ana, table.bo)] == [HALL, BELOW, HALL]
