"""Speaking as somebody, and finding it again."""

from playwright.sync_api import expect

from tests.browser.canvas import SPY
from tests.browser.support.chat import say
from tests.browser.support.fights import hero, seat_player
from tests.browser.support.gm import GmTable
from tests.support.chromium import axe_violations


def test_a_hero_and_an_innkeeper_talk_and_the_log_is_filtered_and_searched(gm, new_page):
    page = new_page()
    page.add_init_script(SPY)
    table, gms = seat_player(gm, page, hero([4, 4]), combat=False), GmTable.of(new_page(), gm)
    gms.panel("Log and chat").box("Speak as").select_option("As somebody else…")
    gms.dialog("Speak as somebody else").box("Name").fill("Odo <b>")
    gms.dialog("Speak as somebody else").submit("Speak")
    expect(gms.page.get_by_label("Message", exact=True)).to_be_focused()
    say(gms, "That will be **[[3d1]] silver**.")
    expect(table.log).to_contain_text("Odo <b> That will be 3 silver.")
    expect(table.log.locator("strong")).to_have_text("3 silver")

    page.get_by_label("Speak as").select_option(index=1)
    say(table, "/me counts out the *coins*, slowly, one after another.")
    expect(gms.log.locator("[data-emote]")).to_contain_text("(Pat) counts out the coins")
    page.wait_for_function("() => drawn.some(({ words }) => words.join().includes('counts out'))")

    page.get_by_role("button", name="Rolls", exact=True).click()
    expect(table.log.locator(".line")).to_have_count(1)
    page.get_by_role("button", name="Talk", exact=True).click()
    expect(table.log.locator(".line")).to_have_count(2)
    table.button("Search the log").click()
    page.keyboard.type("COINS")
    expect(table.region("Found in the log").locator(".line")).to_contain_text("counts out")
    assert axe_violations(page) == []
    page.keyboard.type(" gold")
    expect(table.region("Found in the log")).to_contain_text("Nothing found")
