"""Bringing the party late, joining a fight, and mending an imported map."""

import math

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, Part, becomes, file_of, ruled_picture, two_rooms
from tests.support.chromium import axe_violations
from tests.support.clients import ok

CELLAR = {"name": "Cellar", "map": [12, 9], "creatures": []}


def outline(x, y, radius, corners):
    angles = [math.tau * corner / corners for corner in range(corners)]
    points = [[x + radius * math.cos(angle), y + radius * math.sin(angle)] for angle in angles]
    return [{"from": points[place - 1], "to": to} for place, to in enumerate(points)]


def test_the_party_follows_after_the_scene_was_shown_and_comes_back_to_its_fight(gm, new_page):
    gm.show(two_rooms())
    gm.do("start_combat", order=["ana", "imp"])
    gm.do("dodge", actor="ana")
    before = gm.view()
    ok(gm.post("scenes/", json=CELLAR))
    table = GmTable.of(new_page(), gm)
    scenes = table.panel("Scenes")
    scenes.element.get_by_role("button", name="Cellar").click()
    table.button("Show to players").click()
    banner = Part(table.region("The party is elsewhere"))
    banner.says("still in Two rooms")
    assert axe_violations(table.page) == []
    banner.press("Bring the party")
    table.tool("Bring the party").says("Ana")
    table.click(5, 6)
    becomes(lambda: list(gm.view()["creatures"]), ["ana"])
    expect(banner.element).to_be_hidden()

    scenes.element.get_by_role("button", name="Two rooms").click()
    Part(table.region("Preparing in private")).press("Bring the party")
    table.tool("Bring the party").says("Ana")
    table.click(5, 3)
    parts = ("round", "order", "turn", "actions", "creatures")
    becomes(lambda: [gm.view()[part] for part in parts], [before[part] for part in parts])


def test_a_combatant_added_from_turns_takes_the_place_that_it_rolls(gm, new_page):
    gm.show(two_rooms())
    gm.do("start_combat", combatants=["ana", "imp"], initiative={"ana": 50, "imp": -10})
    GmTable.of(new_page(), gm).panel("Turns").press("Add Ogre to the fight")
    becomes(lambda: gm.view()["order"], ["ana", "ogre", "imp"])


def test_a_door_cut_in_a_round_wall_lets_a_hero_through_only_while_it_is_open(gm, new_page):
    hero = {"id": "ana", "side": "party", "at": [8, 4]}
    gm.show({"map": [14, 8], "walls": outline(6, 4, 3, 40), "creatures": [hero]})
    table = GmTable.of(new_page(), gm)
    table.tool("Walls and doors").press("Door")
    table.drag((9.0, 3.8), (8.75, 5.2))
    becomes(lambda: sum(wall["kind"] == "door" for wall in gm.view()["walls"]), 1)
    walls = gm.view()["walls"]
    ends = [tuple(wall[end]) for wall in walls for end in ("from", "to")]
    assert {ends.count(end) for end in ends} == {2}
    assert gm.command("move", actor="ana", path=[[9, 4]])["code"] == "blocked"
    gm.do("gm_door", door=next(one["id"] for one in walls if one["kind"] == "door"), state="open")
    gm.do("move", actor="ana", path=[[9, 4]])


def test_the_gm_is_warned_of_a_creature_placed_inside_a_statue(gm, new_page):
    gm.show(two_rooms(walls=outline(3.5, 5.5, 0.4, 8)))
    table = GmTable.of(new_page(), gm)
    table.place("Goblin", (3, 5))
    banner = Part(table.region("Walled in"))
    banner.says("Goblin is walled in")
    banner.press("That is meant")
    expect(banner.element).to_be_hidden()


def test_a_character_with_no_token_comes_to_a_private_picture_under_fog_in_one_step(gm, new_page):
    first = gm.show(CELLAR)
    pat = gm.invite("Pat")
    pat.do("make_character", sheet={"name": "Mira"})
    table = GmTable.of(new_page(), gm)
    Part(table.region("The party is elsewhere")).says("not on the board yet")
    table.panel("Scenes")
    table.choose_map(file_of("moor.png", ruled_picture((1500, 500), 50)))
    Part(table.region("Preparing in private")).press("Bring the party")
    expect(table.tool("Bring the party").box("Mira")).to_be_checked()
    table.page.mouse.dblclick(*table.pixel(12, 4))

    becomes(lambda: [one["at"] for one in pat.view()["creatures"].values()], [[12, 4]])
    assert gm.view()["fog"]["mode"] == "hand"
    table.button("Undo").click()
    becomes(lambda: gm.view()["gm"]["shown"], first)
