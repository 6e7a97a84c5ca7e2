"""Seats, invitations and spectators."""

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, becomes
from tests.browser.support.table import Table
from tests.support.clients import Client, ok


def seats(gm):
    return [(seat["name"], seat["role"]) for seat in ok(gm.get("seats/"))["seats"][1:]]


def test_a_seat_is_given_a_hero_renamed_promoted_and_removed(gm, table):
    people = table.panel("People")
    people.says("Nobody has joined yet")
    player = gm.invite("Pat")

    people.press("Edit the seat of Pat")
    form = table.dialog("Seat of Pat")
    form.box("Ana").click()
    becomes(lambda: gm.view()["creatures"]["ana"].get("owner"), player.number)
    form.box("Name").fill("Patricia")
    form.box("Role").select_option("GM")
    form.submit("Save")
    assert seats(gm) == [("Patricia", "gm")]

    with player.connect() as socket:
        people.press("Edit the seat of Patricia")
        table.dialog("Seat of Patricia").press("Remove")
        table.dialog("Remove the seat?").submit("Remove the seat")
        assert socket.closed() == 4403
    assert seats(gm) == []


def test_a_personal_link_seats_its_player_on_another_device(gm, table, new_page):
    gm.do("assign", target="ana", seat=gm.invite("Pat").number)
    table.panel("People").press("Edit the seat of Pat")
    table.dialog("Seat of Pat").press("Personal link")
    shown = table.dialog("Personal link for Pat")
    expect(shown.element.get_by_role("img", name="QR code")).not_to_have_js_property(
        "naturalWidth", 0
    )

    phone = Table(new_page())
    phone.page.goto(shown.box("Link").input_value())
    phone.button("Take this seat").click()
    expect(phone.actions).to_be_visible()
    assert seats(gm) == [("Pat", "player")]


def test_a_renewed_invitation_replaces_the_old_one(start_server, new_page):
    gm = start_server().campaign()
    table = GmTable.empty(new_page(), gm)
    old, spectators = table.invitations()
    people = table.panel("People")
    people.says("Only this computer can open these links")
    people.press("Renew: Players’ link")
    table.dialog("Renew the link?").submit("Renew the link")

    stranger = Client(gm.url)
    new, same = table.invitations()
    assert [stranger.get(link).status_code for link in (old, new)] == [404, 200]
    assert same == spectators


def test_showing_spectators_everything_comes_with_a_warning(gm, table):
    people = table.panel("People")
    people.box("They see").select_option("Everything")
    asking = table.dialog("Show everything?")
    asking.says("A player could open the spectators’ link")
    asking.submit("Cancel")
    expect(people.box("They see")).to_have_value("party")

    people.box("They see").select_option("Everything")
    asking.submit("Show everything")
    people.says("A player could open the spectators’ link")
    assert len(gm.invite("Sam", "spectator").view()["creatures"]) == 3
    people.box("Delay").select_option("30 minutes")
    people.box("Spectators have a chat").click()
    becomes(lambda: gm.view()["spectating"], {"side": None, "delay": 1800, "chat": False})


def test_the_stream_links_open_with_no_typing(gm, table, new_page):
    gm.do("start_combat", order=["ana", "imp"])
    people, screen = table.panel("People"), new_page()
    screen.goto(people.box("The board alone").input_value())
    expect(screen.locator("canvas.board")).to_be_visible()
    screen.goto(people.box("Turns and rolls, transparent").input_value())
    expect(screen.locator("body")).to_contain_text("Ana")
    expect(screen.locator("canvas.board")).to_be_hidden()
