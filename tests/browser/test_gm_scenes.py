"""Maps and scenes, from an empty campaign on."""

import base64
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, Part, becomes, file_of, ruled_picture, two_rooms
from tests.content.files import opened, portal, uvtt


def universal_map(picture=True):
    return uvtt(
        *([(7, 0), (7, 3)], [(7, 4), (7, 6)], [(7, 7), (7, 8)]),
        size=(14, 8),
        portals=[portal((7, 3), (7, 4)), portal((7, 6), (7, 7), closed=False)],
        picture=ruled_picture((980, 560), 70) if picture else None,
    )


def kinds(seat):
    return sorted(wall["kind"] for wall in seat.view()["walls"] if wall["kind"] != "wall")


def test_the_first_map_is_fitted_beside_the_bestiary_that_opens_with_it(gm, new_page):
    table = GmTable.empty(new_page(viewport={"width": 1024, "height": 768}), gm)
    expect(table.region("Log and chat")).to_be_hidden()
    table.choose_map(file_of("long.json", {"map": [48, 20], "creatures": []}))
    assert table.pixel(48.0, 0.0)[0] < table.region("Bestiary").bounding_box()["x"]


def test_a_dropped_map_is_read_and_its_windows_can_become_doors(gm, new_page):
    table = GmTable.empty(new_page(), gm)
    carried = table.page.evaluate_handle(
        """text => {
            const carried = new DataTransfer();
            carried.items.add(new File([text], "keep.dd2vtt"));
            return carried;
        }""",
        json.dumps(universal_map()),
    )
    table.page.dispatch_event("body", "dragover", {"dataTransfer": carried})
    expect(table.page.get_by_text("Drop a map to add a scene")).to_be_visible()
    table.page.dispatch_event("body", "drop", {"dataTransfer": carried})

    summary = Part(table.region("What was read"))
    summary.press("Turn 1 window into an open door")
    becomes(lambda: kinds(gm), ["door", "door"])
    summary.press("Turn 1 door back into a window")
    becomes(lambda: kinds(gm), ["door", "window"])


def test_a_broken_file_says_why_and_a_map_without_a_picture_asks_for_one(gm, new_page):
    table = GmTable.empty(new_page(), gm)
    table.choose_map(file_of("torn.dd2vtt", b'{"resolution":\n oops')).says("line 2")
    assert gm.view()["gm"]["scenes"] == []

    summary = table.choose_map(file_of("bare.dd2vtt", universal_map(picture=False)))
    picture = file_of("bare.png", ruled_picture((980, 560), 70))
    table.choose_file(summary.button("Add a picture"), picture)
    becomes(lambda: (gm.view()["scene"]["picture"] or {}).get("square"), [70, 70])
    assert kinds(gm) == ["door", "window"]


def test_a_file_shows_its_progress_and_one_past_the_limit_is_never_sent(gm, new_page, tmp_path):
    table = GmTable.empty(new_page(), gm)
    held = []
    table.page.route("**/scenes/", lambda route: held.append(route))
    with (tmp_path / "vast.png").open("wb") as vast:
        vast.truncate(301 * 2**20)
    table.choose_map(vast.name).says("at most 300 MB")
    assert held == []

    table.choose_file(table.button("Choose a map"), file_of("rooms.json", two_rooms()))
    expect(table.page.get_by_role("progressbar", name="rooms.json")).to_be_visible()
    expect(table.button("Choose a map")).to_be_disabled()
    table.page.unroute("**/scenes/")
    Part(table.region("What was read")).says("3 creatures")


def test_the_grid_is_aligned_by_marking_squares_or_by_typing(gm, new_page):
    table = GmTable.empty(new_page(), gm)
    side, (left, top) = 62.5, (9, 12)
    summary = table.choose_map(file_of("cave.png", ruled_picture((1020, 770), side, (left, top))))
    first = gm.view()["scene"]["picture"]["square"]

    def corner(x, y):
        return (left + x * side) / first[0], (top + y * side) / first[1]

    summary.press("Align the grid")
    table.drag(corner(3, 2), corner(6, 5))
    table.click(*corner(13, 10))
    table.tool("Align the grid").submit("Apply")
    picture = gm.view()["scene"]["picture"]
    assert picture["square"] == pytest.approx([side, side], abs=0.3)
    assert picture["offset"] == pytest.approx([left, top], abs=2.5)
    assert gm.view()["scene"]["size"] == [16, 12]

    table.panel("Scenes").press("Align the grid")
    options = table.tool("Align the grid")
    for label, value in {"Width (px)": 51.25, "From left (px)": 4.5, "From top (px)": 0}.items():
        options.box(label).fill(str(value))
    options.submit("Apply")
    picture = gm.view()["scene"]["picture"]
    assert (picture["square"], picture["offset"]) == ([51.25, 51.25], [4.5, 0])


def test_a_scene_is_prepared_in_private_and_the_party_is_brought_to_it(gm, new_page):
    gm.show(two_rooms())
    gm.do("gm_health", target="ana", health=7)
    gm.do("gm_condition", target="ana", condition="prone", on=True)
    player = gm.invite("Pat")
    table = GmTable.of(new_page(), gm)

    table.panel("Scenes").press("Blank grid")
    form = table.dialog("A blank grid")
    form.box("Name").fill("Cellar")
    form.box("Squares across").fill("12")
    form.box("Squares down").fill("9")
    form.submit("Create")
    banner = Part(table.region("Preparing in private"))
    banner.says("Only you see this")
    table.place("Goblin", (8, 5))
    assert player.view()["scene"]["size"] == [14, 8]
    table.page.reload()
    banner.says("Only you see this")

    banner.press("Bring the party")
    table.tool("Bring the party").says("Ana")
    table.click(5, 6)
    expect(banner.element).to_be_hidden()
    expect(table.page).not_to_have_url(re.compile("scene="))
    seen = player.view()
    ana = seen["creatures"]["ana"]
    assert seen["scene"]["size"] == [12, 9]
    assert (ana["at"], ana["health"], ana["conditions"]) == ([5, 6], 7, ["prone"])
    assert sorted(each["name"] for each in seen["creatures"].values()) == ["Ana", "Goblin"]


def test_a_scene_is_renamed_resized_exported_deleted_and_restored(gm, new_page):
    gm.show(two_rooms())
    table = GmTable.of(new_page(), gm)
    scenes = table.panel("Scenes")
    expect(scenes.element.locator("img")).not_to_have_js_property("naturalWidth", 0)

    scenes.enter("Scene name", "<b>Hall</b>")
    scenes.press("Resize")
    table.dialog("Resize the grid").box("Squares across").fill("20")
    table.dialog("Resize the grid").submit("Resize")
    scenes.says("<b>Hall</b>20 × 8")
    with table.page.expect_download() as download:
        scenes.press("Download as Scenario")
    assert len(json.loads(download.value.path().read_text())["creatures"]) == 3

    scenes.press("Delete the scene")
    expect(table.region("Getting started")).to_be_visible()
    scenes.element.get_by_text("Deleted scenes (1)").click()
    scenes.press("Restore <b>Hall</b>")
    scenes.says("Players are here")
    becomes(lambda: len(gm.view()["creatures"]), 3)


def test_a_universal_vtt_download_shows_its_progress_and_then_its_failure_or_its_file(gm, new_page):
    table = GmTable.empty(new_page(), gm)
    table.choose_map(file_of("keep.dd2vtt", universal_map()))
    scenes, held = table.panel("Scenes"), []
    table.page.route("**/export/?as=uvtt", lambda route: held.append(route), times=1)
    scenes.press("Download as Universal VTT")
    making = table.page.get_by_role("progressbar", name="Making keep.dd2vtt")
    expect(making).to_be_visible()
    held[0].fulfill(status=507, json={"code": "disk_full", "message": "The disk is full."})
    expect(table.page.get_by_text("The disk is full.")).to_be_visible()
    expect(making).to_be_hidden()

    with table.page.expect_download() as download:
        scenes.press("Download as Universal VTT")
    saved = json.loads(download.value.path().read_text())
    assert download.value.suggested_filename == "keep.dd2vtt"
    assert saved["resolution"]["map_size"] == {"x": 14, "y": 8}
    assert [each["closed"] for each in saved["portals"]] == [True, False]
    assert opened(base64.b64decode(saved["image"])).size == (980, 560)


def test_a_duplicate_opens_in_private_and_is_changed_apart_from_its_original(gm, new_page):
    gm.show(two_rooms())
    table = GmTable.of(new_page(), gm)
    scenes = table.panel("Scenes")
    scenes.press("Duplicate")
    expect(scenes.box("Scene name")).to_have_value("Two rooms (copy)")
    expect(table.region("Preparing in private")).to_be_visible()
    table.place("Goblin", (8, 5))
    counts = {"Two rooms": 3, "Two rooms (copy)": 4}
    becomes(lambda: {s["name"]: s["creatures"] for s in gm.view()["gm"]["scenes"]}, counts)


def test_undoing_a_new_scene_returns_to_the_one_that_the_players_see(gm, new_page):
    gm.show(two_rooms())
    table = GmTable.of(new_page(), gm)
    table.panel("Scenes").press("Blank grid")
    table.dialog("A blank grid").submit("Create")
    expect(table.region("Preparing in private")).to_be_visible()

    table.button("Undo").click()
    expect(table.panel("Scenes").box("Scene name")).to_have_value("Two rooms")
