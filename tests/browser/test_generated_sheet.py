"""The sheet's form and the card's facts, which are drawn from what the system declares."""

from playwright.sync_api import expect

from tests.browser.support.gm import Part


def sheet_form(table):
    table.click(9, 3)
    table.card("Imp").press("Edit sheet")
    return table.dialog("Imp’s sheet")


def added(part, noun, number):
    part.press(f"Add {noun}")
    return Part(part.box(f"{noun.split()[1]} {number}"))


def sheet_of(gm):
    return gm.view()["creatures"]["imp"]["sheet"]


def test_a_power_with_a_list_of_outcomes(gm, table):
    form = sheet_form(table)
    power = added(form, "a power", 1)
    power.box("Name").fill("hex")
    power.box("Uses").fill("2")
    power.box("Uses come back").select_option("On a short rest")
    power.box("Aimed at").select_option("Burst")
    power.box("Affects").select_option("Enemies")
    power.box("Save").fill("wisdom")
    expect(power.box("To hit")).to_have_count(0)
    added(power, "an outcome", 1).box("Damage type").fill("fire")
    curse = added(power, "an outcome", 2)
    curse.box("Kind").select_option("Effect")
    curse.box("Effect").fill("Hexed")
    adjustment = added(curse, "an adjustment", 1)
    adjustment.box("Applies to").select_option("Attacks")
    adjustment.box("Bonus").fill("-2")
    summons = added(power, "an outcome", 3)
    summons.box("Kind").select_option("Summon")
    summons.box("Name").fill("Rat")
    form.box("Another damage type").fill("Cold")
    form.press("Add the damage type")
    form.box("Cold").select_option("Vulnerable")
    form.submit("Save")

    sheet = sheet_of(gm)
    (saved,) = sheet["powers"]
    assert sheet["resistances"] == {"cold": "vulnerable"}
    assert (saved["uses"], saved["refill"], saved["affects"]) == (2, "short_rest", "enemies")
    assert saved["area"] == {"shape": "burst", "feet": 10}
    assert saved["save"] == {"ability": "wisdom", "dc": 12, "half": False}
    assert saved["outcomes"] == [
        {"do": "damage", "dice": "1d6", "damage_type": "fire"},
        {
            "do": "effect",
            "effect": {"name": "Hexed", "adjustments": [{"on": "attack", "value": -2}]},
        },
        {"do": "summon", "sheet": {"name": "Rat"}, "count": 1, "rounds": None},
    ]
    card = table.card("Imp")
    card.element.get_by_text("Sheet", exact=True).click()
    card.says("Burst of 10 ft, Enemies only, Wisdom DC 12, Damage 1d6 Fire")
    card.says("Cold Vulnerable")

    sheet_before = sheet_of(gm)
    card.press("Edit sheet")
    table.dialog("Imp’s sheet").submit("Save")
    assert sheet_of(gm) == sheet_before


def test_a_fault_in_an_outcome_is_marked_where_it_was_typed(table):
    form = sheet_form(table)
    power = added(form, "a power", 1)
    power.box("Name").fill("zap")
    added(power, "an outcome", 1).box("Dice").fill("d0")
    form.press("Save")
    expect(form.element.locator("[aria-invalid=true]")).to_have_value("d0")


def test_a_choice_sets_and_clears_what_depends_on_it(gm, table):
    form = sheet_form(table)
    weapon = Part(form.box("weapon 1"))
    weapon.box("Kind").select_option("Splash")
    expect(weapon.box("Long range (ft)")).to_have_value("30")
    weapon.box("How many").fill("3")
    weapon.box("Kind").select_option("Ranged")
    form.submit("Save")
    saved = sheet_of(gm)["weapons"][0]
    assert (saved["kind"], saved["range"], saved["count"]) == ("ranged", [30, 120], None)
