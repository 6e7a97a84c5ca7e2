"""Turns that the table plays, and turns by hand that take as few inputs."""

import re

from playwright.sync_api import expect

from tests.browser.support.fights import SWORD, hero, ogre, seat_player
from tests.browser.support.gm import GmTable, becomes
from tests.browser.support.table import Table
from tests.support.chromium import PHONE, sign_in

PLAIN = {"weapons": [SWORD], "tactics": "plain"}
COUNT_INPUTS = """
    window.inputs = 0;
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => inputs++, true);
"""


def gms_table(gm, page, *creatures):
    gm.show({"map": [18, 10], "creatures": creatures})
    gm.do("start_combat", order=[creature["id"] for creature in creatures])
    return GmTable.of(page, gm)


def test_a_monsters_usual_turn_takes_two_inputs_by_hand_or_by_its_plan(gm, new_page):
    table = gms_table(gm, new_page(), ogre([8, 4], **PLAIN), hero([4, 4]))
    table.page.evaluate(COUNT_INPUTS)

    def ends_after_two_inputs():
        expect(table.turn).to_contain_text("Ana’s turn")
        assert table.page.evaluate("inputs") == 2
        table.page.evaluate("inputs = 0")
        gm.do("end_turn", actor="ana")
        expect(table.turn).to_contain_text("Ogre’s turn")

    attacks = table.log.get_by_text("Ogre attacks Ana")
    table.hover(4, 4)
    expect(table.preview).to_contain_text("Move 15 ft, then Sword: Ana")
    table.click(4, 4)
    table.click(4, 4)
    ends_after_two_inputs()
    expect(attacks).to_have_count(1)

    table.click(4, 4)
    expect(attacks).to_have_count(2)
    table.click(4, 4)
    ends_after_two_inputs()
    expect(attacks).to_have_count(3)

    table.press(".")
    expect(table.region("Plan")).to_contain_text("Ogre attacks Ana")
    table.press(".")
    ends_after_two_inputs()
    expect(attacks).to_have_count(5)


def test_the_gm_hands_over_a_side_undoes_its_turn_and_takes_over(gm, new_page):
    table = gms_table(gm, new_page(), ogre([8, 4], **PLAIN), hero([4, 4]))
    table.click(8, 4, button="right")
    table.button("Edit sheet").click()
    table.page.get_by_label("Tactics").select_option("brute")
    table.button("Save").click()
    becomes(lambda: gm.view()["creatures"]["ogre"]["sheet"]["tactics"], "brute")
    table.panel("Turns")
    table.page.get_by_label("Foes", exact=True).click()
    expect(table.turn).to_contain_text("Ana’s turn")
    table.press("Control+z")
    banner = table.region("The table plays")
    expect(banner).to_contain_text("holding its turns")
    expect(table.turn).to_contain_text("Ogre’s turn")
    banner.get_by_role("button", name="Take over").click()
    expect(banner).to_have_count(0)


def test_a_player_on_a_phone_asks_for_a_hint_and_has_it_played(gm, new_page):
    table = seat_player(gm, new_page(**PHONE), hero([4, 4], **PLAIN), ogre([7, 4]))
    table.button("Ask for a hint").tap()
    expect(table.region("Plan")).to_contain_text("Ana moves, and attacks Ogre")
    table.button("Play it").tap()
    expect(table.turn).to_contain_text("Ogre’s turn")


def test_one_click_plays_the_demos_heroes_against_the_table(server, new_page):
    page = new_page()
    sign_in(page, server.account())
    table = Table(page)
    table.button("Play the heroes").click()
    for name in ("Brann", "Kessa", "Ilya"):
        expect(table.turn).to_contain_text(f"Your turn: {name}")
        table.press("e")
    # The raider is next. As the dice fall, its turn ends or a hero is asked to react.
    another = table.turn.get_by_text(re.compile("Your turn: (?!Ilya)"))
    expect(another.or_(page.locator(".prompt")).first).to_be_visible()
    assert not any('"lodger"' in frame for frame in table.frames)
