"""A value that is refused is marked where it was typed, in the table's words."""

from playwright.sync_api import expect

from tests.browser.support.gm import Part


def marked(part):
    return part.element.locator("[aria-invalid=true]")


def test_a_bestiary_entrys_second_weapon(table):
    table.panel("Bestiary").press("New creature")
    form = table.dialog("New creature")
    form.box("Name").first.fill("Harpy")
    form.press("Add a weapon")
    weapon = Part(form.box("weapon 2"))
    weapon.box("Name").fill("claw")
    weapon.box("Damage").fill("d0")
    form.press("Save")
    said = "The damage of weapon 2: A die needs at least one side."
    expect(form.element.get_by_role("alert")).to_have_text(said)
    expect(marked(form)).to_have_value("d0")
    expect(marked(form)).to_be_focused()

    weapon.box("Damage").fill("d4")
    expect(marked(form)).to_have_count(0)
    form.submit("Save")


def test_a_sheet_on_the_board(table):
    table.click(9, 3)
    table.card("Imp").press("Edit sheet")
    form = table.dialog("Imp’s sheet")
    form.box("Speed (ft)").fill("9000")
    form.press("Save")
    said = "The speed must be a whole number of at most 5000."
    expect(form.element.get_by_role("alert")).to_have_text(said)
    expect(marked(form)).to_have_value("9000")


def test_an_option_in_another_part_of_the_rules(table):
    table.panel("Settings").press("Change the rules")
    form = table.dialog("The campaign’s rules")
    form.press("Splash weapons")
    form.box("Highest d20 for orange on a near miss").fill("2")
    form.press("Charging", "Save")
    expect(form.element.get_by_role("alert")).to_contain_text("cannot be below the yellow zone")
    expect(marked(form).first).to_have_value("2")


def test_a_lights_reach(table):
    options = table.tool("Lights")
    table.click(2, 2)
    options.enter("Reach (ft)", 0)
    expect(table.page.get_by_role("alert")).to_have_text("The distance must be a number above 0.")
    expect(marked(options)).to_have_value("0")
    table.page.keyboard.press("Control")
    expect(options.box("Reach (ft)")).to_have_value("20")
