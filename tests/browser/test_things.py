"""Things: placed by the GM, and opened by a player."""

from playwright.sync_api import expect

from tests.browser.canvas import colour_at
from tests.browser.support.gm import GmTable, becomes, file_of, ruled_picture, two_rooms
from tests.table.scenes import character


def things(seat, *fields):
    return [tuple(one.get(key) for key in fields) for one in seat.view()["things"].values()]


def test_a_gm_fills_a_chest_and_a_player_empties_it(gm, new_page):
    gm.show(two_rooms(combat=False))
    pat = gm.invite_to_play("ana")
    table = GmTable.of(new_page(), gm)
    options = table.tool("Things")
    options.press("Chest")
    table.click(4.4, 3.6)
    options.enter("Add loot", "2 Healing potion")
    options.says("2 × Healing potion")
    options.enter("Add loot", "Rope")
    options.says("1 × Rope")

    player = GmTable.of(new_page(), pat)
    player.click(4.5, 3.5)
    chest = player.dialog("Chest")
    chest.button("Take Healing potion").dblclick()
    options.element.get_by_text("Healing potion").wait_for(state="hidden")
    player.press("Escape")
    player.panel("In sight").press("Open Chest")
    chest.submit("Take everything")
    gear = character(pat)["gear"].values()
    assert {item["name"]: item["count"] for item in gear} == {"Healing potion": 2, "Rope": 1}


def test_a_picture_is_filed_found_placed_moved_scaled_and_turned(gm, new_page):
    gm.show(two_rooms(combat=False))
    table = GmTable.of(new_page(), gm)
    options = table.tool("Things")
    options.press("Your pictures")
    library = table.dialog("Your pictures")
    library.says("No pictures yet")
    rug = file_of("rug.png", ruled_picture((200, 100), 25))
    table.choose_file(library.button("Add a picture"), rug)
    library.press("Rename or move rug")
    filing = table.dialog("Rename or move")
    filing.box("Folder").fill("Tavern")
    filing.submit("Save")
    library.box("Search the pictures").fill("crypt")
    library.says("Nothing matches")
    library.box("Search the pictures").fill("tav")
    expect(library.element.locator("img")).to_have_js_property("naturalWidth", 200)
    library.submit("Place rug")

    table.click(10.1, 1.5)
    becomes(lambda: things(gm, "at", "size"), [([10, 1.5], [2, 1])])
    expect(options.box("Name")).to_have_value("rug")
    table.drag((10.1, 1.5), (11.1, 4.5))
    becomes(lambda: things(gm, "at"), [([11, 4.5],)])
    expect(options.box("Width")).to_have_value("2")
    table.drag((12.0, 5.0), (13.0, 6.0))
    expect(options.box("Width")).to_have_value("3")
    table.press("r")
    becomes(lambda: things(gm, "at", "size", "turn"), [([11.5, 5], [3, 2], 45)])

    options.press("Place another", "Your pictures")
    library.press("Delete rug")
    library.says("in use by “rug” in the scene “Two rooms”")


def test_a_roof_lifts_for_whoever_walks_under_it(gm, new_page):
    roof = {"name": "Roof", "look": "icon:roof", "at": [2, 4], "size": [4, 8], "roof": True}
    gm.show(two_rooms(combat=False, things=[roof]))
    player = GmTable.of(new_page(), gm.invite("Pat"))

    def is_roofed():
        return colour_at(player, 2.5, 1.5) == [0x7D, 0x3B, 0x2E]

    becomes(is_roofed, True)
    gm.do("gm_place", target="ana", at=[3, 3])
    becomes(is_roofed, False)
