"""The table by keyboard alone, by touch, and by screen reader."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.canvas import colour_at
from tests.browser.support.fights import hero, ogre, place_of, seat_player
from tests.support.chromium import DESKTOP, PHONE, axe_violations
from tests.support.processes import eventually

PARTY = hero([2, 4]), hero([2, 6], id="bo", name="Bo"), hero([1, 2], id="cy", name="Cy")
ALL = "ana", "bo", "cy"


def test_a_round_by_keyboard_alone(gm, new_page):
    page = new_page()
    table = seat_player(
        gm, page, *PARTY, ogre([8, 6]), ogre([12, 1], id="rat", name="Rat"), plays=ALL
    )
    voice = page.locator("#cursor-voice[role=status]")
    table.press("ArrowRight", "ArrowRight", "ArrowUp")
    expect(voice).to_contain_text("10 ft north-east. Move 10 ft · 1 Action")
    table.press("Enter")
    expect(page.get_by_role("log", name="Announcements")).to_contain_text("Ana moves 10 ft")
    table.press("a")
    expect(voice).to_contain_text("Bow: pick a target. Right bracket")
    table.press("]")
    expect(voice).to_contain_text("Ogre, 20 ft south-east")
    table.press("]")
    expect(voice).to_contain_text("Bow: Rat")
    table.press("Enter")
    expect(table.log).to_contain_text("Ana attacks Rat")
    table.press("e")

    expect(table.turn).to_contain_text("Your turn: Bo")
    table.press("c")
    expect(table.preview).to_contain_text("Pick an enemy to charge")
    table.press("]", "Enter")
    expect(table.log).to_contain_text("Bo attacks Ogre")
    table.press("e")

    expect(table.turn).to_contain_text("Your turn: Cy")
    table.press("o")
    expect(table.button("Set Overwatch")).to_be_focused()
    sentence = re.compile("When an enemy comes within 30 ft, I attack with Bow")
    expect(table.button("Set Overwatch")).to_have_accessible_description(sentence)
    table.press("Enter")
    expect(table.log).to_contain_text("Cy goes on Overwatch")
    table.press("Control+k")
    expect(page.get_by_label("Find a command")).to_be_focused()
    page.keyboard.type("end tu")
    table.press("Enter")
    expect(table.turn).to_contain_text("Ogre’s turn")
    gm.do("push", actor="ogre", target="bo")
    expect(table.region("Pushed")).to_be_visible()
    table.press("y")
    expect(table.log).to_contain_text("Bo is pushed")
    gm.do("end_turn", actor="ogre")
    gm.do("end_turn", actor="rat")
    expect(table.turn).to_contain_text("Round 2")
    assert (place_of(gm, "ana"), place_of(gm, "bo")) == ((4, 3), (6, 6))


def test_a_round_by_touch_on_a_phone(gm, new_page):
    page = new_page(**PHONE)
    table = seat_player(gm, page, *PARTY, ogre([6, 6]), plays=ALL, map=[9, 9])
    table.tap(4, 2)
    expect(table.preview).to_contain_text("Move 10 ft")
    assert place_of(gm, "ana") == (2, 4)
    table.button("Go by here").tap()
    table.tap(5, 4)
    expect(table.preview).to_contain_text("Move 20 ft")
    table.tap(5, 4)
    expect(table.turn).to_contain_text("10 ft left")
    table.action("Bow").tap()
    table.tap(6, 6)
    expect(table.preview).to_contain_text("Bow: Ogre")
    table.button("Confirm").tap()
    expect(page.locator(".ticker")).to_contain_text("+5 bow")
    table.action("End turn").tap()

    expect(table.turn).to_contain_text("Your turn: Bo")
    table.action("Charge").tap()
    table.tap(6, 6)
    expect(table.preview).to_contain_text("100% to arrive")
    table.tap(6, 6)
    expect(table.turn).to_contain_text("1 Action left")
    table.action("End turn").tap()

    expect(table.turn).to_contain_text("Your turn: Cy")
    table.action("Overwatch").tap()
    table.button("Set Overwatch").tap()
    table.action("Take cover").tap()
    expect(table.turn).to_contain_text("0 Actions")
    table.action("End turn").tap()
    expect(table.turn).to_contain_text("Ogre’s turn")
    gm.do("push", actor="ogre", target="bo")
    table.button("Give way").tap()
    expect(table.actions).to_be_visible()
    gm.do("end_turn", actor="ogre")
    expect(table.turn).to_contain_text("Round 2")
    assert (place_of(gm, "ana"), place_of(gm, "bo")) == ((5, 4), (4, 6))
    for part in (table.turn, table.actions):
        box = part.bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= 390


def test_a_door_and_a_bursts_corner_are_picked_by_key(gm, new_page):
    flask = {"name": "flask", "kind": "splash", "damage": "1"}
    door = {"from": [3, 4], "to": [3, 5], "kind": "door", "id": "oak"}
    creatures = hero([2, 4], weapons=[flask]), ogre([5, 4]), ogre([6, 3], id="rat", name="Rat")
    table = seat_player(gm, new_page(), *creatures, walls=[door])
    table.press("t", "]", "Enter")
    expect(table.log).to_contain_text("Ana opens a door")
    table.press("1", "]")
    expect(table.preview).to_contain_text("Catches Ogre")
    expect(table.preview).not_to_contain_text("Rat")
    table.press("q")
    expect(table.preview).to_contain_text("Catches Ogre and Rat")


def test_the_board_has_a_text_twin(gm, new_page):
    rows = ["." * 18] * 2 + ["....o............."] + ["." * 18] * 7
    table = seat_player(gm, new_page(), hero([2, 4]), ogre([5, 1], conditions=["prone"]), map=rows)
    table.press("Shift+S")
    twin = table.region("In sight")
    expect(twin).to_contain_text("Ogre, 15 ft north-east, Prone, in cover")
    gm.do("gm_condition", target="ogre", condition="dead", on=True)
    expect(twin).to_contain_text("Dead")
    assert twin.inner_text().count("Dead") == 1
    expect(table.turn.get_by_role("button", name="Ogre")).to_have_accessible_description(
        "Foes, dead"
    )


def test_a_panel_or_a_card_opened_by_key_takes_the_focus_and_gives_it_back(gm, new_page):
    table = seat_player(gm, new_page(), hero([2, 4]), ogre([3, 4]))
    for key, opened, back in [
        ("Shift+S", table.region("In sight"), "Escape"),
        ("/", table.page.get_by_label("Message"), "Escape"),
        ("Shift+S", table.region("In sight"), "Shift+S"),
    ]:
        table.press(key)
        expect(opened).to_be_focused()
        table.press(back)
        expect(table.board).to_be_focused()
    table.press("]", "Enter")
    expect(table.region("Card of Ogre")).to_be_focused()
    table.press("Escape")
    expect(table.board).to_be_focused()


def test_letter_keys_can_be_kept_to_the_board(gm, new_page):
    table = seat_player(gm, new_page(), hero([2, 4]), ogre([9, 4]))
    table.button("Menu").click()
    table.page.get_by_role("button", name="Switch where letter keys work").click()
    table.press("Escape")
    expect(table.button("Menu")).to_be_focused()
    table.press("e")
    table.board.focus()
    table.press("d")
    expect(table.log).to_contain_text("Ana dodges")


@pytest.mark.parametrize(("screen", "theme"), [(DESKTOP, "dark"), (PHONE, "light")])
def test_axe_finds_nothing_in_any_state_of_a_players_table(gm, new_page, screen, theme):
    page = new_page(**screen, reduced_motion="reduce")
    table = seat_player(gm, page, hero([2, 4]), ogre([3, 4]), plays=(), map=[9, 9])
    gm.do("set_table", players_edit_sheets=True, tutorial=True, turn_seconds=600)

    def check(showing):
        expect(showing).to_be_visible()
        table.settle()
        assert axe_violations(page) == []

    def check_dialog(name):
        check(page.get_by_role("dialog", name=name))
        page.keyboard.press("Escape")

    table.button("Menu").click()
    if page.locator("html").get_attribute("data-theme") != theme:
        page.get_by_role("button", name="Switch the theme").click()
    check_dialog("The Sunken Keep")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    check(table.button("Play Ana"))
    table.button("Play Ana").click()
    table.action("Grapple").hover()
    check(page.get_by_role("group", name="More actions"))
    table.action("Overwatch").click()
    check(table.button("Set Overwatch"))
    table.button("Cancel").click()
    table.press("?")
    check_dialog("Keys")
    table.press("Control+k")
    check_dialog("Commands")
    table.button("Ana’s card").click()
    page.get_by_text("Sheet", exact=True).click()
    check(table.region("Card of Ana"))
    table.button("Edit sheet").click()
    check_dialog("Ana’s sheet")
    table.seat.do("attack", actor="ana", target="ogre")
    table.seat.do("end_turn", actor="ana")
    gm.do("push", actor="ogre", target="ana")
    check(table.region("Pushed"))
    table.button("In sight").click()
    check(table.region("In sight"))
    table.button("Log and chat").click()
    check(table.log)


def test_the_text_twin_says_how_far_each_door_is(gm, new_page):
    doors = [{"from": [x, 4], "to": [x, 5], "kind": "door", "id": f"door{x}"} for x in (2, 6)]
    table = seat_player(gm, new_page(), hero([2, 4]), walls=doors)
    table.press("Shift+S")
    for words in ("Closed door, 5 ft west", "Closed door, 20 ft east"):
        expect(table.region("In sight")).to_contain_text(words)


def test_sides_and_scatter_zones_are_not_told_by_colour_alone(gm, new_page):
    flask = {"name": "flask", "kind": "splash", "damage": "1"}
    table = seat_player(gm, new_page(), hero([2, 4], weapons=[flask]), ogre([16, 8]))
    friend, foe = table.turn.locator(".portrait").all()
    expect(friend).to_have_css("clip-path", "none")
    expect(foe).to_have_css("clip-path", re.compile("polygon"))
    table.action("Throw flask").click()
    table.hover(5.2, 4.2)

    def dots(x):
        return [min(colour_at(table, x + part, 4.5)) > 200 for part in (0.28, 0.39, 0.5)]

    eventually(lambda: dots(6) == [False, False, True])
    assert (dots(7), dots(8)) == ([False, True, False], [True, False, True])


def test_a_phone_fits_three_heroes_and_tells_of_a_fall(gm, new_page):
    page = new_page(**PHONE)
    table = seat_player(gm, page, ogre([3, 4], health=1), *PARTY, plays=ALL[:2], map=[9, 9])
    table.tap(1, 2)
    table.button("Play this hero").tap()
    expect(table.region("Card of Cy")).to_have_count(0)
    switches = table.actions.get_by_role("button", name="Switch to")
    expect(switches).to_have_count(2)
    for switch in switches.all():
        expect(switch).to_be_in_viewport(ratio=1)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    gm.do("gm_condition", target="ogre", condition="dead", on=True)
    eventually(lambda: page.clock.run_for(100) or page.locator(".ticker").count())
    expect(page.locator(".ticker")).to_contain_text("Ogre dies")


def test_the_theme_is_the_systems_until_one_is_chosen(gm, new_page):
    table = seat_player(gm, new_page(color_scheme="light"), hero([2, 4]))
    expect(table.page.locator("html")).to_have_attribute("data-theme", "light")
    table.button("Menu").click()
    table.page.get_by_role("button", name="Switch the theme").click()
    table.page.reload()
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")
