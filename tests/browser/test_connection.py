"""The page keeps its seat through whatever the network does, and misses nothing."""

from playwright.sync_api import expect

from tests.browser.canvas import Watched
from tests.browser.support.chat import said, say
from tests.browser.support.fights import hero, ogre, seat_player
from tests.browser.support.gm import two_rooms
from tests.browser.support.line import Line
from tests.browser.support.table import Table
from tests.support.clients import ok
from tests.support.processes import eventually


def offline(table):
    return table.page.get_by_role("status").get_by_text("You are offline")


def test_it_says_that_it_is_offline_and_then_fills_the_gap(gm, new_page):
    gm.show(two_rooms())
    page = new_page()
    line = Line(page)
    table = Watched.of(page, gm.invite_to_play("ana"))
    gm.do("chat", text="line 0")
    expect(table.log).to_contain_text("line 0")

    line.cut()
    expect(offline(table)).to_be_visible()
    for number in range(1, 111):
        gm.do("chat", text=f"line {number}")
    gm.do("move", actor="ana", path=[[4, 3]])
    line.down = False

    expect(offline(table)).to_be_hidden()
    table.shows_tokens((4, 3))
    expect(table.log.locator("[data-type=chat]")).to_contain_text([f"line {n}" for n in range(111)])
    expect(table.log.locator("[data-type=chat]")).to_have_count(111)


def test_a_dead_socket_is_noticed_and_its_command_is_sent_again_once(gm, new_page):
    gm.show(two_rooms())
    page = new_page()
    line = Line(page)
    table = Watched.of(page, gm.invite_to_play("ana"))
    line.deaf = True
    say(table, "Anybody there?")
    eventually(lambda: table.settle() or said(gm))

    page.clock.run_for(20_000)
    expect(table.log).to_contain_text("Anybody there?")

    def ids():
        table.settle()
        return [frame["id"] for frame in line.sent if frame["type"] == "command"]

    eventually(lambda: len(ids()) == 2)
    assert len(set(ids())) == 1
    assert said(gm) == ["Anybody there?"]


def test_a_seat_that_is_removed_while_offline_is_told_so(gm, new_page):
    gm.show(two_rooms())
    page, player = new_page(), gm.invite_to_play("ana")
    line = Line(page)
    Table.of(page, player)
    line.cut()
    ok(gm.delete(f"seats/{player.number}/"))
    expect(page.get_by_text("You no longer have a seat")).to_be_visible()


def test_offline_the_action_bar_stays_and_a_press_is_not_saved_up(gm, new_page):
    page = new_page()
    line = Line(page)
    table = seat_player(gm, page, hero([2, 4]), ogre([9, 4]))
    line.cut()
    expect(offline(table)).to_be_visible()
    table.button("End turn").click()
    expect(table.refusal).to_contain_text("You are offline")
    line.down = False
    expect(page.get_by_text("You are offline")).to_have_count(0)
    table.action("Dodge").click()
    expect(table.log).to_contain_text("Ana dodges")
