"""Hexes both ways up, and no grid, as the GM and a player meet them."""

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from rules.grid.grids import grid_of
from tests.browser.support.gm import GmTable, becomes, file_of
from tests.content.files import saved

HEXES = ("hex-rows", "hex-columns")


@pytest.fixture
def free(server):
    return server.campaign(system="free")


def true(kind, point):
    return tuple(float(part * by) for part, by in zip(point, grid_of(kind).scale, strict=True))


def middle(kind, cell):
    return true(kind, grid_of(kind).centre(cell))


def cave(kind, **more):
    rows = ["." * 16] * 12
    rows[1], rows[2], rows[8] = "..~~.ww.....##..", "..~..www.o..#...", ".s..o...__......"
    return {
        "system": "free",
        "grid": kind,
        "map": rows,
        "walls": [{"from": [11, 5], "to": [11, 12]}],
        "lights": [{"at": [3, 9], "feet": 10}],
        "creatures": [
            {"id": "ana", "name": "Ana", "side": "party", "at": [4, 4], "torch": 20},
            {"id": "ogre", "name": "Ogre", "side": "foes", "at": [7, 5], "size": "large"},
            {"id": "wyrm", "name": "Wyrm", "side": "foes", "at": [13, 7], "size": "huge"},
        ],
    } | more


def seated(gm, page):
    seat = gm.invite_to_play("ana", "Ana")
    return GmTable.of(page, seat)


def place_of(gm, name, field="at"):
    return lambda: gm.view()["creatures"][name].get(field)


@pytest.mark.parametrize("kind", HEXES)
def test_a_player_moves_by_mouse_and_keyboard_and_measures(free, new_page, kind):
    free.show(cave(kind, dark=kind == "hex-columns"))
    table = seated(free, new_page())
    table.drag(middle(kind, (4, 4)), middle(kind, (5, 7)))
    becomes(place_of(free, "ana"), [5, 7])
    slants = {
        "hex-rows": [("Home", "north-west"), ("PageDown", "Ana"), ("End", "south-west")],
        "hex-columns": [("PageUp", "north-east"), ("End", "Ana"), ("Home", "north-west")],
    }
    table.press("ArrowUp", "ArrowDown")
    for key, words in slants[kind]:
        table.press(key)
        expect(table.page.locator("#cursor-voice")).to_contain_text(words)
    expect(table.page.locator("#cursor-voice")).to_contain_text("5 ft")
    table.press("Enter")
    becomes(place_of(free, "ana"), [5, 8] if kind == "hex-rows" else [4, 7])
    ruler = table.tool("Ruler")
    table.drag(middle(kind, (2, 2)), middle(kind, (6, 6)))
    ruler.says("30 ft")


@pytest.mark.parametrize("kind", HEXES)
def test_the_gm_walls_paints_and_drags_on_hexes(free, new_page, kind):
    free.show(cave(kind, walls=[]))
    table, grid = GmTable.of(new_page(), free), grid_of(kind)
    table.drag(middle(kind, (8, 5) if kind == "hex-rows" else (7, 6)), middle(kind, (8, 4)))
    becomes(place_of(free, "ogre"), [7, 4] if kind == "hex-rows" else [8, 3])
    table.press("Escape", "w")
    corner, centre = [part / 1000 for part in grid.corners((5, 9))[0]], list(grid.centre((9, 10)))
    table.drag(*(true(kind, (x + 0.1, y - 0.1)) for x, y in (corner, centre)))
    becomes(lambda: [(one["from"], one["to"]) for one in free.view()["walls"]], [(corner, centre)])
    table.press("g")
    table.click(*middle(kind, (7, 11)))
    becomes(lambda: free.view()["terrain"].get("7,11"), "~")


def test_with_no_grid_a_token_rests_where_it_is_dropped(free, new_page):
    free.show(cave("none"))
    table = seated(free, new_page())
    for start, end, at, offset in (
        ((4.5, 4.5), (6.2, 3.8), [6, 3], [-0.3, 0.3]),
        ((6.2, 3.8), (6.7, 3.4), [6, 3], [0.2, -0.1]),
    ):
        table.drag(start, end)
        becomes(place_of(free, "ana", "offset"), pytest.approx(offset, abs=0.04))
        assert place_of(free, "ana")() == at
    ruler = table.tool("Ruler")
    table.drag((2.1, 2.1), (5.1, 6.1))
    ruler.says("25 ft")


def test_with_no_grid_the_gm_places_and_selects_off_the_centres(free, new_page):
    free.show(cave("none", creatures=[]))
    free.do("set_options", options={"scale": {"unit": "m", "per_square": 2}})
    table = GmTable.of(new_page(), free)
    yeti = file_of("beasts.csv", b"name,speed,darkvision\nYeti,40,60")
    table.choose_file(table.panel("Bestiary").button("Import"), yeti)
    table.dialog("Import beasts.csv").says("Speed 16 m")
    table.dialog("Import beasts.csv").says("Darkvision 24 m")
    table.dialog("Import beasts.csv").submit("Import")

    def middles():
        placed = free.view()["creatures"].values()
        return [one["at"][axis] + 0.5 + one["offset"][axis] for one in placed for axis in (0, 1)]

    table.place("Yeti", (4.2, 4.8))
    becomes(middles, pytest.approx([4.2, 4.8], abs=0.06))
    table.tool("Select and edit")
    table.drag((4.2, 4.8), (6.7, 5.2))
    becomes(middles, pytest.approx([6.7, 5.2], abs=0.06))


def test_our_own_rulebook_says_why_it_has_no_hexes_and_hides_its_lines(gm, new_page):
    gm.show({"map": [8, 8], "creatures": []})
    table = GmTable.of(new_page(), gm)
    table.panel("Scenes")
    table.button("Grid and lines").click()
    dialog = table.page.get_by_role("dialog")
    expect(dialog).to_contain_text("defined on squares")
    expect(dialog.get_by_role("option", name="No grid")).to_be_disabled()
    dialog.get_by_label("Show its lines").click()
    table.button("Save").click()
    becomes(lambda: gm.view()["scene"]["grid_lines"], False)


def printed_hexes(side, corner):
    picture, grid = Image.new("RGB", (900, 700), "#b9a888"), grid_of("hex-columns")
    for cell in ((x, y) for x in range(-2, 22) for y in range(-2, 15)):
        points = (true("hex-columns", point) for point in grid.corners(cell))
        outline = [(corner[0] + x * side / 1000, corner[1] + y * side / 1000) for x, y in points]
        ImageDraw.Draw(picture).polygon(outline, outline="#5b4d38")
    return saved(picture)


def test_a_blank_scene_of_hexes_is_made_and_fitted_to_a_printed_grid(free, new_page):
    table = GmTable.empty(new_page(), free)
    table.button("Blank grid").click()
    table.page.get_by_role("combobox", name="Grid").select_option("hex-rows")
    table.page.get_by_label("Hexes across").fill("22")
    table.button("Create").click()
    becomes(lambda: (free.view()["scene"] or {}).get("grid"), "hex-rows")
    table.settle()
    table.panel("Scenes")
    with table.page.expect_file_chooser() as chooser:
        table.button("Add a picture").click()
    chooser.value.set_files(file_of("moor.png", printed_hexes(55, (-20, 8))))
    table.button("Align the grid").click()
    square = free.view()["scene"]["picture"]["square"]

    def printed(cell):
        x, y = middle("hex-columns", cell)
        return true("hex-rows", ((x * 55 - 20) / square[0], (y * 55 + 8) / square[1]))

    table.drag(printed((8, 2)), printed((8, 5)))
    table.click(*printed((15, 10)))
    table.button("Apply").click()
    becomes(lambda: free.view()["scene"]["grid"], "hex-columns")
    picture = free.view()["scene"]["picture"]
    assert picture["square"] == pytest.approx(true("hex-columns", (55, 55)), abs=0.3)
    assert picture["offset"] == pytest.approx([-20, 8], abs=3)
