"""A command acts once, when it was meant to, and what is taken back is named."""

from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, place_of, seat_player
from tests.browser.support.gm import GmTable, two_rooms
from tests.browser.support.line import Line
from tests.support.clients import ok


def notice(table):
    return table.page.locator(".board-notice")


def test_an_end_of_turn_from_a_silent_line_does_not_end_the_next_turn(gm, new_page):
    page = new_page()
    line = Line(page)
    table = seat_player(gm, page, hero([2, 4]), ogre([9, 4]))
    line.deaf = line.mute = True
    table.button("End turn").click()
    expect(notice(table)).to_contain_text("your end of turn")
    gm.do("skip_turn")
    gm.do("skip_turn")
    line.cut()
    line.down = False
    expect(table.refusal).to_contain_text("Play had moved on")
    expect(notice(table)).to_be_hidden()
    assert (gm.view()["round"], gm.view()["turn"]) == (2, "ana")


def test_an_unanswered_move_is_shown_and_a_second_click_queues_no_other(gm, new_page):
    page = new_page()
    line = Line(page)
    table = seat_player(gm, page, hero([2, 4]), ogre([9, 4]))
    first, second = table.pixel(3, 4), table.pixel(3, 5)
    line.deaf = line.mute = True
    page.mouse.click(*first)
    expect(notice(table)).to_contain_text("your move")
    page.mouse.click(*second)
    expect(table.refusal).to_contain_text("has yet to answer")
    line.cut()
    line.down = False
    expect(table.log).to_contain_text("Ana moves 5 ft")
    expect(table.refusal).to_be_hidden()
    assert len({frame["id"] for frame in line.sent if frame["type"] == "command"}) == 1
    assert place_of(gm, "ana") == (3, 4)


def test_a_player_takes_back_a_move_by_its_button_or_by_the_key(gm, new_page):
    table = seat_player(gm, new_page(), hero([2, 4]), ogre([9, 4]))
    button = table.button("Take back the move")
    for take_back in (button.click, lambda: table.press("Control+z")):
        expect(button).to_be_hidden()
        table.click(4, 4)
        expect(table.turn).to_contain_text("1 Action")
        take_back()
        expect(table.turn).to_contain_text("2 Actions")
        assert place_of(gm, "ana") == (2, 4)
    table.press("Control+z")
    expect(table.refusal).to_contain_text("You can take back only your last move")


def test_undo_says_what_it_takes_back_and_asks_before_reaching_into_another_scene(gm, new_page):
    gm.show(two_rooms())
    cave = ok(gm.post("scenes/", json={"name": "Cave", "map": [8, 8], "creatures": []}))["id"]
    start = place_of(gm, "ana")
    gm.do("gm_place", target="ana", at=[3, 3])
    gm.do("move", actor="ana", path=[[4, 3]])
    table = GmTable.of(new_page(), gm)
    page, undo = table.page, table.button("Undo")
    expect(undo).to_have_attribute("title", "Undo “Ana moves 5 ft” (Ctrl+Z)")
    undo.dblclick()
    expect(page.locator(".toasts")).to_contain_text("takes back “Ana moves 5 ft”")
    expect(page.locator(".toast")).to_have_count(2)
    assert place_of(gm, "ana") == start

    gm.do("gm_place", target="ana", at=[3, 3])
    gm.do("move", actor="ana", path=[[4, 3]])
    page.goto(f"{page.url}?scene={cave}")
    expect(table.region("Preparing in private")).to_be_visible()
    table.press("Control+z")
    asking = table.dialog("Undo in another scene?")
    asking.says("Undo “Ana moves 5 ft”? That is in “Two rooms”, which the players see.")
    assert place_of(gm, "ana") == (4, 3)
    asking.submit("Undo in another scene")
    assert place_of(gm, "ana") == (3, 3)
