"""A fifth-edition evening from an empty site, through the screen alone.

Morgan is the GM, Ana plays on a desktop and Ben on a phone, and Vi watches. The trap's DC, the
rogue's Stealth and the adept's Hit Points are such that no die changes what happens next.
"""

import re

from playwright.sync_api import expect

from tests.browser.support.chat import say
from tests.browser.support.gm import GmTable, Part, file_of, ruled_picture
from tests.browser.support.site import found_campaign, invite_everybody, tells
from tests.content.files import uvtt
from tests.content.sounds import tone
from tests.support.chromium import PHONE

NESSA, ADEPT = "Nessa Quickpurse", "Bone Adept"
TAVERN = file_of("The Gilded Eel.png", ruled_picture((700, 420), 70))
HALL = file_of("Hall.dd2vtt", uvtt(size=(8, 6), picture=ruled_picture((560, 420), 70)))
CRYPT = file_of("Crypt.dd2vtt", uvtt([(3, 3), (3, 6)], size=(8, 6)))
ADEPTS_BLOCK = f"""{ADEPT}
Medium undead, neutral evil
Armor Class 12
Hit Points 9 (2d8)
Speed 0 ft.
STR DEX CON INT WIS CHA
8 (−1) 10 (+0) 10 (+0) 14 (+2) 10 (+0) 8 (−1)
Challenge 1 (200 XP)
Actions
Spellcasting. The adept casts one of the following spells (spell save DC 12):
At will: magic missile
"""
# In the hall, and in the crypt.
DOORWAY, TRAP, STAIRS = (1, 2), (3, 2), (5, 2)
BEHIND_THE_WALL, ALTAR, CHEST = (2, 4), (6, 3), (1, 4)


def walks_by_touch(ben, square):
    ben.tap(*square)
    ben.button("Confirm").tap()


def everybody_sits_down(home, gm, ana, ben, vi):
    found_campaign(gm.page, home.owner_link, "Fifth edition")
    invite_everybody(gm, ana, ben, vi)
    tells(vi, "The map appears here")
    expect(vi.button("Make a character")).to_be_hidden()


def ana_builds_a_wizard(ana):
    ana.button("Make a character").click()
    form = ana.dialog("A new character")
    form.box("Level").select_option("5")
    form.press("Build your own")
    ana.page.get_by_role("radio", name="Wizard").check()
    form.says("Human Wizard 5 · Sage")
    form.press("Next")
    ana.page.get_by_role("radio", name="Dwarf").check()
    form.says("Dwarf Wizard 5")
    form.press("Name")
    form.box("Name").fill("Mira")
    form.submit("Create")
    ana.dialog("Mira").says("6,500 of 14,000 XP")
    ana.dialog("Mira").submit("Close")


def ben_takes_a_ready_rogue(gm, ben):
    ben.button("Make a character").tap()
    ben.dialog("A new character").box("Level").select_option("5")
    ben.button(f"Play {NESSA}").tap()
    ben.dialog(NESSA).submit("Close")

    gm.panel("Characters").element.get_by_role("button", name=NESSA).click()
    sheet = gm.dialog(NESSA)
    sheet.box("Show where every figure comes from").check()
    sheet.press("Override Stealth")
    gm.dialog("Stealth").box("Set by hand").fill("20")
    gm.dialog("Stealth").submit("Override")
    sheet.submit("Close")


def they_talk_in_the_tavern(gm, ana, ben, vi):
    gm.choose_map(TAVERN).press("Just a picture")
    expect(ben.region("The scene").get_by_role("img")).to_have_js_property("naturalWidth", 700)
    stage = gm.panel("Stage")
    stage.press("Add somebody")
    gm.dialog("Somebody present").enter("Name", "Marta")
    stage.press("Speak as Marta")
    say(gm, "What will it be?")
    expect(ana.log).to_contain_text("Marta What will it be?")
    say(ana, "Ale, and work.")
    commentary = vi.page.get_by_role("log", name="Commentary")
    expect(commentary).to_contain_text(re.compile("Marta What will it be.*Ana Ale, and work."))


def music_plays_and_a_notice_is_shown(gm, ana, ben, vi):
    sound = gm.panel("Sound")
    gm.choose_file(sound.button("Add sounds"), file_of("Jig.wav", tone()))
    with ana.page.expect_response(re.compile("/sounds/.")) as fetched:
        sound.box("Ambience").select_option(label="Jig")
    assert fetched.value.ok

    journal = gm.panel("Journal")
    journal.press("New page")
    gm.dialog("New page").box("Title").fill("Wanted")
    gm.dialog("New page").submit("Make the page")
    journal.box("Text").fill("Somebody to quiet the crypt.")
    journal.says("Saved")
    journal.press("Done", "Show to everybody now")
    expect(vi.region("Shown to everybody")).to_contain_text("quiet the crypt")
    for player in (ana, ben):
        player.dialog("Wanted").says("quiet the crypt")
        player.dialog("Wanted").submit("Close")


def draws_a_region(gm, kind, square, **boxes):
    gm.tool("Regions").press(kind)
    gm.click(*square)
    form = gm.dialog("A new region")
    for label, text in boxes.items():
        form.box(label).fill(text)
    form.submit("Add the region")


def the_gm_stocks_the_crypt(gm):
    gm.panel("Scenes")
    gm.choose_map(CRYPT).press("Dismiss")
    gm.panel("Bestiary").press("Paste")
    paste = gm.dialog("Paste or write a stat block")
    paste.element.get_by_role("textbox").fill(ADEPTS_BLOCK)
    paste.press("Preview")
    gm.dialog("Import the pasted text").submit("Import")
    gm.place(ADEPT, ALTAR)
    things = gm.tool("Things")
    things.press("Chest")
    gm.click(*CHEST)
    for loot, listed in (("150 gp", "150 × gp"), ("Dagger +1", "1 × Dagger +1")):
        things.enter("Add loot", loot)
        things.says(listed)


def the_gm_lays_a_trap_and_brings_the_party(gm, ana, ben):
    gm.panel("Scenes")
    gm.choose_map(HALL).press("Dismiss")
    draws_a_region(gm, "Pit trap", TRAP, **{"Save DC": "99", "Dice": "3"})
    draws_a_region(gm, "Stairs", STAIRS)
    gm.tool("Regions").says("lead to Crypt")
    Part(gm.region("Preparing in private")).press("Bring the party")
    gm.click(*DOORWAY)
    expect(ana.actions).to_contain_text("Mira")
    expect(ben.actions).to_contain_text(NESSA)


def they_spring_the_trap_and_take_the_stairs(gm, ana, ben, vi):
    ana.click(*TRAP)
    tells(vi, "Mira takes 3 damage")
    ana.click(*STAIRS)
    expect(ana.log).to_contain_text("Mira arrives")
    expect(gm.page.get_by_role("navigation", name="The split party")).to_contain_text("Crypt")
    walks_by_touch(ben, (4, 0))
    expect(gm.panel("Log and chat").element).to_contain_text(f"{NESSA} moves")
    walks_by_touch(ben, STAIRS)
    # Nobody is left in the hall, so the GM and the spectator follow.
    vi.button("In sight").click()
    expect(vi.region("In sight")).to_contain_text(ADEPT)
    expect(gm.page.get_by_role("navigation", name="The split party")).to_be_hidden()


def nessa_hides(gm, ana, ben):
    gm.start_combat({NESSA: 20, ADEPT: 15, "Mira": 10})
    gm.panel("Turns").box("Foes").click()
    expect(ben.turn).to_contain_text("Your turn")
    walks_by_touch(ben, BEHIND_THE_WALL)
    expect(ben.actions).not_to_contain_text("30 ft")
    ben.action("Hide (Bonus)").tap()
    expect(ana.log).to_contain_text(f"{NESSA} is hidden.")
    ben.action("End turn").tap()


def the_table_casts_and_mira_answers(ana, vi):
    offer = Part(ana.region("Counterspell"))
    offer.says(f"{ADEPT} is casting Magic Missile.")
    tells(vi, "Waiting for Mira to decide")
    expect(vi.region("In sight")).to_contain_text("34 of 37 Hit Points, party")
    offer.press("Counterspell")
    expect(ana.turn).to_contain_text("Your turn")
    expect(ana.log).to_contain_text(f"Mira casts Counterspell on {ADEPT}.")
    ana.action("Spells").click()
    ana.region("Spells").get_by_role("button", name="Magic Missile").click()
    ana.button("Level 3 ×1").click()
    ana.click(*ALTAR)
    ana.button(f"Cast on {ADEPT} ×5").click()
    tells(vi, f"{ADEPT} dies.")


def the_gm_ends_the_fight_twice(gm, ana):
    decided = Part(gm.region("The fight is decided"))
    decided.submit("End combat")
    gm.button("Undo").click()
    expect(ana.log.get_by_role("deletion")).to_have_text("Combat ends.")
    decided.submit("End combat")


def nessa_empties_the_chest(ben):
    expect(ben.turn).not_to_contain_text("Round")
    ben.tap(*CHEST)
    ben.dialog("Chest").submit("Take everything")
    ben.button(f"{NESSA}’s card").tap()
    ben.button("Open character").tap()
    sheet = ben.dialog(NESSA)
    sheet.press("Gear", "Equip Dagger +1")
    expect(sheet.button("Put away Dagger +1")).to_be_visible()
    expect(ben.region("Money")).to_contain_text("gold174")
    sheet.submit("Close")


def they_rest(gm, ana):
    gm.button("Call a rest").click()
    gm.dialog(f"A rest for Mira and {NESSA}").submit("Rest")
    ana.actions.get_by_role("button", name="Spend a Hit Die").click()
    expect(ana.log).to_contain_text(re.compile("Mira uses Arcane Recovery.*Mira regains"))


def they_gain_a_level(gm, ana, ben):
    gm.button("Share it out").click()
    expect(ana.log).to_contain_text("Mira gains 100 XP.")
    gm.button("Share experience").click()
    gm.page.get_by_label("A milestone").check()
    gm.dialog("Share experience").submit("Share")
    for player, name in ((ana, "Mira"), (ben, NESSA)):
        player.button("Level up").click()
        form = player.dialog(f"{name} reaches level 6")
        form.says("Hit Points")
        form.submit("Level up")
        expect(ana.log).to_contain_text(f"{name} reaches level 6.")


def test_a_fifth_edition_evening(start_server, new_page):
    home = start_server(open_signup=False)
    screens = ({}, {}, PHONE, {})
    gm, ana, ben, vi = (GmTable(new_page(reduced_motion="reduce", **each)) for each in screens)
    everybody_sits_down(home, gm, ana, ben, vi)
    ana_builds_a_wizard(ana)
    ben_takes_a_ready_rogue(gm, ben)
    they_talk_in_the_tavern(gm, ana, ben, vi)
    music_plays_and_a_notice_is_shown(gm, ana, ben, vi)
    the_gm_stocks_the_crypt(gm)
    the_gm_lays_a_trap_and_brings_the_party(gm, ana, ben)
    they_spring_the_trap_and_take_the_stairs(gm, ana, ben, vi)
    nessa_hides(gm, ana, ben)
    the_table_casts_and_mira_answers(ana, vi)
    the_gm_ends_the_fight_twice(gm, ana)
    nessa_empties_the_chest(ben)
    they_rest(gm, ana)
    they_gain_a_level(gm, ana, ben)
    assert "Traceback" not in home.log
