"""The GM's tools on a tablet, and for those who use a screen reader or need contrast."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, becomes, file_of, ruled_picture, two_rooms
from tests.support.chromium import DESKTOP, PHONE, axe_violations

TOOLS = {
    "Select and edit": "x",
    "Walls and doors": "w",
    "Terrain": "g",
    "Lights": "l",
    "Notes": "n",
    "Fog": "f",
    "Things": "Shift+O",
    "Regions": "Shift+G",
}
PANELS = ["Scenes", "Bestiary", "Turns", "Journal", "People", "Settings"]
# A panel, and the buttons that lead from it to each of its dialogs in turn.
DIALOGS = [
    ("Scenes", "Blank grid"),
    ("Scenes", "Resize"),
    ("Bestiary", "Read Void priest", "Edit", "Choose a picture"),
    ("Journal", "New random table"),
    ("Journal", "Import"),
    ("People", "Edit the seat of Pat", "Personal link"),
    ("Settings", "Delete the campaign"),
]
TOO_WIDE = """() => [...document.querySelectorAll(".dialog-body, .side-body, .rail-options")]
    .filter((part) => part.scrollWidth > part.clientWidth)
    .map((part) => `Too wide: ${part.textContent.slice(0, 60)}`)"""


@pytest.mark.parametrize(("screen", "theme"), [(DESKTOP, "dark"), (PHONE, "light")])
def test_every_panel_tool_and_dialog_meets_wcag_and_fits_the_screen(gm, new_page, screen, theme):
    page = new_page(**screen, reduced_motion="reduce")
    page.add_init_script(f"localStorage.theme = '{theme}'")
    gm.invite("Pat")
    gm.do("put_handout", id="letter", handout={"title": "A letter", "markdown": "Come **alone**."})
    table, found, dialogs = GmTable.empty(page, gm), [], page.get_by_role("dialog")
    expect(page.locator("html")).to_have_attribute("data-theme", theme)

    def check(showing):
        expect(showing).to_be_visible()
        found.extend(axe_violations(page) + page.evaluate(TOO_WIDE))

    def close_dialogs():
        for left in reversed(range(dialogs.count())):
            dialogs.last.get_by_role("button", name="Close", exact=True).click()
            expect(dialogs).to_have_count(left)

    check(table.region("Getting started"))
    summary = table.choose_map(file_of("bare.png", ruled_picture((700, 400), 50)))
    check(summary.element)
    summary.press("Align the grid")
    check(table.region("Align the grid options"))
    table.panel("Bestiary").press("Add Goblin to a group")
    check(table.region("Bestiary").get_by_role("spinbutton"))
    table.panel("Bestiary").press("Cancel", "Bring the party")
    check(table.region("Bring the party options"))

    table.choose_file(table.panel("Scenes").button("Choose a map"), file_of("s.json", two_rooms()))
    check(table.region("Preparing in private"))
    table.button("Close the panel").click()
    table.button("Show to players").click()
    table.button("Start combat").click()
    check(dialogs)
    table.dialog("Start combat").submit("Begin")
    table.turn.get_by_role("button", name="Ogre").click()
    page.get_by_text("Conditions, player and side").click()
    check(table.card("Ogre").button("Prone"))

    for name, key in TOOLS.items():
        table.press(key)
        check(table.region(f"{name} options"))
    table.press("n", "ArrowUp", "Enter")
    check(dialogs)
    close_dialogs()
    table.press("v")
    check(table.region("Seeing as a side"))
    table.press("v")
    for panel in PANELS:
        check(table.panel(panel).element.locator(".side-body").get_by_role("button").first)
    for panel, *buttons in DIALOGS:
        table.panel(panel)
        depth = 0
        for button in buttons:
            table.button(button).first.click()  # What a creature summons has a portrait too.
            if button == "Edit":  # The form takes the stat block's place.
                depth -= 1
                expect(table.button("Choose a picture").first).to_be_visible()
            check(dialogs.nth(depth))
            depth += 1
        close_dialogs()

    table.panel("Bestiary").press("New creature")
    table.choose_file(
        table.button("Upload a portrait"), file_of("p.png", ruled_picture((90, 60), 9))
    )
    check(table.dialog("Crop the portrait").element)
    close_dialogs()
    table.panel("Settings").press("Change the rules")
    rules = table.dialog("The campaign’s rules")
    rules.press("Void")
    rules.says("highest card")
    for part in rules.box("Part of the rules").get_by_role("button").all():
        part.click()
        check(rules.element)
    assert not found, "\n".join(sorted(set(found)))


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (768, 1024)])
def test_a_scene_is_built_on_a_tablet(gm, new_page, width, height):
    gm.show(two_rooms(walls=[]))
    table = GmTable.of(new_page(**PHONE | {"viewport": {"width": width, "height": height}}), gm)
    player = gm.invite("Pat")

    table.tool("Walls and doors", touch=True)
    for corner in (8.1, 0.1), (7.9, 7.9):
        table.tap(*corner)
    becomes(lambda: sorted(player.view()["creatures"]), ["ana"])

    table.tool("Terrain", touch=True)
    table.tap(6, 5)
    becomes(lambda: gm.view()["terrain"], {"6,5": "~"})
    expect(table.button("Undo")).to_be_in_viewport(ratio=1)
    table.button("Undo").tap()
    becomes(lambda: gm.view()["terrain"], {})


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
