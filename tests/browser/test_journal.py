"""The journal, as a GM and players use it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.fights import hero
from tests.browser.support.gm import GmTable, becomes, file_of, ruled_picture
from tests.journal.pages import titles, write
from tests.support.chromium import PHONE, axe_violations


@pytest.fixture
def sit(gm, new_page):
    gm.show({"map": [8, 8], "creatures": [hero([3, 3])]})
    return lambda seat, **screen: GmTable.of(new_page(**screen), seat)


def open_page(table, title):
    journal = table.panel("Journal")
    journal.element.get_by_role("button", name=title).click()
    return journal


def test_two_people_type_at_once_and_a_dropped_line_loses_nothing(gm, sit):
    pat = gm.invite("Pat")
    tables = sit(pat), sit(gm.invite("Sam"))
    journals = [open_page(table, "Party notes") for table in tables]
    for journal in journals:
        journal.press("Write")
        journal.says("Saved")
    first, second = (journal.box("Text") for journal in journals)
    first.press_sequentially("middle")
    expect(second).to_have_value("middle")

    second.press("End")
    second.press_sequentially(" en")
    first.press("Home")
    first.press_sequentially("😀 start ")
    expect(second).to_have_value("😀 start middle en")
    second.press_sequentially("d")  # The caret has stayed with its words.
    expect(first).to_have_value("😀 start middle end")

    away = tables[0].page
    away.route("**/text/", lambda route: route.abort())
    first.press_sequentially("offline ")
    journals[0].says("No connection")
    second.press_sequentially("!")
    journals[1].says("Saved")
    away.unroute("**/text/")
    for box in (first, second):
        expect(box).to_have_value("😀 start offline middle end!")

    away.route("**/text/", lambda route: route.abort())
    first.press_sequentially("reloaded ")
    journals[0].says("No connection")
    away.on("dialog", lambda dialog: dialog.accept())
    away.reload()
    away.unroute("**/text/")
    tables[0].panel("Journal")
    expect(second).to_have_value("😀 start offline reloaded middle end!")


def test_a_gm_writes_a_page_with_a_secret_and_shows_it(gm, sit):
    pat = gm.invite("Pat")
    write(gm, "Harbour", "Gulls.", folder="Places", everybody=True)
    table, player = sit(gm), sit(pat, **PHONE)
    journal = table.panel("Journal")
    journal.press("New page")
    table.dialog("New page").box("Title").fill("The inn")
    table.dialog("New page").submit("Make the page")
    box = journal.box("Text")
    box.fill("A room is 2d4 silver.\n\nThe cook spies.")
    box.press("Shift+Home")
    journal.press("GM’s passage")
    expect(journal.box("Passage 1")).to_have_value("The cook spies.")
    expect(box).to_have_value("A room is 2d4 silver.\n\n")
    journal.press("Link")
    table.dialog("Link to").enter("Name", "harb")
    expect(box).to_have_value("A room is 2d4 silver.\n\n[[Harbour]]")
    table.choose_file(journal.button("Picture"), file_of("sign.png", ruled_picture((90, 60), 9)))
    becomes(lambda: "upload:" in box.input_value(), True)
    assert axe_violations(table.page) == []
    journal.press("Done", "Show to everybody now")
    expect(journal.element.get_by_role("complementary")).to_have_text("The cook spies.")

    shown = player.dialog("The inn")
    expect(shown.element.get_by_role("img", name="sign")).to_have_js_property("naturalWidth", 90)
    expect(shown.element).not_to_contain_text("spies")
    assert axe_violations(player.page) == []
    shown.press("2d4")
    expect(table.page.get_by_text("Pat rolls 2d4").first).to_be_attached()
    shown.press("Harbour")
    player.dialog("Harbour").says("Gulls.")

    journal.press("Delete the page")
    becomes(lambda: "The inn" in titles(pat), False)
    table.page.get_by_role("status").get_by_role("button", name="Undo").click()
    journal.says("The inn")
    journal.element.get_by_role("button", name="The inn").click()
    journal.press("Name and sharing")
    form = table.dialog("Name and sharing")
    form.box("Everybody").uncheck()
    form.box("Pat").check()
    form.submit("Save")
    journal.says("Shared with Pat")


def test_a_folder_is_imported_and_searched_and_a_table_is_rolled(gm, sit, tmp_path):
    (tmp_path / "Vault/Places").mkdir(parents=True)
    (tmp_path / "Vault/Places/Mill.md").write_text("A wheel that **creaks**.")
    table = sit(gm)
    journal = table.panel("Journal")
    journal.press("Import")
    form = table.dialog("Import Markdown")
    table.choose_file(form.button("Choose a folder"), tmp_path / "Vault")
    form.says("Added 1 page.")
    form.submit("Close")
    journal.says("Places")
    journal.box("Search the journal").fill("creak")
    journal.says("A wheel that creaks.")
    expect(journal.element).not_to_contain_text("Party notes")

    journal.press("New random table")
    form = table.dialog("New random table")
    form.box("Title").fill("Weather")
    form.box("Results").fill("1-3 Rain\n4-6 Rain and wind")
    form.submit("Make the table")
    journal.press("Roll d6")
    table.panel("Log and chat").says("Weather: Rain")
