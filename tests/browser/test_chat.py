"""A whisper reaches only its hearers, and a typed line is never lost."""

import re

from playwright.sync_api import expect

from tests.browser.support.chat import said, say
from tests.browser.support.fights import hero, seat_player
from tests.browser.support.line import Line
from tests.browser.support.table import Table
from tests.support.clients import ok


def told(seat):
    entries = ok(seat.get("log/"))["entries"]
    lines = [each for entry in entries for each in entry["events"]]
    return [each["text"].split(":")[0] for each in lines if each["type"] in ("chat", "roll")]


def box(table):
    return table.page.get_by_label("Message", exact=True)


def unsent(table):
    return table.page.get_by_role("list", name="Not yet sent")


def test_typed_whispers_and_their_rolls_reach_only_their_hearers(gm, new_page):
    tom, sam = gm.invite("Old Tom"), gm.invite("Sam")
    table = seat_player(gm, new_page(), hero([2, 4]), combat=False)
    say(table, "/wisper gm ruby")
    expect(table.page.get_by_role("alert")).to_contain_text("There is no command /wisper")
    expect(box(table)).to_have_value("/wisper gm ruby")
    for line in ("/W GM ruby", "/whisper old tom run", "/gmroll d4", "/w Old Tom /r d6"):
        say(table, line)
    expect(table.log).to_contain_text("rolls d6")
    rolls = ["Pat rolls d4 in secret", "Pat rolls d6 in secret for Old Tom"]
    assert told(gm) == ["ruby", *rolls]
    assert told(tom) == ["run", rolls[1]]
    assert told(sam) == []


def test_the_dice_tray_follows_a_whisper_that_is_chosen_or_typed(gm, new_page):
    tom, sam = gm.invite("Tom"), gm.invite("Sam")
    table = seat_player(gm, new_page(), hero([2, 4]), combat=False)
    table.button("Dice").click()
    table.button("d4").click()
    box(table).fill("/w To")
    table.button("d6").click()
    box(table).clear()
    table.page.get_by_label("Who hears it").select_option(label="Whisper to Tom")
    expect(table.page.get_by_text("Seen by you, Tom and the GM")).to_be_visible()
    table.button("d8").click()
    expect(table.log).to_contain_text("rolls d8")
    assert told(sam) == ["Pat rolls d4"]
    assert told(tom) == ["Pat rolls d4", "Pat rolls d8 in secret for Tom"]


def test_a_line_is_shown_until_it_is_answered_and_a_refusal_overwrites_nothing(gm, new_page):
    page = new_page()
    line = Line(page)
    table = seat_player(gm, page, hero([2, 4]), combat=False)
    line.deaf = True
    say(table, "Anybody there?")
    say(table, "/roll 1d0")
    box(table).fill("Still typing")
    expect(unsent(table)).to_contain_text(re.compile(r"Anybody there\?Sending.*1d0Sending"))
    line.cut()
    line.down = False
    expect(table.log).to_contain_text("Anybody there?")
    expect(unsent(table).get_by_role("alert")).to_be_visible()
    expect(unsent(table).get_by_role("listitem")).to_contain_text(["/roll 1d0"])
    expect(box(table)).to_have_value("Still typing")
    table.button("Discard").click()
    expect(unsent(table)).to_have_count(0)
    assert said(gm) == ["Anybody there?"]


def test_an_unanswered_whisper_outlasts_a_reload_and_is_still_a_whisper(gm, new_page):
    page, tom = new_page(), gm.invite("Tom")
    line = Line(page)
    table = seat_player(gm, page, hero([2, 4]), combat=False)
    line.sockets[-1].on_message(lambda _: None)
    page.get_by_label("Who hears it").select_option(label="Whisper to Tom")
    say(table, "Run")
    expect(unsent(table)).to_contain_text("Sending")
    page.reload()
    expect(unsent(table)).to_contain_text("may not have arrived")
    table.button("Send again").click()
    expect(table.log).to_contain_text("Run")
    assert (said(tom), said(gm)) == (["Run"], [])


def test_a_whisper_typed_at_the_board_keeps_the_slash_that_opens_the_chat(gm, new_page):
    sam = gm.invite("Sam")
    table = seat_player(gm, new_page(), hero([2, 4]))
    table.button("Close the panel").click()
    table.page.keyboard.type("/w gm ruby\n")
    table.page.keyboard.press("Escape")
    table.page.keyboard.type("/dead end\n")
    expect(table.log).to_contain_text("dead end")
    assert (told(gm), told(sam)) == (["ruby", "dead end"], ["dead end"])


def test_a_spectators_whisper_is_refused_and_not_said_aloud(gm, new_page):
    gm.show({"map": [18, 10], "creatures": [hero([2, 4])]})
    table = Table.of(new_page(viewport={"width": 390, "height": 800}), gm.invite("Vi", "spectator"))
    table.button("Spectators’ chat").click()
    box(table).fill("/w gm psst")
    box(table).press("Enter")
    expect(table.page.get_by_role("alert")).to_contain_text("Spectators cannot whisper")
    expect(box(table)).to_have_value("/w gm psst")
