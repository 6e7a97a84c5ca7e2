"""What the demo tells a newcomer."""

from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, seat_player
from tests.browser.support.table import Table
from tests.support.clients import ok


def test_the_demo_teaches_moving_charging_and_overwatch_in_three_turns(server, new_page):
    account = server.account()
    table = Table.of(new_page(), account.gm_of(ok(account.post("demo/"))))
    coach = table.region("Coaching")
    expect(coach).to_contain_text("1 of 3: Move")
    table.press("ArrowUp", "Enter")
    expect(coach).to_contain_text("Well done")
    table.press("e")
    expect(coach).to_contain_text("2 of 3: Charge")
    expect(table.action("Charge")).to_have_attribute("data-advised", "true")
    table.press("c")
    expect(coach).to_contain_text("Pick a ringed enemy")
    table.press("]", "Enter")
    expect(coach).to_contain_text("Well done")
    table.press("e")
    expect(coach).to_contain_text("3 of 3: Overwatch")
    table.press("o")
    table.button("Set Overwatch").click()
    expect(coach).to_contain_text("That is all")
    table.press("e")
    expect(table.turn).to_contain_text("2 Actions left")
    expect(coach).not_to_contain_text("of 3")


def test_the_coach_does_not_ask_for_a_charge_that_cannot_be_made(gm, new_page):
    table = seat_player(gm, new_page(), hero([2, 4]), ogre([3, 4]), map=[5, 5])
    gm.do("set_table", tutorial=True)
    table.seat.do("end_turn", actor="ana")
    gm.do("end_turn", actor="ogre")
    table.seat.do("dodge", actor="ana")
    table.seat.do("attack", actor="ana", target="ogre")
    expect(table.region("Coaching")).to_contain_text("Charge is not possible just now")
