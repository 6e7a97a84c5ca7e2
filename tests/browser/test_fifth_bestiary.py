"""A fifth-edition GM finds, reads, places, copies and pastes monsters."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, becomes
from tests.content.monster_files import OLDER
from tests.support.clients import ok


@pytest.fixture
def gm(server):
    seat = server.campaign(system="fifth")
    seat.show({"map": [12, 8], "creatures": []})
    return seat


def placed(gm):
    return {one["name"]: one["sheet"]["ac"] for one in gm.view()["creatures"].values()}


def test_a_monster_is_found_read_placed_and_copied(gm, new_page):
    table = GmTable.of(new_page(), gm)
    bestiary = table.panel("Bestiary")
    rows = bestiary.element.get_by_role("listitem")
    expect(rows).to_have_count(330)
    bestiary.box("Type").select_option("Undead")
    bestiary.box("Challenge").select_option("1/4")
    expect(rows).to_have_text(["Place SkeletonUndead · CR 1/4", "Place ZombieUndead · CR 1/4"])
    bestiary.box("Challenge").select_option("")
    bestiary.box("Search the bestiary").fill("gh cr 1")
    expect(rows).to_have_count(1)

    table.place("Ghoul", (3, 3), (4, 3))
    becomes(lambda: placed(gm), {"Ghoul": 12, "Ghoul 2": 12})
    bestiary.press("Done", "Read Ghoul")
    block = table.dialog("Ghoul")
    block.says("Medium Undead")
    block.says("SRD 5.2.1")
    block.press("Copy and edit")
    form = table.dialog("New creature")
    form.box("Name").first.fill("Ghoul in mail")
    form.box("AC").fill("16")
    form.submit("Save")
    table.place("Ghoul in mail", (5, 3))
    becomes(lambda: placed(gm), {"Ghoul": 12, "Ghoul 2": 12, "Ghoul in mail": 16})

    bestiary.press("Done")
    table.click(5, 3)
    card = table.card("Ghoul in mail")
    card.element.get_by_text("Sheet", exact=True).click()
    expect(table.region("Stat block of Ghoul in mail")).to_contain_text("AC 16")
    card.press("Dexterity +2")
    card.press("Stat block")
    table.dialog("Ghoul in mail").says("Multiattack")
    table.dialog("Ghoul in mail").submit("Close")
    table.panel("Log and chat")
    expect(table.log).to_contain_text("Dexterity")


def test_a_block_is_pasted_corrected_and_kept(gm, new_page):
    table = GmTable.of(new_page(), gm)
    table.panel("Bestiary").press("Paste")
    paste = table.dialog("Paste or write a stat block")
    paste.press("Start from an example", "Preview")
    preview = table.dialog("Import the pasted text")
    preview.says("12 of 12 are understood in full")
    preview.submit("Cancel")

    text = paste.element.get_by_role("textbox")
    text.fill(OLDER.replace("Class 14", "Class 140"))
    paste.press("Preview")
    paste.says("Line 3: the AC must be a number")
    text.fill(OLDER)
    paste.press("Preview")
    expect(preview.element.locator("[data-mark=gm]")).to_contain_text("Left to the GMOld Names.")
    expect(table.region("Stat block of Bog Warden")).to_contain_text("Spit (Recharge 5–6).")
    assert ok(gm.get("bestiary/"))["entries"] == []
    preview.submit("Import")
    expect(paste.element).to_be_hidden()
    table.place("Bog Warden", (3, 3))
    becomes(lambda: placed(gm), {"Bog Warden": 14})
