"""The campaign's rules and settings."""

import zipfile

from msgspec.structs import fields
from playwright.sync_api import expect

from rules.systems.sightline.options import Options
from tests.browser.support.gm import becomes


def rules_form(table):
    table.panel("Settings").press("Change the rules")
    return table.dialog("The campaign’s rules")


def test_every_option_has_a_control(table):
    form = rules_form(table)
    form.says("Start from")
    found = set()
    for part in form.box("Part of the rules").get_by_role("button").all():
        part.click()
        for shown in form.element.locator("[data-options]:visible").all():
            assert shown.locator("input, select").count()
            found.update(shown.get_attribute("data-options").split())
    assert found == {field.name for field in fields(Options)} - {"preset"}


def test_a_preset_and_its_numbers_are_changed_in_the_middle_of_a_fight(gm, table):
    gm.do("start_combat", order=["ana", "imp"])
    form = rules_form(table)
    form.press("Charger", "Turns and rolls")
    form.box("Dodge").uncheck()
    form.press("Charging")
    form.box("90°").fill("10")
    form.press("Splash weapons")
    form.box("Highest d20 for orange on a near miss").fill("17")
    form.says("18 to 20")
    form.submit("Save")

    options = gm.view()["options"]
    assert (options["preset"], options["diagonals"]) == ("charger", "alternating")
    assert (options["charge_turn_dcs"], options["scatter_orange"]) == (
        [5, 10, 20, 30],
        [17, 16, 10],
    )
    assert gm.command("dodge", actor="ana")["code"] == "bad_command"


def test_each_action_that_is_offered_can_be_left_out(gm, table):
    form = rules_form(table)
    form.says("Actions in play")
    ticks = form.element.get_by_role("group", name="Actions in play").get_by_role("checkbox").all()
    for tick in ticks:
        tick.uncheck()
    form.submit("Save")
    assert len(gm.view()["options"]["disabled"]) == len(ticks) > 10


def test_cards_warn_of_numbers_out_of_reach_and_nonsense_is_not_saved(gm, table):
    form = rules_form(table)
    form.press("Void")
    form.says("A throw is made against AC 15, but the highest card is 13")
    form.press("Turns and rolls")
    form.box("Deck").fill("1-15 x2")
    expect(form.element).not_to_contain_text("A throw is made")
    form.says("DC 20, but the highest card is 15")

    form.press("Splash weapons")
    form.box("Highest d20 for orange on a near miss").fill("2")
    form.press("Save")
    expect(form.element.get_by_role("alert")).to_contain_text("Orange zone")
    assert gm.view()["options"]["preset"] == "standard"


def test_the_campaign_is_set_up_renamed_exported_and_deleted(gm, table):
    player = gm.invite("Pat")
    gm.do("gm_door", door="oak", state="open")
    settings = table.panel("Settings")
    settings.box("Open statistics").click()
    becomes(lambda: player.view()["creatures"]["imp"].get("health"), 10)
    settings.box("Who changes sheets").select_option("Players, freely")
    becomes(lambda: player.view()["settings"]["players_edit_sheets"], True)
    settings.enter("Campaign name", "Winter’s End")
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Winter’s End")

    with table.page.expect_download() as download:
        settings.element.get_by_role("link", name="Export the campaign").click()
    assert zipfile.ZipFile(download.value.path()).testzip() is None

    settings.press("Delete the campaign")
    table.dialog("Delete the campaign?").press("Delete the campaign")
    expect(table.page.get_by_role("button", name="Restore")).to_be_visible()
    assert player.get("view/").status_code == 404
