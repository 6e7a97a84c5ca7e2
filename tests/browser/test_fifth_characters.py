"""A fifth-edition character, from the guided form to its next level."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, Part, becomes
from tests.support.chromium import PHONE, axe_violations, sign_in, sit
from tests.support.clients import ok
from tests.table.scenes import character

FIELD = {
    "system": "fifth",
    "map": [8, 8],
    "creatures": [
        {"id": "cy", "name": "Cy", "side": "party", "at": [1, 1], "health": 9},
        {"id": "ogre", "side": "foes", "at": [5, 5], "monster": "Ogre"},
    ],
}


@pytest.fixture
def gm(server):
    return server.campaign(system="fifth")


def seated(page, seat):
    """At a table that may have no scene."""
    sit(page, seat)
    return GmTable(page)


def build_of(seat):
    return character(seat)["creature"]["sheet"]["build"]


def test_a_player_builds_a_wizard_and_gives_it_a_spell_of_their_own(server, new_page):
    account, home = server.account(), new_page()
    sign_in(home, account)
    home.get_by_label("Name").fill("The salt road")
    home.get_by_role("radio", name="Fifth edition").check()
    home.get_by_label("Name").press("Enter")
    home.wait_for_url("**/c/*/")
    gm = account.gm_of(ok(account.get(f"campaigns/{home.url.split('/')[-2]}/")))
    home.close()
    gm.do("set_table", players_edit_sheets=True)
    pat = gm.invite("Pat")
    table = seated(new_page(), pat)
    page = table.page
    table.button("Make a character").click()
    form = table.dialog("A new character")
    expect(form.button("Play Hulda Stonewake")).to_be_visible()
    form.press("Build your own")
    page.get_by_role("radio", name="Wizard").check()
    form.says("Human Wizard 1")
    form.press("Next")
    page.get_by_role("radio", name="Dwarf").check()
    form.press("Scores", "Point buy", "Lower Intelligence")
    form.says("2 of 27 points left")
    form.press("Raise Strength", "Raise Strength")
    expect(form.button("Raise Strength")).to_be_disabled()
    form.press("Gear")
    form.press("Spells")
    spells = Part(page.get_by_role("group", name="Prepared spells"))
    spells.press("Clear")
    spells.box("Search Prepared spells").fill("grea")
    page.get_by_role("checkbox", name="Grease").check()
    spells.box("Read about Grease").click()
    spells.says("60 feet. V, S, M")
    spells.press("Choose for me")
    spells.says("4 of 4")
    assert axe_violations(page) == []
    form.press("Create")
    form.says("Give your character a name.")
    form.box("Name").fill("Mira")
    form.submit("Create")

    sheet = table.dialog("Mira")
    sheet.says("Dwarf Wizard 1")
    assert build_of(pat)["abilities"]["str"] == 10
    assert build_of(pat)["choices"]["spells"][0] == "Grease"
    page.get_by_role("button", name="Wisdom save").press("Enter")
    sheet.says("Mira rolls the Wisdom save")
    assert axe_violations(page) == []
    armour = page.get_by_role("button", name="Armour Class")
    armour.click()
    figure = table.dialog("Armour Class")
    figure.says("Unarmoured 10 + Dexterity 1 = 11")
    figure.box("Set by hand").fill("15")
    figure.submit("Override")
    expect(armour).to_contain_text("15 Set by hand")
    armour.click()
    figure.submit("Work it out again")
    expect(armour).to_contain_text("11 Unarmoured")

    sheet.press("Spells", "Add your own spell")
    spell = table.dialog("A new spell")
    spell.box("Name").fill("Salt Spray")
    spell.press("A blast")
    spell.box("Dice").fill("lots")
    spell.press("Save")
    expect(spell.box("Dice")).to_be_focused()
    spell.says("cannot be read as dice")
    assert axe_violations(page) == []
    spell.box("Dice").fill("3d4")
    spell.submit("Save")
    expect(table.region("Level 1")).to_contain_text("Salt Spray Action · Our own")
    assert build_of(pat)["own"][0]["outcomes"][0]["dice"] == "3d4"
    assert "overrides" not in build_of(pat)


def test_a_ready_character_on_a_phone_rests_drinks_and_gains_a_level(gm, new_page):
    pat = gm.invite("Pat")
    gm.show(FIELD)
    gm.do("assign", target="cy", seat=gm.invite("Sam").number)
    table = GmTable.of(new_page(**PHONE, color_scheme="light"), pat)
    page, master = table.page, GmTable.of(new_page(), gm)
    table.button("Make a character").tap()
    table.dialog("A new character").box("Level").select_option("3")
    expect(table.button("Play Hulda Stonewake")).to_be_enabled()
    assert axe_violations(page) == []
    table.button("Play Hulda Stonewake").tap()
    sheet = table.dialog("Hulda Stonewake")
    sheet.submit("Put on the board")
    table.button("Hulda Stonewake’s card").tap()
    table.button("Open character").tap()
    token = character(pat)["token"]
    gm.do("gm_damage", targets=[token], dice="30")
    gm.do("gm_rest", targets=[token], rest="short_rest")
    sheet.press("Spend one")
    expect(table.region("Hit Dice")).to_contain_text("2 / 3d12")
    sheet.press("Gear", "Put away Greataxe")
    expect(sheet.button("Equip Greataxe")).to_be_visible()
    sheet.press("Drink Potion of Healing")
    expect(table.region("Equipment")).not_to_contain_text("Potion")
    assert axe_violations(page) == []
    sheet.submit("Close")

    gm.do("gm_damage", targets=["ogre"], dice="200")
    expect(master.region("Experience")).to_contain_text("The party has earned 450 XP.")
    master.button("Share it out").click()
    expect(master.region("Experience")).to_be_hidden()
    becomes(lambda: build_of(pat)["experience"], 1350)
    master.button("Share experience").click()
    master.page.get_by_label("A milestone").check()
    master.dialog("Share experience").submit("Share")

    table.button("Level up").tap()
    form = table.dialog("Hulda Stonewake reaches level 4")
    form.says("Feat from level 4")
    expect(form.element).not_to_contain_text("Skills from")
    assert axe_violations(page) == []
    form.submit("Level up")
    assert build_of(pat)["level"] == 4
    expect(table.region("Experience")).to_be_hidden()


def test_a_change_waits_for_the_gm_who_may_also_give_a_level(gm, new_page):
    pat = gm.invite("Pat")
    pat.do("make_character", sheet=pat.get("characters/ready/").json()["characters"][4]["sheet"])
    name = character(pat)["creature"]["name"]
    gm.show(FIELD)
    player, master = GmTable.of(new_page(), pat), GmTable.of(new_page(), gm)
    player.button("Open").click()
    sheet = player.dialog(name)
    sheet.press("Gear")
    expect(sheet.button("Put away Chain Mail")).to_be_visible()
    expect(sheet.button("Add equipment")).to_be_hidden()
    sheet.press("Drink Potion of Healing")
    expect(sheet.button("Drink Potion of Healing")).to_be_hidden()
    gm.do("set_table", approve_changes=True)
    sheet.press("Add your own item")
    item = player.dialog("Your own item")
    item.box("Name").fill("Oathkeeper")
    item.box("Counts as").select_option("Longsword")
    item.box("Bonus").fill("1")
    item.submit("Save")
    sheet.press("Add equipment")
    player.dialog("Add gear").box("Search").fill("cloak of prot")
    player.dialog("Add gear").submit("Add Cloak of Protection")
    sheet.says("These changes wait")

    master.panel("Characters").element.get_by_role("button", name=name).click()
    review = master.dialog(name)
    review.says("Gear: Oathkeeper")
    review.press("Approve")
    sheet.press("Equip Oathkeeper", "Equip Cloak of Protection", "Sheet")
    sheet.says("Oathkeeper")
    review.press("Level up")
    master.dialog(f"{name} reaches level 2").submit("Level up")
    sheet.says("Fighter 2")
    review.press("Rebuild")
    form = master.dialog(f"Rebuild {name}")
    form.box("Level").select_option("1")
    master.page.get_by_role("radio", name="Paladin").check()
    form.submit("Save")
    sheet.says("Paladin 1")
    assert "overrides" not in build_of(pat)
    review.press("Edit sheet")
    edit = master.dialog(f"{name}’s sheet")
    edit.box("Charisma").first.fill("16")
    edit.submit("Save")
    assert build_of(pat)["overrides"] == {"abilities": {"cha": 16}}
