"""Decisions in the middle of somebody else's action. Naming a charge's target is in test_aiming."""

from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, place_of, seat_player
from tests.browser.support.table import Table
from tests.support.chromium import PHONE


def test_an_opportunity_goes_to_its_owner_while_others_wait_and_the_gm_may_answer(server, new_page):
    gm = server.campaign(opportunity_attacks="always")
    table = seat_player(gm, new_page(), ogre([5, 4]), hero([4, 4]))
    other, master = Table.of(new_page(), gm.invite("Sam")), Table.of(new_page(), gm)
    gm.do("move", actor="ogre", path=[[6, 4], [7, 4]])
    expect(table.region("Opportunity attack")).to_contain_text("Ogre is slipping past")
    accent = table.button("Strike").evaluate("it => getComputedStyle(it).backgroundColor")
    expect(table.region("Opportunity attack")).to_have_css("border-top-color", accent)
    expect(table.page).to_have_title("Your decision · The Sunken Keep")
    expect(other.page.get_by_text("Waiting for Pat to decide for Ana")).to_be_visible()
    expect(other.region("Opportunity attack")).to_have_count(0)
    expect(master.region("Opportunity attack")).to_contain_text("Waiting for Pat")
    master.button("Strike").click()
    expect(table.log).to_contain_text("Ana takes an opportunity attack on Ogre")
    expect(table.region("Opportunity attack")).to_have_count(0)
    assert place_of(gm, "ogre") == (7, 4)


def test_a_braced_hero_is_asked_until_the_habit_says_always(gm, new_page):
    table = seat_player(gm, new_page(), hero([4, 4]), ogre([8, 4]))

    def brace_and_be_charged():
        table.action("Brace").click()
        table.action("End turn").click()
        expect(table.turn).to_contain_text("Ogre’s turn")
        gm.do("gm_place", target="ogre", at=[8, 4])
        gm.do("charge", actor="ogre", target="ana", waypoints=[[5, 4]])

    brace_and_be_charged()
    table.button("Hold back").click()
    expect(table.log).to_contain_text("Ogre attacks Ana")
    expect(table.log).not_to_contain_text("strikes Ogre first")
    gm.do("end_turn", actor="ogre")
    table.button("Ana’s card").click()
    table.page.get_by_text("Sheet", exact=True).click()
    table.page.get_by_label("Reaction attacks").select_option("always")
    expect(table.turn).to_contain_text("Your turn")
    brace_and_be_charged()
    expect(table.log).to_contain_text("Ana was Braced, and strikes Ogre first")


def test_a_pushed_hero_may_give_way(gm, new_page):
    table = seat_player(gm, new_page(), ogre([5, 4]), hero([4, 4]))
    gm.do("push", actor="ogre", target="ana")
    table.button("Give way").click()
    expect(table.log).to_contain_text("Ana is pushed")
    assert place_of(gm, "ana") == (3, 4)


def test_an_overwatch_move_is_picked_on_the_board(gm, new_page):
    table = seat_player(gm, new_page(), hero([4, 4]), ogre([9, 4]))
    table.action("Overwatch").click()
    table.page.get_by_label("Feet").fill("20")
    table.page.get_by_label("Response").select_option("move")
    table.button("Set Overwatch").click()
    table.action("End turn").click()
    expect(table.turn).to_contain_text("Ogre’s turn")
    gm.do("move", actor="ogre", path=[[8, 4], [7, 4]])
    expect(table.region("Overwatch fires")).to_be_visible()
    assert place_of(gm, "ogre") == (8, 4)
    table.click(1, 2)
    expect(table.log).to_contain_text("Ana moves 15 ft")
    assert (place_of(gm, "ana"), place_of(gm, "ogre")) == ((1, 2), (7, 4))


def test_the_camera_goes_to_a_hero_who_is_asked(gm, new_page):
    creatures = ogre([55, 4]), hero([2, 4], id="bo", name="Bo"), hero([54, 4])
    table = seat_player(gm, new_page(**PHONE), *creatures, plays=("bo", "ana"), map=[60, 10])
    table.button("Bo").click()
    table.button("Close the card").click()
    assert table.pixel(54, 4)[0] > 390
    gm.do("push", actor="ogre", target="ana")
    expect(table.button("Give way")).to_be_visible()
    assert 0 < table.pixel(54, 4)[0] < 390
