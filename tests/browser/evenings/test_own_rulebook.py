"""An evening of our own rulebook from an empty site, through the screen alone.

Morgan is the GM, Ana plays on a desktop and Ben on a phone, and Vi watches. The ogre
never strikes, and has Health enough for both of the blows that it takes.
"""

import re

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, Part, file_of, ruled_picture
from tests.browser.support.site import found_campaign, invite_everybody, tells
from tests.content.files import uvtt
from tests.support.chromium import PHONE

ILYA, OGRE, LURKER = "Ilya the Warden", "Ogre", "Goblin archer"
# The east room has no way in, so what is there stays in the fog.
HALL = file_of(
    "Hall.dd2vtt", uvtt([(11, 0), (11, 7)], size=(14, 7), picture=ruled_picture((980, 490), 70))
)
DOORWAY, DEN, CHEST, EAST_ROOM = (1, 3), (8, 3), (1, 5), (12, 3)
IN_THE_OPEN = 6.9, 3.9


def everybody_sits_down(home, gm, ana, ben, vi):
    found_campaign(gm.page, home.owner_link)
    invite_everybody(gm, ana, ben, vi)


def ana_builds_a_reaver(ana):
    ana.button("Make a character").click()
    form = ana.dialog("A new character")
    form.press("Build your own")
    ana.page.get_by_role("radio", name="Reaver").check()
    expect(ana.region("So far")).to_contain_text("Reaver")
    form.press("Name")
    form.box("Name").fill("Mira")
    form.submit("Create")
    ana.dialog("Mira").says("The GM awards the next rank.")
    ana.dialog("Mira").submit("Close")


def ben_takes_a_ready_warden(ben):
    ben.button("Make a character").tap()
    ben.button(f"Play {ILYA}").tap()
    ben.dialog(ILYA).submit("Close")


def the_gm_stocks_the_hall(gm, ana, ben):
    gm.choose_map(HALL).press("Dismiss")
    gm.place(OGRE, DEN)
    gm.place(LURKER, EAST_ROOM)
    things = gm.tool("Things")
    things.press("Chest")
    gm.click(*CHEST)
    things.enter("Add loot", "Boots of the bull")
    things.says("1 × Boots of the bull")
    gm.panel("Bestiary").press("Bring the party")
    gm.click(*DOORWAY)
    expect(ana.actions).to_contain_text("Mira")
    expect(ben.actions).to_contain_text(ILYA)


def the_ogre_walks_into_overwatch(gm, ben, vi):
    gm.start_combat({ILYA: 20, OGRE: 15, "Mira": 10, LURKER: 5})
    expect(ben.turn).to_contain_text("Your turn")
    ben.action("Overwatch").tap()
    ben.button("Set Overwatch").tap()
    tells(vi, f"{ILYA} goes on Overwatch")
    ben.action("End turn").tap()
    expect(gm.turn).to_contain_text(f"{OGRE}’s turn")
    gm.click(*IN_THE_OPEN)
    tells(vi, f"{ILYA} was on Overwatch, and interrupts {OGRE}!")
    gm.action("End turn").click()


def mira_charges_and_the_table_plays_the_archer(gm, ana, vi):
    gm.panel("Turns").box("Foes").click()
    expect(ana.turn).to_contain_text("Your turn: Mira")
    ana.action("Charge").click()
    ana.hover(*IN_THE_OPEN)
    expect(ana.preview).to_contain_text(f"Charge {OGRE}")
    ana.click(*IN_THE_OPEN)
    expect(ana.log).to_contain_text(re.compile(f"Mira rushes.*Mira attacks {OGRE}"))
    ana.action("End turn").click()
    tells(vi, "Round 2")


def the_gm_calls_the_fight(gm, vi):
    gm.click(*IN_THE_OPEN)
    gm.card(OGRE).press("Damage")
    gm.dialog(f"Damage {OGRE}").enter("Dice or a number", 200)
    tells(vi, f"{OGRE} falls")
    gm.button("End combat").click()
    gm.dialog("End combat?").submit("End combat")


def mira_loots_the_chest(ana):
    expect(ana.turn).not_to_contain_text("Round")
    ana.click(CHEST[0] + 1, CHEST[1])
    ana.click(*CHEST)
    ana.dialog("Chest").submit("Take everything")
    expect(ana.log).to_contain_text("Boots of the bull")


def they_gain_a_rank(gm, ana, ben):
    Part(gm.region("Ranks")).press("Award one")
    gm.dialog("Award a rank").submit("Award")
    for player, name in ((ana, "Mira"), (ben, ILYA)):
        Part(player.region("Ranks")).press("Advance")
        Part(player.page.get_by_role("dialog")).submit("Advance")
        expect(ana.log).to_contain_text(f"{name} reaches rank 2")


def test_an_evening_of_our_own_rulebook(start_server, new_page):
    home = start_server(open_signup=False)
    screens = ({}, {}, PHONE, {})
    gm, ana, ben, vi = (GmTable(new_page(reduced_motion="reduce", **each)) for each in screens)
    everybody_sits_down(home, gm, ana, ben, vi)
    ana_builds_a_reaver(ana)
    ben_takes_a_ready_warden(ben)
    the_gm_stocks_the_hall(gm, ana, ben)
    the_ogre_walks_into_overwatch(gm, ben, vi)
    mira_charges_and_the_table_plays_the_archer(gm, ana, vi)
    the_gm_calls_the_fight(gm, vi)
    mira_loots_the_chest(ana)
    they_gain_a_rank(gm, ana, ben)
    for guest in (ana, ben, vi):
        assert any(OGRE in frame for frame in guest.frames)
        assert not any(LURKER in frame for frame in guest.frames)
    assert "Traceback" not in home.log
