"""A player's character, from a blank sheet to the board and to another campaign."""

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable
from tests.browser.support.table import Table
from tests.support.chromium import PHONE, sit
from tests.table.scenes import character

HALL = {"map": [8, 8], "creatures": [{"id": "cy", "name": "Cy", "side": "party", "at": [1, 1]}]}


def seated(page, seat):
    """At a table that may have no scene."""
    sit(page, seat)
    return Table(page)


def test_a_player_on_a_phone_makes_a_character_and_plays_it(gm, new_page):
    pat = gm.invite("Pat")
    table = seated(new_page(**PHONE), pat)
    page = table.page
    table.button("Make a character").tap()
    table.button("Blank sheet").tap()
    page.get_by_label("Name", exact=True).first.fill("Mira")
    table.button("Save").tap()
    mira = page.get_by_role("dialog", name="Mira")
    mira.get_by_role("button", name="Stealth").tap()
    expect(mira).to_contain_text("Mira rolls the Stealth check")

    table.button("Gear and money").tap()
    mira.get_by_label("Amount").fill("12")
    table.button("Gain").tap()
    table.button("Add gear").tap()
    page.get_by_label("Name", exact=True).fill("<b>Rope</b>")
    table.button("Save").tap()
    table.button("One more of <b>Rope</b>").tap()
    expect(table.region("Gear").get_by_role("listitem")).to_have_text("<b>Rope</b>2")
    mira.get_by_label("Amount").fill("13")
    table.button("Spend").tap()
    expect(mira.get_by_role("alert")).to_have_text("There is not enough: gold is at 12.")

    table.button("Notes").tap()
    mira.get_by_label("Notes").fill("Owes the ferryman")
    page.keyboard.press("Escape")
    gm.show(HALL)
    table.button("Join the party").tap()
    table.button("Mira’s card").tap()
    table.button("Open character").tap()
    gm.do("gm_damage", targets=[character(pat)["id"]], dice="3")
    expect(mira).to_contain_text("7 of 10 Health")
    table.button("Notes").tap()
    expect(table.button("Saved")).to_be_visible()
    expect(mira.get_by_label("Notes")).to_have_value("Owes the ferryman")


def test_the_gm_approves_a_character_from_a_file_and_declines_a_change(gm, new_page):
    elsewhere = gm.account.campaign()
    sheet = {"name": "Mira", "ac": 14, "weapons": [{"name": "axe", "damage": "1d8"}]}
    elsewhere.do("make_character", sheet=sheet)
    file = elsewhere.get("characters/export/", params={"id": character(elsewhere)["id"]}).content
    gm.show(HALL)
    master, player = GmTable.of(new_page(), gm), Table.of(new_page(), gm.invite("Pat"))
    master.panel("Characters")
    master.region("Characters").get_by_label("Who changes sheets").select_option("approved")
    expect(master.region("Characters")).to_contain_text("changes wait for you")

    player.button("Characters").click()
    chooser = player.region("Characters").locator("input[type=file]")
    chooser.set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": file[:90]})
    expect(player.region("Characters").get_by_role("alert")).to_contain_text("damaged")
    chooser.set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": file})
    expect(player.region("Waiting for approval")).to_be_visible()
    master.region("Characters").get_by_role("button", name="Mira").click()
    expect(master.button("Approve")).to_be_visible()
    master.button("Approve").click()
    expect(player.region("Waiting for approval")).to_be_hidden()

    player.button("Edit sheet").click()
    player.page.get_by_label("AC", exact=True).fill("25")
    player.button("Save").click()
    expect(master.region("Waiting for approval").get_by_role("row").last).to_have_text("AC1425")
    master.button("Decline").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("The GM declined the last change")
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Save to a file").click()
    assert download.value.path().read_bytes() == file
