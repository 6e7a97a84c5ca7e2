"""Coming by a seat or a hero, losing one, and pages that outlive a change to their campaign."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, two_rooms
from tests.browser.support.table import Table
from tests.support.chromium import axe_violations
from tests.support.clients import ok


@pytest.fixture
def pat(gm):
    gm.show(two_rooms())
    pat = gm.invite("Pat")
    pat.do("claim", target="ana")
    return pat


def test_the_gm_refuses_a_request_for_a_seat_and_grants_the_next(gm, pat, new_page):
    table, phone = GmTable.of(new_page(), gm), Table(new_page())
    notice = table.region("A request for a seat")

    def ask():
        phone.page.get_by_label("Your name").fill("pat")
        phone.button("Join the table").click()
        phone.button("Ask the GM for this seat").click()
        expect(notice).to_contain_text(phone.page.locator("strong").inner_text())

    phone.page.goto(gm.join_link())
    ask()
    assert axe_violations(phone.page) == []
    table.button("Refuse").click()
    phone.page.get_by_role("link", name="Back to the invitation").click()
    expect(notice).to_be_hidden()

    ask()
    table.page.reload()
    table.button("Let them in").click()
    expect(phone.actions).to_contain_text("Ana")
    expect(notice).to_be_hidden()


def test_a_stream_in_the_gms_browser_is_sent_only_what_spectators_see(gm, pat, new_page):
    table = GmTable.of(new_page(), gm)
    gm.do("set_spectating", delay=600)
    gm.do("place", sheet={"name": "Latecomer"}, side="party", at=[4, 3])
    screen = Table(table.page.context.new_page())
    screen.page.goto(f"{gm.join_link('spectator')}?stream=full")
    screen.settle()
    heard = "".join(screen.frames)
    assert ("Ana" in heard, "Ogre" in heard, "Latecomer" in heard) == (True, False, False)
    table.page.reload()
    expect(table.button("Invite players")).to_be_visible()


def test_a_player_gives_a_hero_back_and_takes_another_when_one_dies(gm, pat, new_page):
    table = Table.of(new_page(), pat)
    table.page.get_by_role("button", name="online").click()
    table.button("Give back Ana").click()
    table.button("Play Ana").click()
    expect(table.region("Choose your hero")).to_be_hidden()

    gm.do("gm_condition", target="ana", condition="dead", on=True)
    expect(table.page.get_by_text("Ana has died. Ask the GM for another hero.")).to_be_visible()
    gm.do("place", sheet={"name": "Bryn"}, side="party", at=[4, 3])
    table.button("Play Bryn").click()
    expect(table.region("Choose your hero")).to_be_hidden()


def test_an_open_page_follows_a_new_name_and_a_deletion_taken_back(gm, pat, new_page):
    table = Table.of(new_page(), pat)
    ok(gm.patch("", json={"name": "Ash"}))
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Ash")
    expect(table.page).to_have_title("Ash · Sightline")
    gone = table.page.get_by_text("You no longer have a seat")
    ok(gm.delete(""))
    expect(gone).to_be_visible()
    ok(gm.post("restore/"))
    gm.do("chat", text="We are back")
    expect(table.log).to_contain_text("We are back")
    expect(gone).to_be_hidden()


def test_an_open_page_forgets_what_a_restored_backup_lacks(start_server, new_page, tmp_path):
    server = start_server()
    gm = server.campaign()
    gm.show(two_rooms())
    table = Table.of(new_page(), gm)
    server.vtt("backup", tmp_path / "backup.zip").check_returncode()
    gm.do("chat", text="A lost future")
    expect(table.log).to_contain_text("A lost future")

    server.stop()
    server.vtt("restore", tmp_path / "backup.zip", "--replace").check_returncode()
    server.start()
    gm.do("chat", text="Another one")
    expect(table.log).to_contain_text("Another one")
    expect(table.log).not_to_contain_text("A lost future")
