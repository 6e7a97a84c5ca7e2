"""What guests' pages show once the GM has taken something back, or holds it back."""

import pytest
from playwright.sync_api import expect

from tests.browser.canvas import Watched
from tests.browser.support.fights import hero, ogre, seat_player
from tests.browser.support.table import Table

LETTER = {"title": "A letter", "markdown": "Come alone."}


@pytest.mark.parametrize("how", ["unshared", "removed"])
def test_an_open_handout_follows_changes_and_closes_when_it_is_taken_back(gm, new_page, how):
    table = seat_player(gm, new_page(), hero([2, 4]), combat=False)
    shared = LETTER | {"seats": [table.seat.number]}
    table.button("Journal").click()
    gm.do("put_handout", id="letter", handout=shared)
    table.button("Read it").click()
    dialog = table.page.get_by_role("dialog", name="A letter")
    gm.do("put_handout", id="letter", handout=shared | {"markdown": "Bring a friend."})
    expect(dialog).to_contain_text("Bring a friend.")
    if how == "unshared":
        gm.do("put_handout", id="letter", handout=LETTER)
    else:
        gm.do("remove_handout", id="letter")
    expect(dialog).to_have_count(0)
    expect(table.page.get_by_text("That page is deleted, or not shared with you.")).to_be_visible()
    expect(table.region("Journal")).to_contain_text("Party notes")
    expect(table.region("Journal")).not_to_contain_text("A letter")
    assert "A letter" not in table.seat.get("log/").text


def test_spectators_chat_survives_a_reload_under_a_delay(gm, new_page):
    gm.show({"map": [8, 8], "creatures": [hero([3, 3])]})
    fan = gm.invite("Sam", "spectator")
    gm.do("set_spectating", delay=1800)
    fan.do("chat", text="Behind you!")
    table = Table.of(new_page(), fan)
    table.button("Spectators’ chat").click()
    expect(table.region("Messages")).to_contain_text("Behind you!")


def test_just_watch_sees_as_the_party_until_it_has_the_spectators_link(gm, new_page):
    gm.show({"map": [10, 8], "creatures": [hero([3, 3]), ogre([6, 4], hidden=True)]})
    gm.do("set_spectating", side=None)
    table = Watched(new_page())
    table.page.goto(gm.join_link())
    table.button("Just watch").click()
    table.shows_tokens((3, 3))
    table.page.goto(gm.join_link("spectator"))
    table.shows_tokens((3, 3), (6, 4))
