"""The GM's tools on a tablet, and for those who use a screen reader or need contrast."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, becomes, file_of, ruled_picture, two_rooms
from tests.support.chromium import PHONE, axe_violations

TOOLS = ["Select and edit", "Walls and doors", "Terrain", "Lights", "Notes", "Fog"]
PANELS = ["Scenes", "Bestiary", "Turns", "Handouts", "People", "Settings"]
DIALOGS = [
    ("Scenes", "Blank grid"),
    ("Bestiary", "Edit Void priest"),
    ("Handouts", "New handout"),
    ("People", "Edit the seat of Pat"),
    ("People", "QR code: Players’ link"),
    ("Settings", "Change the rules"),
]


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_nothing_in_any_panel_tool_or_dialog(gm, new_page, theme):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(f"localStorage.theme = '{theme}'")
    gm.invite("Pat")
    table = GmTable.empty(page, gm)
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    found = axe_violations(page)

    summary = table.choose_map(file_of("bare.png", ruled_picture((700, 400), 50)))
    found += axe_violations(page)
    summary.press("Align the grid")
    found += axe_violations(page)

    table.choose_file(table.panel("Scenes").button("Choose a map"), file_of("s.json", two_rooms()))
    table.button("Start combat").click()
    found += axe_violations(page)
    table.dialog("Start combat").submit("Begin")
    table.turn.get_by_role("button", name="Ogre").click()
    found += axe_violations(page)

    for tool, panel in zip(TOOLS, PANELS, strict=True):
        table.tool(tool)
        expect(table.panel(panel).element.get_by_role("button").nth(1)).to_be_visible()
        found += axe_violations(page)
    for panel, button in DIALOGS:
        table.panel(panel).press(button)
        expect(page.get_by_role("dialog")).to_be_visible()
        if button == "Change the rules":
            table.dialog("The campaign’s rules").press("Void", "Splash weapons")
            table.dialog("The campaign’s rules").says("highest card")
        found += axe_violations(page)
        page.keyboard.press("Escape")
    assert not found, "\n".join(sorted(set(found)))


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (768, 1024)])
def test_a_scene_is_built_and_a_fight_run_on_a_tablet(gm, new_page, width, height):
    gm.show(two_rooms(walls=[]))
    table = GmTable.of(new_page(**PHONE | {"viewport": {"width": width, "height": height}}), gm)
    player = gm.invite("Pat")

    table.button("Walls and doors").tap()
    for corner in (8.1, 0.1), (7.9, 7.9):
        table.tap(*corner)
    becomes(lambda: sorted(player.view()["creatures"]), ["ana"])

    table.button("Terrain").tap()
    table.tap(6, 5)
    becomes(lambda: gm.view()["terrain"], {"6,5": "~"})
    expect(table.button("Undo")).to_be_in_viewport(ratio=1)
    table.button("Undo").tap()
    becomes(lambda: gm.view()["terrain"], {})

    table.button("Bestiary").tap()
    table.button("Place Goblin").tap()
    table.tap(4, 5)
    becomes(lambda: len(player.view()["creatures"]), 2)
    table.button("Start combat").tap()
    table.button("Begin").tap()
    becomes(lambda: len(gm.view()["order"]), 4)
    table.button("Turns").tap()
    first = gm.view()["turn"]
    table.button("Skip this turn").tap()
    becomes(lambda: gm.view()["turn"] == first, False)
    table.button("End combat").tap()
    table.dialog("End combat?").button("End combat").tap()
    becomes(lambda: gm.view()["round"], None)


def test_a_player_never_loads_the_gms_code(gm, new_page):
    gm.show(two_rooms())

    def scripts_of(seat):
        page = new_page()
        GmTable.of(page, seat)
        page.wait_for_load_state("networkidle")
        loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
        return "".join(seat.get(url).text for url in loaded if url.endswith(".js"))

    assert "Begin with a map" in scripts_of(gm)
    assert "Begin with a map" not in scripts_of(gm.invite("Pat"))
