"""The GM draws a trap and a flight of stairs, and a player walks into them."""

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, Part, becomes
from tests.browser.support.table import Table
from tests.support.clients import ok
from tests.table.crypt import BELOW, CRYPT, size
from tests.table.scenes import seat_everyone


def test_a_trap_is_drawn_waits_for_the_gm_and_is_sprung_and_stairs_lead_down(gm, new_page):
    seats = seat_everyone(gm)
    ok(gm.post("scenes/", json=CRYPT))
    table, ana = GmTable.of(new_page(), gm), Table.of(new_page(), seats.ana)

    options = table.tool("Regions")
    options.says("No regions yet")
    table.drag((4, 1), (4, 3))
    form = table.dialog("A new region")
    form.box("Save DC").fill("99")
    form.box("Dice").fill("2d")
    form.box("Add to the sentence").select_option("wait for your word")
    form.box("Add to the sentence").select_option("show text")
    form.box("Text").fill("The <b>floor</b> gives way.")
    form.press("Add the region")
    expect(form.element.get_by_role("alert")).to_be_visible()
    form.box("Dice").fill("3")
    form.submit("Add the region")
    options.says("roll a Dexterity save of 99")

    ana.drag((5, 2), (3, 2))
    expect(ana.log).to_contain_text("Ana waits for the GM’s word.")
    expect(ana.log).not_to_contain_text("Pit trap")
    Part(table.region("Ana waits in Pit trap")).submit("It happens")
    for words in ("Ana sets off “Pit trap”!", "The <b>floor</b> gives way.", "takes 3 damage"):
        expect(ana.log).to_contain_text(words)
    ana.button("In sight").click()
    expect(ana.region("In sight")).to_contain_text("Pit trap, here")

    options.press("Disarm Pit trap", "Reshape Pit trap")
    options.says("disarmed")
    table.click(4, 1)
    becomes(lambda: seats.ana.view()["regions"][0]["cells"], [[4, 2], [4, 3]])
    options.press("Done", "Stairs")
    table.click(5, 2)
    table.dialog("A new region").submit("Add the region")
    options.says("lead to Crypt")
    ana.drag((4, 2), (5, 2))
    becomes(lambda: size(seats.ana), BELOW)
