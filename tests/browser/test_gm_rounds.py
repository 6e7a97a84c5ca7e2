"""The GM sets a fight up and runs a round of it with one kind of input, and no call to the API."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, place_of
from tests.browser.support.gm import GmTable, Part, becomes
from tests.support.chromium import PHONE

INITIATIVE = {"Ana": 1, "Goblin": 2, "Ogre": 3}


@pytest.fixture
def player(gm):
    """Pat plays Ana, who acts last. The GM is yet to place the goblin."""
    gm.show({"map": [14, 9], "creatures": [hero([4, 4]), ogre([9, 4])]})
    return gm.invite_to_play("ana")


def goblin(gm, key):
    return [each[key] for each in gm.view()["creatures"].values() if each["name"] == "Goblin"]


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (768, 1024)])
def test_a_round_is_run_from_a_tablet_by_touch_alone(gm, player, new_page, width, height):
    page = new_page(**PHONE | {"viewport": {"width": width, "height": height}})
    table = GmTable.of(page, gm)
    page.evaluate(
        "window.used = new Set(); addEventListener('pointerover', (e) => used.add(e.pointerType))"
    )
    table.panel("Bestiary", touch=True)
    table.button("Place Goblin").tap()
    table.tap(6, 6)
    becomes(lambda: goblin(gm, "at"), [[6, 6]])
    table.button("Done").tap()
    table.button("Start combat").tap()
    for name, initiative in INITIATIVE.items():
        page.get_by_label(f"Initiative of {name}").fill(str(initiative))
    table.button("Begin").tap()

    expect(table.turn).to_contain_text("Ogre’s turn")
    table.button("Charge").tap()
    table.tap(4, 4)
    expect(table.preview).to_contain_text("to arrive")
    assert place_of(gm, "ogre") == (9, 4)
    table.tap(4, 4)

    # The charge leaves it nothing to do, so its turn ends by itself.
    expect(table.turn).to_contain_text("Goblin’s turn")
    table.tap(8, 6)
    expect(table.preview).to_contain_text("Move 10 ft")
    table.button("Confirm").tap()
    expect(table.turn).to_contain_text("20 ft left")
    table.button("End turn").tap()

    expect(table.turn).to_contain_text("Ana’s turn")
    table.panel("Turns", touch=True)
    table.button("Skip this turn").tap()
    expect(table.turn).to_contain_text("Round 2")
    assert (place_of(gm, "ogre"), goblin(gm, "at")) == ((5, 4), [[8, 6]])
    table.button("End combat").tap()
    table.dialog("End combat?").button("End combat").tap()
    table.button("See the summary").tap()
    expect(page.get_by_role("row", name="Ogre")).to_contain_text("20 ft")
    assert page.evaluate("[...used]") == ["touch"]


def tab_to(control):
    expect(control).to_be_visible()
    for _ in range(80):
        if control.evaluate("control => control === document.activeElement"):
            return
        control.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}.")


def command(table, name):
    table.press("Control+k")
    expect(table.page.get_by_label("Find a command")).to_be_focused()
    table.page.keyboard.type(name)
    table.press("Enter")


def test_a_round_is_run_by_keyboard_alone(gm, player, new_page):
    table = GmTable.of(new_page(), gm)
    keyboard, bestiary = table.page.keyboard, Part(table.region("Bestiary"))
    expect(table.button("Encounter")).to_be_visible()
    table.press("b")
    tab_to(bestiary.box("Search the bestiary"))
    keyboard.type("goblin")
    tab_to(bestiary.button("Place Goblin"))
    # The cursor stops at the edges, so this ends in the bottom left corner wherever it began.
    table.press("Enter", *["ArrowDown"] * 8, *["ArrowLeft"] * 13, "Enter")
    becomes(lambda: goblin(gm, "at"), [[0, 8]])

    command(table, "start combat")
    for name, initiative in INITIATIVE.items():
        tab_to(table.dialog("Start combat").box(f"Initiative of {name}"))
        keyboard.type(str(initiative))
    table.press("Enter")

    expect(table.turn).to_contain_text("Ogre’s turn")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    table.press("c")
    expect(table.preview).to_contain_text("Pick an enemy to charge")
    table.press("]", "Enter")

    expect(table.turn).to_contain_text("Goblin’s turn")
    table.press("ArrowUp", "ArrowUp", "Enter")
    expect(table.turn).to_contain_text("20 ft left")
    tab_to(table.turn.get_by_role("button", name="Goblin"))
    table.press("Enter")
    tab_to(table.card("Goblin").box("Health (or -7, +3)"))
    keyboard.type("-3\n")
    becomes(lambda: goblin(gm, "health"), [5])
    table.press("e")

    expect(table.turn).to_contain_text("Ana’s turn")
    command(table, "skip")
    expect(table.turn).to_contain_text("Round 2")
    assert (place_of(gm, "ogre"), goblin(gm, "at")) == ((5, 4), [[0, 6]])
    command(table, "end combat")
    tab_to(table.dialog("End combat?").button("End combat"))
    table.press("Enter")
    becomes(lambda: gm.view()["round"], None)
