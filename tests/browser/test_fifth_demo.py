"""The Stolen Bell: run by a GM from the hall to the boss, and played against the table."""

import re

from playwright.sync_api import expect

from tests.browser.support.gm import Part, becomes
from tests.browser.support.table import Table
from tests.support.chromium import sign_in
from tests.support.clients import ok


def titles(seat):
    return {page["title"] for page in ok(seat.get("journal/"))["pages"]}


def fell_the_foes(gm):
    creatures = gm.view()["creatures"]
    foes = [id for id, one in creatures.items() if one["side"] == "foes"]
    gm.do("gm_damage", targets=foes, dice="200")
    gm.do("end_combat")


def test_the_adventure_is_played_through(server, new_page):
    account = server.account()
    gm = account.gm_of(ok(account.post("demo/fifth/")))
    player, fighter = gm.invite("Ana"), gm.view()["turn"]
    player.do("claim", target=fighter)
    # Or he would be asked about each save that the dice make him fail.
    player.do("set_habits", actor=fighter, habits={"Heroic Inspiration": "never"})
    assert "The Stolen Bell" in titles(gm) - titles(player)
    table = Table.of(new_page(), player)

    def stand(*at):
        gm.do("gm_place", target=fighter, at=at)
        becomes(lambda: player.view()["creatures"][fighter]["at"], list(at))
        table.page.reload()
        table.settle()

    table.click(9, 7)
    expect(table.turn).to_contain_text("10 ft left")
    table.action("Shove away").click()
    table.hover(10, 7)
    expect(table.preview).to_contain_text("Goblin Warrior falls 20 ft: 2d6 damage")
    fell_the_foes(gm)

    stand(12, 15)
    table.click(13, 15)
    Part(table.page.get_by_role("dialog", name="The tolls")).submit("Take everything")
    expect(table.log).to_contain_text("Potion of Healing")

    stand(18, 9)
    table.click(20, 9)
    expect(table.log).to_contain_text("sets off “Swinging clapper”")
    stand(22, 7)
    table.click(22, 6)
    becomes(lambda: player.view()["scene"]["size"], [24, 17])

    gm.do("show_scene", scene=gm.view()["gm"]["scenes"][1]["id"])
    stand(11, 8)
    gm.do("start_combat", order=[fighter, "bellringer"])
    expect(table.turn).to_contain_text("Your turn")
    table.action("End turn").click()
    becomes(lambda: (gm.view().get("prompt") or {}).get("kind"), "legendary")
    gm.do("use", actor="bellringer", feature="Bell Rope", target=fighter)
    expect(table.log).to_contain_text("The Bellringer uses Bell Rope")
    gm.do("gm_damage", targets=["bellringer"], dice="42", damage_type="radiant")
    becomes(lambda: gm.view()["creatures"]["bellringer"]["wounds"], "dead")


def test_one_click_plays_it_against_the_table(server, new_page):
    page = new_page()
    sign_in(page, server.account())
    table = Table(page)
    table.button("Play the adventure").click()
    for name in ("Corvin", "Aurel"):
        expect(table.turn).to_contain_text(f"Your turn: {name}")
        table.press("e")
    # Two foes are next. As the dice fall, their turns end or a hero is asked to react.
    another = table.turn.get_by_text(re.compile("Your turn: (?!Aurel)"))
    expect(another.or_(page.locator(".prompt")).first).to_be_visible()
    assert not any("Bellringer" in frame for frame in table.frames)
