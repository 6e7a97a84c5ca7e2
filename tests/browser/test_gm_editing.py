"""Walls, terrain, lights and notes, edited on the board."""

import pytest
from playwright.sync_api import expect

from tests.browser.canvas import colour_at
from tests.browser.support.gm import GmTable, becomes, two_rooms
from tests.support.clients import ok


@pytest.fixture
def table(gm, new_page):
    gm.show(two_rooms(walls=[]))
    return GmTable.of(new_page(), gm)


def walls(seat):
    return {(wall["kind"], *wall["from"], *wall["to"]) for wall in seat.view()["walls"]}


def test_walls_snap_and_a_door_takes_its_place_in_one(gm, table):
    options = table.tool("Walls and doors")
    for corner in (3.1, 0.9), (7.9, 1.15), (8.1, 5.1), (8.1, 5.1):
        table.click(*corner)
    becomes(lambda: walls(gm), {("wall", 3, 1, 8, 1), ("wall", 8, 1, 8, 5)})

    options.press("Door")
    options.box("Secret").check()
    options.box("Locked").check()
    table.drag((8.05, 2.1), (7.95, 2.9))
    cut = {("wall", 8, 1, 8, 2), ("door", 8, 2, 8, 3), ("wall", 8, 3, 8, 5)}
    becomes(lambda: walls(gm), {("wall", 3, 1, 8, 1), *cut})
    door = next(wall for wall in gm.view()["walls"] if wall["kind"] == "door")
    assert (door["secret"], door["state"]) == (True, "locked")

    options.press("Wall", "Room")
    table.drag((8.0, 1.0), (11.0, 5.0))
    room = {("wall", 8, 1, 11, 1), ("wall", 11, 1, 11, 5), ("wall", 11, 5, 8, 5)}
    becomes(lambda: walls(gm), {("wall", 3, 1, 8, 1), *cut, *room})

    table.press("Control+z", "Control+z")
    becomes(lambda: walls(gm), {("wall", 3, 1, 8, 1), ("wall", 8, 1, 8, 5)})
    table.button("Redo").click()
    becomes(lambda: walls(gm), {("wall", 3, 1, 8, 1), *cut})


def test_a_wall_is_drawn_with_the_keyboard_alone(gm, table):
    table.press("w", "ArrowUp", "Enter", "ArrowRight", "ArrowRight", "Enter", "Escape")
    becomes(lambda: [(x1 - x0, y1 - y0) for _, x0, y0, x1, y1 in walls(gm)], [(2, 0)])


def test_walls_are_moved_split_and_changed(gm, table):
    gm.do("edit_walls", put=[{"id": "long", "from": [4, 1], "to": [10, 1]}])
    options = table.tool("Select and edit")
    table.drag((6.0, 1.0), (6.0, 2.0))
    becomes(lambda: walls(gm), {("wall", 4, 2, 10, 2)})

    table.page.mouse.dblclick(*table.pixel(8.0, 2.0))
    options.says("2 walls selected")
    table.click(12, 0)
    table.drag((8.0, 2.0), (8.1, 0.9))
    becomes(lambda: walls(gm), {("wall", 4, 2, 8, 1), ("wall", 8, 1, 10, 2)})

    table.click(9.0, 1.5)
    options.box("Kind").select_option("Door")
    options.press("Locked")
    options.box("Secret").click()
    becomes(
        lambda: [(w["state"], w.get("secret")) for w in gm.view()["walls"] if w["kind"] == "door"],
        [("locked", True)],
    )


def test_many_things_are_copied_pasted_and_deleted_as_one(gm, table):
    gm.do("edit_walls", put=[{"id": "w", "from": [8, 2], "to": [11, 2]}])
    gm.do("edit_lights", put={"lamp": {"at": [10.5, 3.5], "feet": 15}})
    options = table.tool("Select and edit")
    table.drag((7.5, 1.5), (11.5, 4.5))
    options.says("1 wall, 1 light and 1 creature selected")

    table.press("Control+c")
    table.hover(5.5, 5.75)
    table.press("Control+v")
    becomes(lambda: walls(gm), {("wall", 8, 2, 11, 2), ("wall", 4, 5, 7, 5)})
    pasted = gm.view()
    assert sorted(light["at"] for light in pasted["lights"].values()) == [[6.5, 6.5], [10.5, 3.5]]
    assert {each["name"]: each["at"] for each in pasted["creatures"].values()}["Imp 2"] == [5, 6]

    options.says("1 wall, 1 light and 1 creature selected")
    table.press("Delete")
    becomes(lambda: walls(gm), {("wall", 8, 2, 11, 2)})
    assert (list(gm.view()["lights"]), len(gm.view()["creatures"])) == (["lamp"], 3)
    table.press("Control+z")
    becomes(lambda: gm.view()["creatures"], pasted["creatures"])


def test_a_copy_is_pasted_into_another_scene_with_no_tool_in_hand(gm, table):
    door = {"id": "d", "from": [8, 2], "to": [11, 2], "kind": "door", "state": "locked"}
    gm.do("edit_walls", put=[door])
    cellar = ok(gm.post("scenes/", json={"name": "Cellar", "map": [12, 9], "creatures": []}))["id"]
    options = table.tool("Select and edit")
    table.drag((7.5, 1.5), (11.5, 4.5))
    options.says("1 wall and 1 creature selected")
    table.press("Control+c")

    table.panel("Scenes").element.get_by_role("button", name="Cellar").click()
    expect(options.element).to_be_hidden()
    table.press("Control+v")
    options.says("1 wall and 1 creature selected")
    pasted = gm.view(scene=cellar)
    [wall], [imp] = pasted["walls"], pasted["creatures"].values()
    (x, y), name = imp["at"], imp["name"]
    assert (name, wall["state"]) == ("Imp", "locked")
    assert (wall["from"], wall["to"]) == ([x - 1, y - 1], [x + 2, y - 1])
    assert (len(walls(gm)), len(gm.view()["creatures"])) == (1, 3)


def test_a_slow_edit_says_so_and_its_wall_stays_sketched_meanwhile(gm, new_page):
    gm.show(two_rooms(walls=[]))
    page, held = new_page(), []

    def relay(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda text: held.append((server, text)) if "edit_walls" in text else server.send(text)
        )

    page.route_web_socket("**/ws/**", relay)
    table = GmTable.of(page, gm)
    table.tool("Walls and doors")
    table.drag((6.0, 5.0), (9.0, 5.0))
    working = page.get_by_role("progressbar", name="Making your change")
    expect(working).to_be_visible()
    becomes(lambda: colour_at(table, 7.5, 5), [0xF2, 0xC1, 0x4E])

    [(server, text)] = held
    server.send(text)
    expect(working).to_be_hidden()
    assert walls(gm) == {("wall", 6, 5, 9, 5)}


def test_terrain_is_painted_by_brush_and_rectangle_and_cleared(gm, table):
    options = table.tool("Terrain")
    table.drag((4, 1), (7, 1))
    options.press("Water", "Rectangle")
    table.drag((6, 5), (7, 6))
    options.press("Open")
    table.click(5, 1)
    difficult = dict.fromkeys(["4,1", "6,1", "7,1"], "~")
    water = dict.fromkeys(["6,5", "7,5", "6,6", "7,6"], "w")
    becomes(lambda: gm.view()["terrain"], difficult | water)


def test_in_the_dark_a_light_shows_players_what_it_reaches(gm, table):
    player = gm.invite("Pat")
    options = table.tool("Lights")
    options.box("The scene is dark").click()
    becomes(lambda: sorted(player.view()["creatures"]), ["ana"])

    table.click(9.5, 1.5)
    becomes(lambda: sorted(player.view()["creatures"]), ["ana", "imp"])
    options.enter("Reach (ft)", 40)
    becomes(lambda: sorted(player.view()["creatures"]), ["ana", "imp", "ogre"])
    options.box("Colour").fill("#3366ff")
    becomes(lambda: [each["colour"] for each in gm.view()["lights"].values()], ["#3366ff"])
    options.press("Delete")
    becomes(lambda: gm.view()["lights"], {})


def test_a_note_survives_what_happens_while_it_is_typed_and_stays_private(gm, table):
    player = gm.invite("Pat")
    options = table.tool("Notes")
    table.click(7, 6)
    form = table.dialog("Private note")
    form.box("Note").fill("A <trap> under the rug")
    player.do("chat", text="Anybody home?")
    expect(table.log).to_contain_text("Anybody home?")
    form.submit("Save")

    options.says("A <trap> under the rug")
    assert [note["text"] for note in gm.view()["gm"]["notes"].values()] == [
        "A <trap> under the rug"
    ]
    assert "rug" not in player.get("view/").text + player.get("log/").text
