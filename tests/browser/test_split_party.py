"""The GM sends a hero to another scene, runs both, and gathers the party again."""

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, becomes
from tests.browser.support.table import Table
from tests.support.clients import ok
from tests.table.crypt import BELOW, CRYPT, HALL, size, within
from tests.table.scenes import seat_everyone


def test_a_party_is_split_run_in_two_scenes_and_gathered(gm, new_page):
    seats = seat_everyone(gm)
    gm.do("rename_scene", scene=seats.scene, name="Hall")
    ok(gm.post("scenes/", json=CRYPT))
    table, ana = GmTable.of(new_page(), gm), Table.of(new_page(), seats.ana)

    table.click(5, 2, button="right")
    table.card("Ana").press("Send to a scene")
    table.dialog("Send Ana to another scene").submit("Choose the square")
    expect(table.region("Send to this scene options")).to_contain_text("Click a square for Ana")
    table.click(1, 1)
    expect(ana.log).to_contain_text("Ana arrives.")
    assert (size(seats.ana), size(seats.bo)) == (BELOW, HALL)
    expect(table.region("Preparing in private")).to_be_hidden()
    ana.drag((1, 1), (2, 2))
    becomes(lambda: seats.ana.view()["creatures"]["ana"]["at"], [2, 2])

    strip = table.page.get_by_role("navigation", name="The split party")
    hall = strip.get_by_role("button", name="Hall")
    gm.do("start_combat", order=["ogre", "bo"])
    expect(hall).to_contain_text("Your turn")
    table.panel("Scenes").says("Ana is here")
    table.panel("People").box("They follow").select_option(label="Crypt")
    becomes(lambda: size(seats.fan), BELOW)

    gm.do("assign", target="ogre", seat=seats.ana.number)
    expect(hall).not_to_contain_text("Your turn")
    expect(ana.button("Go to Grukk: your turn")).to_be_visible()
    ana.button("Go to Grukk: your turn").click()
    ana.button("Go to Ana").click()
    expect(ana.button("Go to Grukk: your turn")).to_be_visible()
    within(gm, seats.scene, "assign", target="ogre", seat=None)

    hall.click()
    expect(hall).to_have_attribute("aria-current", "true")
    table.button("Gather the party here").click()
    expect(table.region("Bring the party options")).to_contain_text("Ana")
    table.click(3, 3)
    expect(strip).to_be_hidden()
    assert seats.ana.view()["creatures"]["ana"]["at"] == [3, 3]
    assert size(seats.ana) == size(seats.fan) == HALL
