"""A click or a key that was meant for something else spends no Action."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, place_of, seat_player

RAY = {"name": "ray", "damage": "200", "range": 30}


def fight(gm, page, **seating):
    return seat_player(gm, page, hero([2, 4]), ogre([12, 4]), **seating)


def click_again(table):
    """The second half of a double click, however long the table took over the first."""
    table.settle()
    table.page.mouse.down(click_count=2)
    table.page.mouse.up(click_count=2)


def expect_ana_unmoved(gm, table):
    """Commands are taken in order, so a stray one would have come before this."""
    table.action("End turn").click()
    expect(table.turn).to_contain_text("Ogre’s turn")
    assert place_of(gm, "ana") == (2, 4)


def test_typing_after_a_click_in_the_chat_goes_into_the_box(gm, new_page):
    table = fight(gm, new_page())
    box = table.page.get_by_label("Message")
    box.fill("Hello")
    for control in (table.button("Send"), table.button("Dice"), table.button("d6"), table.log):
        control.click()
        table.page.keyboard.type("dead end")
        expect(box).to_have_value("dead end")
        box.clear()
    expect(table.turn).to_contain_text("2 Actions")
    expect_ana_unmoved(gm, table)


def test_the_click_that_closes_more_or_a_card_does_nothing_else(gm, new_page):
    table = fight(gm, new_page())
    table.button("More").click()
    table.click(3, 2)
    expect(table.button("More")).to_have_attribute("aria-expanded", "false")
    for name, square in (("Ogre", (12, 4)), ("Ana", (2, 4))):
        table.click(*square)
        expect(table.region(f"Card of {name}")).to_be_visible()
        table.click(3, 2)
        expect(table.region(f"Card of {name}")).to_have_count(0)
    table.click(2, 6)
    expect(table.turn).to_contain_text("1 Action · 20 ft left")
    assert place_of(gm, "ana") == (2, 6)


def test_a_double_click_in_the_picker_only_takes_the_hero(gm, new_page):
    table = seat_player(gm, new_page(), hero([2, 4], speed=90), ogre([12, 4]), plays=())
    table.button("Play Ana").click()
    expect(table.turn).to_contain_text("Your turn")
    click_again(table)
    expect(table.refusal).to_have_count(0)
    expect_ana_unmoved(gm, table)


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_a_killing_blow_pressed_twice_does_not_walk_onto_the_fallen(gm, new_page, by):
    rat = ogre([4, 4], id="rat", name="Rat", health=1, minion=True)
    table = seat_player(gm, new_page(), hero([2, 4], powers=[RAY]), ogre([12, 4]), rat)
    table.action("Ray").click()
    if by == "mouse":
        table.click(4, 4)
    else:
        table.press("]", "Enter")
    expect(table.log).to_contain_text("Rat takes 200 damage")
    if by == "mouse":
        table.page.mouse.move(*table.pixel(4.6, 4.6))
        click_again(table)
    else:
        table.press("Enter")
        expect(table.preview).to_contain_text("Move 10 ft")
    expect_ana_unmoved(gm, table)


def test_a_double_click_answers_one_prompt(server, new_page):
    gm = server.campaign(opportunity_attacks="always")
    creatures = ogre([5, 4]), hero([4, 4]), hero([4, 5], id="bo", name="Bo")
    table = seat_player(gm, new_page(), *creatures, plays=("ana", "bo"))
    gm.do("move", actor="ogre", path=[[6, 4], [7, 4]])
    prompt = table.region("Opportunity attack")
    expect(prompt).to_contain_text("Does Ana")
    prompt.get_by_role("button", name="Hold back").click()
    expect(prompt).to_contain_text("Does Bo")
    prompt.get_by_role("button", name="Hold back").hover()
    click_again(table)
    prompt.get_by_role("button", name="Strike").click()
    expect(table.log).to_contain_text("+5 sword")
