"""An evening of a percentile game on hexes, from an empty site and through the screen alone."""

import re

from playwright.sync_api import expect

from rules.grid.grids import grid_of
from tests.browser.support.gm import GmTable
from tests.browser.support.site import found_campaign, invite_everybody, tells
from tests.support.chromium import PHONE, axe_violations

HEXES = grid_of("hex-rows")
HORROR = "Drowned man"


def on_map(x, y):
    return float(x * HEXES.scale[0]), float(y * HEXES.scale[1])


def hex_at(column, row):
    return on_map(*HEXES.centre((column, row)))


def draw_the_cellar(gm):
    gm.button("Blank grid").click()
    form = gm.dialog("A blank grid")
    form.element.get_by_role("combobox").select_option("hex-rows")
    form.box("Hexes across").fill("16")
    form.box("Hexes down").fill("10")
    form.submit("Create")
    gm.tool("Walls and doors")
    gm.drag(hex_at(7, 0), hex_at(7, 6))
    gm.press("Escape")


def write_the_rules(gm):
    gm.panel("Settings").press("Change the rules")
    rules = gm.dialog("The campaign’s rules")
    rules.press("Add a number")
    expect(rules.box("Name of number 14")).to_be_focused()
    gm.page.keyboard.type("Occult")
    rules.box("Usual value of Occult").fill("5")
    rules.box("Name of bar 3").fill("Nerve")
    rules.press("Distance")
    rules.box("One square or hex is").fill("2")
    rules.box("Unit").fill("yd")
    rules.submit("Save")


def place_the_horror(gm):
    gm.panel("Bestiary").press("New creature")
    sheet = gm.dialog("New creature")
    for label, value in {"Name": HORROR, "Dex": "40", "Notes": "It fears salt"}.items():
        sheet.element.get_by_label(label, exact=label != "Notes").fill(value)
    sheet.enter("A field of its own", "Grip")
    sheet.box("Grip").fill("60")
    sheet.submit("Save")
    gm.place(HORROR, hex_at(9, 2))
    gm.press("Escape")


def make_character(player, name, **numbers):
    player.button("Make your own").click()
    form = player.dialog("A new character")
    for label, value in {"Name": name, **numbers}.items():
        form.box(label).fill(str(value))
    form.submit("Save")
    return player.dialog(name)


def test_a_percentile_evening_on_hexes(start_server, new_page):
    gm, ana, vi = (GmTable(new_page()) for _ in range(3))
    ben = GmTable(new_page(**PHONE))
    found_campaign(gm.page, start_server(open_signup=False).owner_link, "Free table", "percentile")
    draw_the_cellar(gm)
    write_the_rules(gm)
    place_the_horror(gm)
    invite_everybody(gm, ana, ben, vi)
    commentary = vi.page.get_by_role("log", name="Commentary")

    # A sheet rolls and keeps its bars before it has a token. No d100 is over 100.
    edith = make_character(ana, "Edith", Dex=70, Notice=100)
    edith.press("Notice 100")
    edith.says("Edith passes the Notice check")
    edith.enter("Change Nerve", "-3")
    expect(edith.box("Nerve")).to_have_text("7 / 10")
    assert axe_violations(ana.page) == []
    edith.submit("Close")
    make_character(ben, "Silas", Dex=60).submit("Close")

    gm.panel("Characters").says("Silas")
    gm.button("Bring the party").click()
    gm.click(*hex_at(4, 2))
    expect(ana.actions).to_contain_text("Edith")
    ben.actions.get_by_role("button", name="More").tap()
    ben.actions.get_by_role("button", name="Occult").tap()
    expect(commentary).to_contain_text(re.compile(r"Silas \w+ the Occult check: \d+ against 5\."))

    journal = gm.panel("Journal")
    journal.press("New page")
    gm.dialog("New page").enter("Title", "A wet letter")
    journal.box("Text").fill("Do not go round the wall.")
    journal.press("Done", "Show to everybody now")
    for guest in ana, ben:
        guest.dialog("A wet letter").says("Do not go round the wall.")
        guest.dialog("A wet letter").submit("Close")
    expect(vi.region("Shown to everybody")).to_contain_text("Do not go round the wall.")
    gm.button("Put it away").click()

    assert not any(HORROR in frame for guest in (ana, ben, vi) for frame in guest.frames)
    ana.drag(hex_at(4, 2), hex_at(9, 8))
    expect(ana.log).to_contain_text(re.compile(r"Edith moves \d+ yd"))

    gm.button("Select the party").click()
    gm.button("Call a roll").click()
    call = gm.dialog("Call on Edith and Silas")
    expect(call.element.locator("datalist [value=Occult]")).to_be_attached()
    call.element.get_by_label("What to roll").fill("Sanity")
    expect(call.box("DC")).to_be_hidden()
    call.submit("Call for it")
    gm.button("Select nobody").click()
    ana.button("Roll").click()
    ben.button("Roll").tap()
    for name in "Edith", "Silas":
        expect(ana.log).to_contain_text(re.compile(rf"{name} \w+ the Sanity check: \d+ against 50"))
    ben.button("Silas’s card").tap()
    card = ben.card("Silas")
    card.enter("Change Sanity", "-7")
    expect(card.box("Sanity")).to_have_text("43 / 50")
    card.button("Markers").tap()
    markers = ben.dialog("Markers of Silas")
    markers.box("Marker").fill("Shaken")
    markers.box("Rounds").fill("2")
    markers.submit("Add the marker")
    card.button("Auras").tap()
    ben.dialog("Auras of Silas").enter("Aura", "Lantern")
    expect(ana.log).to_contain_text("Silas has the aura “Lantern”")
    card.button("Close the card").tap()

    gm.start_combat()
    expect(ana.turn).to_contain_text("Your turn: Edith")
    expect(ana.turn).not_to_contain_text("Action")
    ana.action("Damage").click()
    gm.panel("Log and chat")
    gm.log.get_by_role("button", name=re.compile(r"Apply \d")).click()
    expect(gm.log.get_by_role("button", name="Damage")).to_be_in_viewport(ratio=1)
    gm.log.get_by_role("button", name="Damage").click()
    expect(gm.log).to_contain_text(re.compile(rf"{HORROR} takes \d damage"))
    expect(ana.log).to_contain_text(f"{HORROR} is hit.")
    ana.action("End turn").click()
    expect(vi.turn).to_contain_text("Shaken")
    ben.tap(*hex_at(5, 5))
    ben.button("Confirm").tap()
    expect(ana.log).to_contain_text("Silas moves")
    ben.action("End turn").tap()
    expect(gm.turn).to_contain_text(f"{HORROR}’s turn")
    gm.action("Grip").click()
    expect(gm.log).to_contain_text(re.compile(rf"{HORROR} \w+ the Grip check: \d+ against 60"))
    expect(commentary).to_contain_text("the rest is secret")
    ben.button("Silas’s card").tap()
    card.enter("Change Health", "-4")
    expect(commentary).to_contain_text("Silas takes 4 damage")
    card.button("Close the card").tap()

    gm.button("End combat").click()
    gm.dialog("End combat?").submit("End combat")
    ben.button("See the summary").tap()
    summary = ben.dialog("The fight in figures")
    expect(summary.button("Damage taken")).to_have_attribute("aria-pressed", "true")
    expect(summary.element).not_to_contain_text(re.compile("Overwatch|ucky"))

    # A number that is renamed keeps its values.
    gm.panel("Settings").press("Change the rules")
    gm.dialog("The campaign’s rules").box("Name of number 10").fill("Spot Hidden")
    gm.dialog("The campaign’s rules").submit("Save")
    ana.action("Spot Hidden").click()
    expect(ana.log).to_contain_text(re.compile(r"passes the Spot Hidden check: \d+ against 100"))
    gm.panel("Journal")
    journal.press("Back", "Draft a recap")
    gm.dialog("Draft a recap").submit("Draft it")
    journal.says(HORROR)
    gm.page.close()
    tells(ana, "until the GM is back")
    assert not any("fears salt" in frame for guest in (ana, ben, vi) for frame in guest.frames)
