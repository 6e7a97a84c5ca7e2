"""The log keeps up with the table, and its sums add up."""

from playwright.sync_api import expect

from tests.browser.support.fights import SWORD, hero, ogre, seat_player
from tests.browser.support.table import Table
from tests.support.chromium import PHONE

OPEN_A_CARD_AS_A_LINE_COMES = """log => new MutationObserver((_, watcher) => {
    watcher.disconnect();
    document.querySelector(".order button").click();
}).observe(log, {childList: true})"""


def say(gm, table, text):
    gm.do("chat", text=text)
    line = table.log.get_by_text(text)
    expect(line).to_be_attached()
    return line


def long_log(gm, page):
    gm.show({"map": [18, 10], "creatures": [hero([2, 4]), ogre([9, 4])]})
    gm.do("start_combat", order=["ana", "ogre"])
    gm.do("chat", text="A long tale.\n" * 80)
    table = Table.of(page, gm)
    expect(say(gm, table, "The end.")).to_be_in_viewport()
    return table


def test_the_log_goes_on_following_when_a_card_opens_just_as_a_line_comes(gm, new_page):
    table = long_log(gm, new_page())
    table.log.evaluate(OPEN_A_CARD_AS_A_LINE_COMES)
    say(gm, table, "First")
    expect(table.region("Card of Ana")).to_be_visible()
    expect(say(gm, table, "Second")).to_be_in_viewport()
    table.button("Close the card").click()
    expect(say(gm, table, "Third")).to_be_in_viewport()


def test_a_reader_who_scrolls_back_is_left_there_and_shown_the_way_on(gm, new_page):
    table = long_log(gm, new_page())
    table.log.hover()
    table.page.mouse.wheel(0, -600)
    expect(table.button("Latest lines")).to_be_in_viewport()
    line = say(gm, table, "Meanwhile")
    expect(line).not_to_be_in_viewport()
    table.button("Latest lines").click()
    expect(line).to_be_in_viewport()
    expect(say(gm, table, "And then")).to_be_in_viewport()
    expect(table.button("Latest lines")).to_be_hidden()


def test_an_enemys_roll_shows_that_a_bonus_is_hidden_even_if_it_has_none(gm, new_page):
    weapons = [SWORD | {"bonus": 37}, SWORD | {"name": "club", "bonus": 0}]
    table = seat_player(gm, new_page(), ogre([3, 4], weapons=weapons), hero([2, 4]))
    for weapon in ("sword", "club"):
        gm.do("attack", actor="ogre", target="ana", weapon=weapon)
    rolls = table.log.locator("[data-type=check]")
    expect(rolls.filter(has_text="+ hidden bonus")).to_have_count(2)
    expect(table.log).not_to_contain_text("37")


def test_the_ticker_drops_what_is_undone(gm, new_page):
    table = seat_player(gm, new_page(**PHONE), hero([2, 4], health=10), ogre([9, 4]))
    ticker = table.page.locator(".ticker")
    gm.do("gm_damage", targets=["ana"], dice="3")
    expect(ticker).to_contain_text("Ana takes 3 damage")
    expect(table.actions).to_contain_text("7 of 10")
    gm.do("undo")
    expect(table.actions).to_contain_text("10 of 10")
    assert ticker.count() == 0
