"""What a player is shown before an attack, a charge, a throw or Overwatch, and after it."""

import re

from playwright.sync_api import expect

from tests.browser.canvas import colour_at
from tests.browser.support.fights import SWORD, hero, ogre, place_of, seat_player
from tests.support.processes import eventually

OPEN = "." * 18


def test_every_action_shows_its_key_and_cost_and_why_it_cannot_be_taken(gm, new_page):
    table = seat_player(gm, new_page(), hero([2, 4]), ogre([12, 4]))
    query = {"type": "turn", "actor": "ana"}
    offers = table.seat.post("queries/", json={"query": query}).json()["preview"]["actions"]
    table.actions.get_by_role("button", name="More").click()
    assert len(offers) > 15
    for offer in offers:
        if offer["label"] == "Long charge":  # It shares the button of the short one.
            continue
        button = table.actions.get_by_role("button", name=offer["label"], exact=True)
        told = button.get_attribute("aria-description")
        assert button.get_attribute("aria-keyshortcuts"), offer["label"]
        price = f"{offer['actions']} Action" if offer["actions"] else "Free"
        assert told.startswith(f"{offer['feet']} ft" if offer["feet"] else price)
        assert (offer["refusal"]["message"] if offer["refusal"] else offer["about"]) in told
    keys = table.actions.locator("[aria-keyshortcuts]").evaluate_all(
        "all => all.map(button => button.ariaKeyShortcuts)"
    )
    assert len(set(keys)) == len(keys)

    table.action("Stand up").click()
    expect(table.refusal).to_contain_text("Ana is already standing")


def test_an_attack_shows_its_edges_and_cover_and_its_roll_explains_itself(gm, new_page):
    rows = [OPEN] * 4 + ["........o........."] + [OPEN] * 5
    table = seat_player(gm, new_page(), hero([2, 4]), ogre([9, 4]), map=rows)
    gm.do("gm_condition", target="ogre", condition="dodging", on=True)
    expect(table.log).to_contain_text("Dodging")
    table.action("Bow").click()
    table.hover(9, 4)
    expect(table.preview).to_contain_text(re.compile("Disadvantage: .*dodg", re.I))
    expect(table.preview).to_contain_text("Cover: +2 to its AC")
    expect(table.preview).not_to_contain_text("% to hit")
    table.click(9, 4)
    roll = table.log.locator("[data-type=check]").last
    expect(roll).to_contain_text("+5 bow")
    expect(roll.get_by_role("img", name="d20")).to_have_count(2)
    expect(roll.get_by_role("img", name="dropped")).to_have_count(1)
    with table.page.expect_popup() as opened:
        roll.get_by_role("link").click()
    expect(opened.value.locator(":target")).to_contain_text("natural 20")


def test_with_cards_on_the_flipped_card_is_shown(server, new_page):
    table = seat_player(server.campaign(preset="void"), new_page(), hero([2, 4]), ogre([3, 4]))
    table.click(3, 4)
    table.region("Card of Ogre").get_by_role("button", name="Sword").click()
    table.button("Confirm").click()
    card = re.compile(r"\d+ of (spades|hearts|diamonds|clubs)")
    expect(table.log.get_by_role("img", name=card)).to_have_count(1)


def test_a_charge_shows_its_lane_with_each_dc_and_the_chance(gm, new_page):
    rows = ["....~~............"] * 10
    nimble = hero([2, 4], modifiers={"acrobatics": 1})
    table = seat_player(gm, new_page(), nimble, ogre([9, 4]), map=rows)
    table.action("Charge").click()
    table.hover(9, 4)
    for words in ("40 ft · 2 Actions", "DC 6 at +1", "80% to arrive", "Ends in the true nearest"):
        expect(table.preview).to_contain_text(words)
    table.click(9, 4)
    expect(table.log).to_contain_text("Ana charges Ogre")
    expect(table.turn).to_contain_text("0 Actions")


def test_in_a_crowd_lanes_are_found_once_a_charge_is_in_hand(gm, new_page):
    crowd = [ogre([12 + n // 10, n % 10], id=f"imp{n}", name="Imp") for n in range(30)]
    table = seat_player(gm, new_page(), hero([2, 4]), ogre([7, 4]), *crowd)
    table.action("Charge").click()
    table.hover(7, 4)
    expect(table.preview).to_contain_text("20 ft · 2 Actions")
    table.click(7, 4)
    expect(table.log).to_contain_text("Ana charges Ogre")


def test_a_charge_round_a_corner_names_its_target_at_the_turn(gm, new_page):
    walls = [{"from": [0, 3], "to": [6, 3]}, {"from": [6, 3], "to": [6, 0]}]
    sure_footed = hero([2, 4], modifiers={"acrobatics": 30})
    table = seat_player(gm, new_page(), sure_footed, ogre([7, 0]), walls=walls)
    table.action("Charge").click()
    table.button("2 Actions").click()
    table.click(7, 4)
    expect(table.region("Name the target")).to_be_visible()
    table.hover(7, 0)
    expect(table.preview).to_contain_text("Turn: DC")
    table.click(7, 0)
    expect(table.log).to_contain_text("+5 sword")
    assert place_of(gm, "ana")[1] <= 1


def test_a_charge_says_what_is_left_for_a_late_target_and_what_a_target_has_ready(gm, new_page):
    table = seat_player(gm, new_page(), ogre([7, 4]), hero([2, 4]))
    response = {"type": "attack", "weapon": "bow"}
    gm.do("overwatch", actor="ogre", trigger={"on": "charges"}, response=response)
    gm.do("brace", actor="ogre")
    gm.do("end_turn", actor="ogre")
    expect(table.turn).to_contain_text("Your turn")
    table.action("Charge").click()
    table.hover(4, 4)
    expect(table.preview).to_contain_text("only 5 ft will remain: 2 Actions run farther")
    table.button("2 Actions").click()
    table.hover(4, 4)
    expect(table.preview).to_contain_text("and 50 ft will remain")
    table.hover(7, 4)
    expect(table.preview).to_contain_text("Ogre is on Overwatch")
    expect(table.preview).to_contain_text("Ogre is Braced")


def test_a_lane_laid_by_hand_takes_a_second_action_only_if_it_needs_one(gm, new_page):
    sure_footed = hero([2, 4], modifiers={"acrobatics": 30})
    table = seat_player(gm, new_page(), sure_footed, ogre([7, 4]))
    table.action("Charge").click()
    table.hover(4, 6)
    expect(table.preview).to_contain_text("Charge to here · 10 ft · 1 Action")
    for waypoint in ((4, 6), (6, 5)):
        table.click(*waypoint, button="right")
    table.hover(7, 4)
    for words in ("20 ft · 2 Actions", "Not the true nearest place", "Turn: DC"):
        expect(table.preview).to_contain_text(words)
    table.click(7, 4)
    expect(table.turn).to_contain_text("0 Actions")
    assert place_of(gm, "ana") == (6, 5)


def test_a_throw_and_a_cone_show_who_is_caught(gm, new_page):
    flask = {"name": "flask", "kind": "splash", "damage": "2", "count": 2}
    breath = {"name": "breath", "area": {"shape": "cone", "feet": 20}, "damage": "3"}
    thrower = hero([2, 4], weapons=[SWORD, flask], powers=[breath])
    table = seat_player(gm, new_page(), thrower, ogre([5, 4]), ogre([6, 5], id="rat", name="Rat"))
    table.action("Throw flask").click()
    table.hover(5.2, 4.2)
    expect(table.preview).to_contain_text("Catches Ogre")
    expect(table.preview).to_contain_text("A miss lands on the dots")
    table.hover(5.8, 4.8)
    expect(table.preview).to_contain_text("Catches Ogre and Rat")
    table.click(5.8, 4.8)
    expect(table.action("Throw flask")).to_have_attribute("aria-description", re.compile("1 left"))
    table.action("Breath").click()
    table.hover(0, 4)
    expect(table.preview).to_contain_text("Catches nobody")
    table.click(5, 4)
    expect(table.log).to_contain_text("Ogre takes 3 damage")


def test_overwatch_is_set_by_a_sentence_on_marked_squares_and_fires_there(gm, new_page):
    table = seat_player(gm, new_page(), hero([2, 2]), ogre([12, 2]))
    table.action("Overwatch").click()
    table.page.get_by_label("Does what").select_option("enters_area")
    expect(table.button("Set Overwatch")).to_be_disabled()
    table.drag((9, 1), (9, 3))
    expect(table.page.get_by_role("form", name="Overwatch")).to_contain_text("3 squares marked")
    table.button("Set Overwatch").click()
    table.action("End turn").click()
    expect(table.turn).to_contain_text("Ogre’s turn")
    gm.do("move", actor="ogre", path=[[x, 2] for x in range(11, 6, -1)])
    story = "Ogre moves 15 ft.*Ana was on Overwatch.*5 bow.*Ogre moves 10 ft"
    expect(table.log).to_contain_text(re.compile(story))


def test_an_overwatch_zone_is_drawn_as_it_is_worded_and_stays_once_it_is_set(gm, new_page):
    table = seat_player(gm, new_page(reduced_motion="reduce"), ogre([16, 8]), hero([2, 4]))
    eventually(lambda: colour_at(table, 5.5, 4.5)[0] > 85)
    plain_blue = colour_at(table, 5.5, 4.5)[2]
    gm.do("end_turn", actor="ogre")
    expect(table.turn).to_contain_text("Your turn")

    def is_violet(x):
        red, green, blue = colour_at(table, x + 0.5, 4.5)
        return blue > green and red > green

    table.action("Overwatch").click()
    eventually(lambda: is_violet(8) and not is_violet(9))
    table.page.get_by_label("Feet").fill("15")
    eventually(lambda: is_violet(5) and not is_violet(6))
    table.button("Set Overwatch").click()
    table.action("End turn").click()
    expect(table.turn).to_contain_text("Ogre’s turn")
    expect(table.preview).to_have_count(0)
    eventually(lambda: plain_blue + 5 < colour_at(table, 5.5, 4.5)[2] < plain_blue + 20)
