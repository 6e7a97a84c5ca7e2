"""Replay, links to a moment, publishing, and the summary of a fight."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.canvas import Watched, steps
from tests.browser.support.fights import hero, ogre
from tests.browser.support.gm import GmTable, Part
from tests.support.chromium import PHONE, axe_violations
from tests.support.clients import ok

WALL = {"from": [8, 0], "to": [8, 8]}
LURKER = (11, 3)
ZAP = {"name": "zap", "damage": "4", "range": 60}


@pytest.fixture
def player(gm):
    """A finished fight, in which a lurker behind a wall was never seen."""
    creatures = [hero([1, 1], powers=[ZAP]), ogre([6, 4]), ogre(LURKER, id="lurker", name="Lurker")]
    gm.show({"map": [14, 8], "walls": [WALL], "creatures": creatures})
    player = gm.invite_to_play("ana")
    gm.do("start_combat", order=["ana", "ogre"])
    player.do("move", actor="ana", path=steps(1, 3, row=1))
    player.do("power", actor="ana", power="zap", target="ogre")
    player.do("end_turn", actor="ana")
    gm.do("move", actor="ogre", path=[[6, 5]])
    gm.do("end_turn", actor="ogre")
    player.do("move", actor="ana", path=steps(3, 4, row=1))
    player.do("attack", actor="ana", target="ogre", weapon="bow")
    gm.do("end_combat")
    return player


def replay(page, seat):
    table = Watched.of(page, seat)
    table.button("Replay").click()
    expect(table.region("Replay")).to_be_visible()
    return table, Part(table.region("Replay"))


def test_a_player_steps_jumps_and_plays_through_what_they_knew(gm, player, new_page):
    table, bar = replay(new_page(), player)
    table.shows_tokens((1, 1), (6, 4))
    expect(table.actions).to_have_count(0)
    expect(bar.box("Point of view")).to_have_count(0)
    bar.press("Step forward")
    table.shows_tokens((3, 1), (6, 4))
    bar.press("Step back")
    table.shows_tokens((1, 1), (6, 4))
    bar.box("Jump to").select_option(label="Round 2: Ana’s turn")
    table.shows_tokens((3, 1), (6, 5))
    bar.box("Moment").press("Home")
    table.shows_tokens((1, 1), (6, 4))
    assert axe_violations(table.page) == []

    gm.do("gm_place", target="ana", at=[0, 7])
    bar.box("Speed").select_option("8")
    bar.press("Play the replay")
    expect(table.page.get_by_role("log", name="Commentary")).to_contain_text("Combat ends")
    expect(bar.button("Play the replay")).to_be_visible()
    table.shows_tokens((4, 1), (6, 5))
    bar.press("Back to the table")
    table.shows_tokens((0, 7), (6, 5))


def test_a_published_fight_hides_nothing_from_whoever_has_the_link(gm, player, new_page):
    table, bar = replay(new_page(), gm)
    table.shows_tokens((1, 1), (6, 4), LURKER)
    bar.box("Point of view").select_option("party")
    table.shows_tokens((1, 1), (6, 4))
    bar.press("Publish")
    table.button("Publish the fight").click()
    expect(bar.button("Unpublish")).to_be_visible()

    theirs, their_bar = replay(new_page(**PHONE), gm.invite("Sam", "spectator"))
    their_bar.press("Step forward")
    theirs.shows_tokens((3, 1), (6, 4))
    their_bar.box("Point of view").select_option(label="Nothing hidden")
    expect(their_bar.box("Point of view")).to_have_value("*")
    their_bar.press("Link to this moment")
    link = theirs.page.get_by_role("textbox", name="Link").input_value()

    guest = Watched.of(new_page(), player)
    guest.page.goto(link)
    guest.shows_tokens((3, 1), (6, 4), LURKER)
    bar.press("Unpublish")
    expect(bar.button("Publish")).to_be_visible()
    guest.page.reload()
    guest.shows_tokens((3, 1), (6, 4))


def test_a_replay_gives_back_the_panel_and_the_private_scene_that_it_found(gm, player, new_page):
    cellar = ok(gm.post("scenes/", json={"name": "Cellar", "map": [6, 6], "creatures": []}))["id"]
    table = GmTable.of(new_page(), gm)
    scenes = table.panel("Scenes")
    scenes.element.get_by_role("button", name="Cellar").click()
    expect(table.region("Preparing in private")).to_be_visible()
    table.button("Replay").click()
    expect(scenes.element).to_be_hidden()
    for button in "Link to this moment", "Publish":
        table.button(button).click()
        expect(table.page.get_by_role("dialog")).to_be_visible()
        assert axe_violations(table.page) == []
        table.button("Close").click()
    table.button("Back to the table").click()
    expect(scenes.box("Scene name")).to_have_value("Cellar")
    expect(table.page).to_have_url(re.compile(rf"\?scene={cellar}$"))


def test_before_any_fight_the_replay_says_so_or_opens_at_the_end(gm, new_page):
    table = GmTable.empty(new_page(), gm)
    table.button("Replay").click()
    expect(table.page.get_by_text("There is nothing to replay yet")).to_be_visible()

    gm.show({"map": [6, 6], "creatures": [hero([1, 1])]})
    held = []
    table.page.route("**/timeline/", lambda route: held.append(route))
    table.button("Replay").click()
    expect(table.button("Replay")).to_have_attribute("aria-busy", "true")
    table.page.unroute("**/timeline/")
    expect(table.region("Replay")).to_be_visible()
    expect(table.turn).to_contain_text("Exploring")
    table.page.get_by_label("Moment", exact=True).press("Home")
    expect(table.page.get_by_text("No scene was on the table at this moment")).to_be_visible()


def test_a_fight_without_a_wound_has_no_empty_chart(gm, player, new_page):
    gm.do("start_combat", order=["ana", "ogre"])
    player.do("move", actor="ana", path=[[4, 2]])
    table, bar = replay(new_page(), player)
    bar.press("Summary of this fight")
    expect(table.page.get_by_role("dialog")).to_contain_text("No damage has been given.")


def test_the_summary_counts_what_the_viewer_saw(player, new_page):
    table, bar = replay(new_page(), player)
    bar.press("Summary of this fight")
    summary = table.page.get_by_role("dialog")
    expect(summary.get_by_role("img")).to_have_accessible_name(
        re.compile(r"Party: 4, \d+\. Foes: 0, 0")
    )
    expect(summary.get_by_role("row", name="Ana")).to_contain_text("15 ft")
    expect(summary.get_by_role("listitem")).to_contain_text("against 10.5, over 1 roll")
    expect(summary).not_to_contain_text("Lurker")
    assert axe_violations(table.page) == []


def test_the_end_of_a_fight_offers_its_summary(gm, player, new_page):
    table = Watched.of(new_page(), player)
    gm.do("start_combat", order=["ana", "ogre"])
    gm.do("end_combat")
    table.button("See the summary").click()
    expect(table.page.get_by_role("dialog")).to_contain_text("Nothing to count yet")


def test_the_offer_of_a_summary_stands_until_the_next_fight(gm, player, new_page):
    table = Watched.of(new_page(), player)
    gm.do("start_combat", order=["ana", "ogre"])
    expect(table.turn).to_contain_text("Your turn: Ana")
    table.stop_clock()
    gm.do("end_combat")
    expect(table.button("See the summary")).to_be_visible()
    table.run_for(15)
    expect(table.button("See the summary")).to_be_visible()
    gm.do("start_combat", order=["ana", "ogre"])
    expect(table.button("See the summary")).to_have_count(0)


def test_a_turn_in_the_replay_is_not_called_yours(gm, player, new_page):
    table = Watched.of(new_page(), player)
    gm.do("start_combat", order=["ana", "ogre"])
    expect(table.turn).to_contain_text("Your turn: Ana")
    table.button("Replay").click()
    expect(table.turn).to_contain_text("Ana’s turn")


def test_quick_presses_of_step_back_all_count(player, new_page):
    table, bar = replay(new_page(), player)
    bar.box("Jump to").select_option(label="Round 2: Ana’s turn")
    table.shows_tokens((3, 1), (6, 5))
    turn = int(bar.box("Moment").input_value())
    held = []
    table.page.route("**/replay/?*", lambda route: held.append(route), times=1)
    bar.press(*["Step back"] * 4)
    held[0].continue_()
    expect(bar.box("Moment")).to_have_value(str(turn - 4))


def test_the_gm_replays_a_fight_begun_in_private_on_its_own_scene(gm, player, new_page):
    cave = ok(gm.post("scenes/", json={"map": [14, 8], "creatures": [ogre([9, 6])]}))["id"]
    start = {"id": "start", "command": {"type": "start_combat"}, "scene": cave}
    ok(gm.post("commands/", json=start))
    gm.do("show_scene", scene=cave)
    table, bar = replay(new_page(), gm)
    table.shows_tokens((9, 6))
    bar.box("What to replay").select_option(label="Fight 1")
    table.shows_tokens((1, 1), (6, 4), LURKER)
