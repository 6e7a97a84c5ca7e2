"""The board: its camera, its fog and its picture."""

import io
import re

import pytest
from PIL import Image

from tests.browser.canvas import (
    Watched,
    brightness_at,
    camera_of,
    colour_at,
    is_centred_on,
    steps,
)
from tests.browser.support.fights import hero
from tests.browser.support.gm import two_rooms
from tests.browser.support.table import Table
from tests.support.chromium import PHONE
from tests.support.clients import ok
from tests.support.processes import eventually

UNEXPLORED, IN_SIGHT = 45, 85
"""The plain floor is darker than one where unexplored, and brighter than the other in sight."""


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(gm, new_page):
    gm.show(two_rooms())
    table = Table.of(new_page(), gm)
    before, side = table.pixel(2, 2), camera_of(table)[2]
    table.hover(2, 2)
    table.page.mouse.wheel(0, -300)
    eventually(lambda: camera_of(table)[2] > side * 1.4)
    assert table.pixel(2, 2) == pytest.approx(before, abs=2)

    x = camera_of(table)[0]
    table.drag((2, 2), (3, 2))
    assert camera_of(table)[0] == pytest.approx(x - 1, abs=0.05)
    table.press("0")
    assert is_centred_on(table, 7, 4)
    assert table.pixel(13.99, 4.0)[0] < table.region("Log and chat").bounding_box()["x"]


def test_two_fingers_pinch(gm, new_page):
    gm.show(two_rooms())
    table = Table.of(new_page(**PHONE), gm.invite_to_play("ana"))
    side, browser = camera_of(table)[2], table.page.context.new_cdp_session(table.page)
    for kind, apart in [("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)]:
        fingers = [{"x": 210 + way * apart, "y": 330, "id": way + 1} for way in (-1, 1) if apart]
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    eventually(lambda: camera_of(table)[2] == pytest.approx(side * 2, rel=0.02))


def test_a_room_is_dark_then_lit_then_remembered(gm, new_page):
    gm.show(two_rooms())
    table = Table.of(new_page(reduced_motion="reduce"), gm.invite_to_play("ana"))
    eventually(lambda: brightness_at(table, 3.5, 3.5) > IN_SIGHT)
    assert brightness_at(table, 8.5, 3.5) < UNEXPLORED

    gm.do("move", actor="ana", path=[[6, 3]])
    gm.do("door", actor="ana", door="oak", open=True)
    eventually(lambda: brightness_at(table, 8.5, 3.5) > IN_SIGHT)
    lit = brightness_at(table, 8.5, 3.5)
    gm.do("door", actor="ana", door="oak", open=False)
    eventually(lambda: lit * 0.3 < brightness_at(table, 8.5, 3.5) < lit * 0.6)


def test_the_edge_of_the_fog_follows_a_slanting_wall_through_its_squares(gm, new_page):
    gm.show({"map": [9, 9], "walls": [{"from": [0, 9], "to": [9, 0]}], "creatures": [hero([1, 1])]})
    table = Table.of(new_page(), gm.invite_to_play("ana"))
    for x in (3, 4, 5):
        eventually(lambda x=x: brightness_at(table, x + 0.15, 8.15 - x) > IN_SIGHT)
        assert brightness_at(table, x + 0.85, 8.85 - x) < UNEXPLORED


def test_a_light_colours_a_dark_scene_as_far_as_it_reaches(gm, new_page):
    gm.show({"map": [14, 6], "creatures": [hero([1, 1])]})
    gm.do("set_dark", dark=True)
    gm.do("edit_lights", put={"brazier": {"at": [4, 3], "feet": 15, "colour": "#ff2000"}})
    table = Table.of(new_page(), gm.invite_to_play("ana"))
    eventually(lambda: brightness_at(table, 4.5, 3.5) > IN_SIGHT)
    red, green, blue = colour_at(table, 4.5, 3.5)
    assert red > 2 * max(green, blue)
    assert brightness_at(table, 8.5, 3.5) < 60


@pytest.mark.parametrize(("diagonals", "corner"), [("equal", 8.5), ("alternating", 6.5)])
def test_a_torch_lights_the_squares_that_the_rules_count(server, new_page, diagonals, corner):
    gm = server.campaign(diagonals=diagonals)
    gm.show({"map": [14, 12], "dark": True, "creatures": [hero([2, 2], torch=30)]})
    for seat in (gm.invite_to_play("ana"), gm):
        table = Table.of(new_page(reduced_motion="reduce"), seat)
        eventually(lambda table=table: brightness_at(table, 3.5, 3.5) > IN_SIGHT)
        unlit = brightness_at(table, corner + 1, corner + 1)
        for square in ((corner, corner), (8.5, 2.5), (2.5, 8.5)):
            assert brightness_at(table, *square) > unlit * 1.3, square


def test_a_square_in_sight_is_lit_though_its_lamp_is_round_a_corner(gm, new_page):
    wall = {"from": [5, 0], "to": [5, 4]}
    gm.show({"map": [12, 8], "walls": [wall], "dark": True, "creatures": [hero([1, 1])]})
    gm.do("add_creature", id="imp", sheet={"name": "Imp", "torch": 30}, side="foes", at=[7, 1])
    table = Table.of(new_page(reduced_motion="reduce"), gm.invite_to_play("ana"))
    eventually(lambda: brightness_at(table, 5.5, 6.5) > UNEXPLORED)
    lit = brightness_at(table, 5.5, 6.5)
    gm.do("remove_creature", target="imp")
    eventually(lambda: brightness_at(table, 5.5, 6.5) < lit * 0.75)


def test_the_gm_sees_a_veil_over_what_the_party_has_not_explored(gm, new_page):
    gm.show(two_rooms())
    table = Table.of(new_page(), gm)
    eventually(lambda: brightness_at(table, 3.5, 3.5) > IN_SIGHT)
    assert UNEXPLORED < brightness_at(table, 8.5, 1.5) < IN_SIGHT


def test_an_idle_table_draws_nothing(gm, new_page):
    gm.show(two_rooms())
    gm.do("start_combat", order=["ana", "imp"])
    table = Watched.of(new_page(), gm.invite_to_play("ana"))
    table.page.wait_for_load_state("networkidle")
    table.stop_clock()
    assert table.run_for(7) == []
    table.page.keyboard.press("+")
    assert table.run_for(1) != []


def pictured(gm, squares, *creatures, colour="#20c040"):
    """Shows a green map of 128 pixels to a square, so that a tile is two squares wide."""
    saved = io.BytesIO()
    Image.new("RGB", (squares[0] * 128, squares[1] * 128), colour).save(saved, "PNG")
    file = (f"field [{squares[0]}x{squares[1]}].png", saved.getvalue())
    gm.do("show_scene", scene=ok(gm.post("scenes/", files={"file": file}))["id"])
    for name, at in creatures:
        gm.do("add_creature", id=name, sheet={"name": name}, side="party", at=at)
    eventually(lambda: gm.get("tiles/0/0/0/").status_code == 200)


def tiles_fetched_by(page):
    fetched = []

    def note(request):
        if found := re.search(r"tiles/(\d+)/(\d+)/(\d+)/", request.url):
            fetched.append(tuple(map(int, found.groups())))

    page.on("request", note)
    return fetched


def is_green(table, x, y):
    return colour_at(table, x, y)[1] > 150


def test_a_dark_picture_in_a_dark_scene_is_bright_enough_for_the_gm(gm, new_page):
    pictured(gm, (4, 4), colour="#303030")
    gm.do("set_fog", mode="none")
    gm.do("set_dark", dark=True)
    table = Table.of(new_page(), gm)
    eventually(lambda: 0x30 <= colour_at(table, 1.5, 1.5)[0] < 0x40)


def test_only_the_tiles_on_screen_are_fetched(gm, new_page):
    pictured(gm, (40, 24))
    gm.do("set_fog", mode="none")
    page = new_page()
    fetched = tiles_fetched_by(page)
    table = Table.of(page, gm)
    eventually(lambda: is_green(table, 20.5, 12.5))
    assert not [tile for tile in fetched if tile[0] == 0]

    table.hover(20, 12)
    page.mouse.wheel(0, -1000)
    eventually(lambda: table.settle() or (0, 10, 6) in fetched)
    across, down, side = camera_of(table)
    for x, y in [(x, y) for level, x, y in fetched if level == 0]:
        assert abs(2 * x + 1 - across) < 720 / side + 1 and abs(2 * y + 1 - down) < 450 / side + 1


def test_tiles_are_fetched_again_only_where_more_was_explored(gm, new_page):
    pictured(gm, (16, 8))
    gm.do("edit_walls", put=[{"id": "d", "from": [10, 0], "to": [10, 8], "kind": "door"}])
    gm.do("add_creature", id="ana", sheet={"name": "Ana"}, side="party", at=[1, 3])
    page = new_page(reduced_motion="reduce")
    fetched = tiles_fetched_by(page)
    table = Table.of(page, gm.invite_to_play("ana"))
    eventually(lambda: is_green(table, 0.5, 0.5) and is_green(table, 9.5, 7.5))
    page.wait_for_load_state("networkidle")
    assert not is_green(table, 11.5, 3.5)

    fetched.clear()
    gm.do("move", actor="ana", path=steps(1, 3, row=3))
    gm.do("gm_door", door="d", state="open")
    eventually(lambda: is_green(table, 11.5, 3.5))
    assert fetched
    assert all((x + 1) * 2 ** (level + 1) > 10 for level, x, _ in fetched)


def test_the_gm_sees_which_monsters_are_seen_unseen_or_hidden(gm, new_page):
    gm.show(two_rooms())
    table = Table.of(new_page(reduced_motion="reduce"), gm)

    def badge_is(colour):
        eventually(lambda: colour(*colour_at(table, 9.124, 3.01)))

    badge_is(lambda *rgb: rgb == (0x2A, 0x31, 0x42))
    gm.do("gm_door", door="oak", state="open")
    badge_is(lambda *rgb: rgb == (0x14, 0x70, 0x6A))
    gm.do("edit_creature", target="imp", hidden=True)
    badge_is(lambda red, green, blue: blue > red > green + 15)
