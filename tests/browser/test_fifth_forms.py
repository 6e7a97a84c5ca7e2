"""A player's spells in the browser: a solid wall, and a Beast's form."""

from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, seat_player
from tests.browser.support.gm import becomes

SPELLS = ["Wall of Force", "Polymorph"]
MAGE = {"level": 9, "casting": {"slots": [4] * 5}, "spells": SPELLS}


def test_a_mage_walls_in_an_ogre_and_becomes_a_bear(server, new_page):
    page = new_page()
    gm = server.campaign(system="fifth")
    table = seat_player(gm, page, hero([4, 4], **MAGE), ogre([10, 4]), system="fifth")

    def next_round():
        table.action("End turn").click()
        becomes(lambda: gm.view()["turn"], "ogre")
        gm.do("end_turn", actor="ogre")
        expect(table.turn).to_contain_text("Your turn")

    gm.do("cast", actor="ana", spell="Wall of Force", square=[10, 4], choice="ring")
    expect(table.log).to_contain_text("Ana casts Wall of Force")
    next_round()
    gm.do("cast", actor="ana", spell="Polymorph", target="ana", choice="Brown Bear")
    expect(table.log).to_contain_text("Ana takes the form of a Brown Bear")
    next_round()
    expect(table.action("Claw")).to_be_visible()
    gm.do("gm_damage", targets=["ana"], dice="22")
    expect(table.action("Claw")).to_have_count(0)
    expect(table.action("Sword")).to_be_visible()
