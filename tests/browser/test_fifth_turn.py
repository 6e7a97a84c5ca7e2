"""A fifth-edition turn in the browser: its economy, an Opportunity Attack, Ready and a charge."""

from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, place_of, seat_player
from tests.browser.support.gm import becomes

CUNNING = {"gives": "bonus_action", "actions": ["dash", "disengage"]}
NIMBLE = {"features": [{"name": "Cunning", "cost": "passive", "grants": [CUNNING]}]}


def test_a_bonus_action_a_readied_shot_and_an_opportunity_attack(server, new_page):
    page = new_page()
    gm = server.campaign(system="fifth")
    table = seat_player(gm, page, hero([4, 4], **NIMBLE), ogre([10, 4]), system="fifth")
    expect(table.turn).to_contain_text("1 Action · Bonus · 30 ft left")
    table.action("Dash (Bonus)").click()
    expect(table.turn).to_contain_text("1 Action · 60 ft left")
    table.click(5, 4)
    expect(table.turn).to_contain_text("1 Action · 55 ft left")

    table.action("Ready").click()
    page.get_by_label("Feet").fill("15")
    table.button("Ready it").click()
    expect(table.log).to_contain_text("Ana readies an action.")
    table.action("End turn").click()
    becomes(lambda: gm.view()["turn"], "ogre")
    gm.do("move", actor="ogre", path=[[9, 4], [8, 4], [7, 4], [6, 4]])
    table.button("Act now").click()
    expect(table.log).to_contain_text("Ana was ready for Ogre!")

    becomes(lambda: place_of(gm, "ogre"), (6, 4))
    gm.do("end_turn", actor="ogre")
    expect(table.turn).to_contain_text("Your turn")
    table.hover(3, 4)
    expect(table.preview).to_contain_text("Provokes Ogre")
    table.action("End turn").click()
    becomes(lambda: gm.view()["turn"], "ogre")
    gm.do("move", actor="ogre", path=[[7, 4]])
    expect(table.button("Strike with sword")).to_be_visible()
    table.button("Strike with sword").click()
    expect(table.log).to_contain_text("Ana takes an Opportunity Attack on Ogre!")


def test_the_charge_as_a_house_rule_on_hexes(server, new_page):
    page = new_page()
    gm = server.campaign(system="fifth", preset="tactical")
    scene = {"system": "fifth", "grid": "hex-rows", "options": {"preset": "tactical"}}
    table = seat_player(gm, page, hero([4, 4]), ogre([8, 4]), **scene)
    table.action("Charge").click()
    table.hover(8.25, 4.5 * 3**0.5 / 2)
    expect(table.preview).to_contain_text("Advantage: charging")
    table.click(8.25, 4.5 * 3**0.5 / 2)
    expect(table.log).to_contain_text("Ana attacks Ogre (sword).")
    assert place_of(gm, "ana") == (7, 4)


def test_a_last_attack_that_changes_nothing_on_the_board_is_still_spent(server, new_page):
    gm = server.campaign(system="fifth")
    # Whatever the dice say, the ogre is left as it was.
    twice = hero([4, 4], attacks=2, weapons=[{"name": "feather", "bonus": 0, "damage": "0"}])
    table = seat_player(gm, new_page(), twice, ogre([5, 4]), system="fifth")
    table.seat.do("attack", actor="ana", target="ogre")
    expect(table.turn).to_contain_text("0 Actions")
    table.settle()
    expect(table.button("Feather")).to_have_attribute("data-refused", "false")
    table.seat.do("attack", actor="ana", target="ogre")
    expect(table.button("Feather")).to_have_attribute("data-refused", "true")
