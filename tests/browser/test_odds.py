"""The GM's Odds panel."""

import re

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, Part, becomes
from tests.support.chromium import axe_violations
from tests.support.clients import ok

HERO = {"id": "ana", "name": "Ana", "side": "party", "at": [1, 1], "health": 1}
OGRES = [
    {"id": f"ogre{n}", "name": f"Ogre {n}", "side": "foes", "at": [2, n], "health": 900}
    for n in (1, 2)
]


def test_a_gm_finds_the_odds_watches_a_fight_and_sees_that_the_scene_has_changed(gm, new_page):
    scene = gm.show({"map": [8, 6], "creatures": [HERO, *OGRES]})
    ok(gm.post(f"scenes/{scene}/odds/", json={"fights": 4}))
    seq = ok(gm.get("view/"))["seq"]
    table = GmTable.of(new_page(), gm)
    odds = table.panel("Odds")
    odds.says("From 4 fights")
    odds.says("The party wins 0%")
    odds.says("Ana100%")
    odds.says("These are the odds of the table’s own tactics")
    assert axe_violations(table.page) == []

    odds.press("Worst")
    replay = Part(table.region("Replay"))
    replay.says("The worst fight")
    replay.box("Moment").press("End")
    expect(replay.box("Moment")).to_have_attribute("aria-valuetext", re.compile(r"Round \d"))
    replay.press("Back to the table")
    assert ok(gm.get("view/"))["seq"] == seq

    gm.do("gm_health", target="ogre1", health=800)
    odds.says("The scene has changed since these odds were found.")
    odds.press("Find the odds again")
    odds.says(re.compile("of 1,000 fights|From 1,000 fights"))
    expect(odds.element).not_to_contain_text("has changed")
    ok(gm.delete(f"scenes/{scene}/odds/"))

    gm.do("remove_creature", target="ana")
    odds.says("No party to fight")


def test_a_balance_is_applied_and_undone(gm, new_page):
    weak = OGRES[0] | {"name": "Imp", "health": 1}
    scene = gm.show({"map": [8, 6], "creatures": [HERO | {"health": 30}, weak, OGRES[1]]})
    path = f"scenes/{scene}/odds/"
    ok(gm.post(path, json={"fights": 1}))
    ok(gm.post(f"{path}balance/", json={"risk": 0.05, "kind": "Ogre", "fights": 8}))
    table = GmTable.of(new_page(), gm)
    odds = table.panel("Odds")
    odds.says("Remove 1 × Ogre")
    odds.button("Apply").dblclick()
    becomes(lambda: sorted(gm.view()["creatures"]), ["ana", "ogre1"])
    odds.says(re.compile("of 1,000 fights|From 1,000 fights"))
    ok(gm.delete(path))
    gm.do("undo")
    assert sorted(gm.view()["creatures"]) == ["ana", "ogre1", "ogre2"]
    odds.says("The scene has changed since these odds were found.")


def test_the_free_table_offers_no_odds(server, new_page):
    gm = server.campaign(system="free")
    gm.show({"system": "free", "map": [4, 4], "creatures": []})
    table = GmTable.of(new_page(), gm)
    table.panel("Bestiary")
    expect(table.button("Turns")).to_be_visible()
    expect(table.button("Odds")).to_have_count(0)
