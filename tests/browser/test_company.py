"""What goes on round the board: talk, dice, handouts, sheets, the clock."""

import re

from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, seat_player
from tests.browser.support.table import Table
from tests.support.processes import eventually

MARKUP = "<img src=x onerror=alert(1)> & “hello” 🎲"


def say(table, text):
    table.page.get_by_label("Message").fill(text)
    table.page.keyboard.press("Enter")


def test_chat_whispers_and_dice_reach_only_those_they_are_for(gm, new_page):
    pat = seat_player(gm, new_page(), hero([2, 4]), combat=False)
    sam, master = Table.of(new_page(), gm.invite("Sam")), Table.of(new_page(), gm)
    pat.button("3 online").click()
    expect(pat.page.get_by_role("dialog")).to_contain_text("Pat (you) plays Ana")
    pat.button("Close").click()

    say(pat, "/secret 3d6")
    expect(master.log).to_contain_text("Pat rolls 3d6 in secret")
    say(pat, "/roll 1d0")
    expect(pat.page.get_by_role("alert")).to_be_visible()
    expect(pat.page.get_by_label("Message")).to_have_value("/roll 1d0")
    say(pat, "/r 4d6kh3")
    expect(sam.log.get_by_role("img", name="d6")).to_have_count(4)
    pat.page.get_by_label("Who hears it").select_option(label="Whisper to Sam")
    say(pat, "I took the ring")
    expect(sam.log).to_contain_text("whisper I took the ring")
    gm.invite("Vi", "spectator").do("chat", text="Go left!")
    say(sam, MARKUP)
    for table in (pat, master):
        expect(table.log).to_contain_text(MARKUP)
    expect(master.log).to_contain_text("Vi spectator Go left!")
    expect(master.log).not_to_contain_text("the ring")
    expect(sam.log).not_to_contain_text(re.compile("secret|Go left"))


def test_a_shared_handout_is_offered_and_kept(gm, new_page):
    table = seat_player(gm, new_page(), hero([2, 4]), combat=False)
    table.button("Journal").click()
    expect(table.region("Journal")).to_contain_text("Party notes")
    letter = {"title": "A letter", "markdown": "Come **alone**.", "seats": [table.seat.number]}
    gm.do("put_handout", id="letter", handout=letter)
    table.button("Read it").click()
    expect(table.page.get_by_role("dialog", name="A letter").locator("strong")).to_have_text(
        "alone"
    )
    table.button("Close").click()
    expect(table.region("Journal").get_by_role("button", name="A letter")).to_be_visible()


def test_a_player_edits_their_sheet_if_allowed_and_nothing_wipes_the_typing(gm, new_page):
    table = seat_player(gm, new_page(), ogre([3, 4]), hero([2, 4]))
    table.button("Ana’s card").click()
    expect(table.region("Card of Ana")).to_be_visible()
    expect(table.button("Edit sheet")).to_have_count(0)
    gm.do("set_table", players_edit_sheets=True)
    table.button("Edit sheet").click()
    table.button("Add a power").click()
    power = table.page.get_by_role("group", name="power 1")
    power.get_by_label("Name").fill("void dart")
    power.get_by_label("Kind").select_option("voidcall")
    power.get_by_label("Damage").fill("2d")
    gm.do("attack", actor="ogre", target="ana")
    gm.do("set_habits", actor="ana", yields="always")
    gm.do("end_turn", actor="ogre")
    expect(table.page).to_have_title(re.compile("^Your turn"))
    table.button("Save").click()
    expect(table.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("damage")
    power.get_by_label("Damage").press_sequentially("4")
    power.get_by_label("Damage").fill("2d4")
    table.button("Save").click()
    expect(table.actions.get_by_role("button", name="Void dart")).to_be_visible()
    sheet = gm.view()["creatures"]["ana"]["sheet"]
    assert (sheet["powers"][0]["kind"], sheet["yields"]) == ("voidcall", "always")


def test_a_turn_calls_its_player_and_shows_the_timer_and_the_pause(gm, new_page):
    page = new_page()
    page.add_init_script("window.tones = 0; OscillatorNode.prototype.stop = () => tones++")
    table = seat_player(gm, page, ogre([9, 4]), hero([2, 4]))
    table.click(5, 7)
    assert page.evaluate("tones") == 0
    gm.do("set_table", turn_seconds=600)
    gm.do("end_turn", actor="ogre")
    expect(page).to_have_title("Your turn · The Sunken Keep")
    eventually(lambda: page.evaluate("tones"), "the chime")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^9:\d\d$"))
    gm.do("set_table", paused=True)
    expect(page.get_by_text("The GM has paused the table")).to_be_visible()
    table.action("Dodge").click()
    expect(table.refusal).to_contain_text("paused")
    gm.do("set_table", paused=False)
    table.action("End turn").click()
    expect(page).not_to_have_title(re.compile("Your turn"))


def test_a_seat_opens_on_another_device(gm, new_page):
    table = seat_player(gm, new_page(), hero([2, 4]), ogre([9, 4]))
    table.button("Menu").click()
    table.button("Open on another device").click()
    code = table.page.get_by_role("img", name="The link as a QR code")
    expect(code).not_to_have_js_property("naturalWidth", 0)
    other = Table(new_page())
    other.page.goto(table.page.get_by_label("Your link", exact=True).input_value())
    other.button("Take this seat").click()
    other.action("Dodge").click()
    expect(table.page.locator("body")).to_contain_text("Ana dodges")


def test_a_guest_who_plays_a_monster_is_not_offered_the_other_monsters(gm, new_page):
    monsters = ogre([2, 4]), ogre([4, 4], id="rat", name="Rat")
    table = seat_player(gm, new_page(), *monsters, combat=False, plays=("ogre",))
    table.click(4, 4)
    expect(table.region("Card of Rat")).to_be_visible()
    expect(table.button("Play this hero")).to_have_count(0)
