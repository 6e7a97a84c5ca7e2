"""Powers that buff, push, teleport and summon, as a player aims them."""

from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, place_of, seat_player
from tests.browser.support.gm import becomes


def power(name, outcome, **keys):
    return {"name": name, "actions": 0, "outcomes": [outcome]} | keys


def test_a_buff_is_offered_for_a_friend_and_a_push_moves_a_foe(gm, new_page):
    effect = {"name": "Blessed", "rounds": 2, "adjustments": [{"on": "attack", "value": 2}]}
    powers = [
        power("bless", {"do": "effect", "effect": effect}),
        power("gust", {"do": "push", "feet": 15}),
    ]
    table = seat_player(gm, new_page(), hero([2, 4], powers=powers), ogre([4, 4]))
    table.action("Bless").click()
    table.hover(2, 4)
    expect(table.preview).to_contain_text("Bless: Ana")
    expect(table.preview).to_contain_text("gives Blessed (+2 to attacks) for 2 rounds")
    expect(table.preview).not_to_contain_text("On your own side")
    table.click(2, 4)
    expect(table.log).to_contain_text("Ana gains “Blessed”")
    table.action("Bow").click()
    table.hover(4, 4)
    expect(table.preview).to_contain_text("+2 Blessed")
    table.action("Gust").click()
    table.click(4, 4)
    becomes(lambda: place_of(gm, "ogre"), (7, 4))


def test_a_teleport_and_a_summons_are_aimed_at_a_square(gm, new_page):
    powers = [
        power("blink", {"do": "teleport"}, range=20, uses=1, refill="combat"),
        power("call", {"do": "summon", "sheet": {"name": "Wolf"}, "rounds": 1}),
    ]
    table = seat_player(gm, new_page(), hero([2, 4], powers=powers), ogre([12, 4]))
    table.action("Blink").click()
    expect(table.preview).to_contain_text("Blink: pick a square")
    table.hover(9, 4)
    expect(table.preview).to_contain_text("this reaches 20 ft")
    table.hover(5, 2)
    expect(table.preview).to_contain_text("takes you there")
    table.click(5, 2)
    expect(table.log).to_contain_text("Ana teleports")
    assert place_of(gm, "ana") == (5, 2)

    table.action("Call").click()
    table.click(7, 3)
    order = table.turn.get_by_role("list").get_by_role("button")
    expect(order.nth(1)).to_have_accessible_name("Wolf")
    table.action("End turn").click()
    expect(table.turn).to_contain_text("Your turn: Wolf")
    table.click(8, 6)
    expect(table.log).to_contain_text("Wolf moves 15 ft")
    table.action("End turn").click()
    expect(table.turn).to_contain_text("Ogre’s turn")
    gm.do("skip_turn")
    expect(table.log).to_contain_text("Wolf vanishes")
    expect(order).to_have_count(2)
