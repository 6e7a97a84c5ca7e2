"""A GM turns a bare picture into a scene, and runs a round on it for a player."""

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, becomes, file_of, ruled_picture
from tests.browser.support.table import Table

MONSTERS = (
    "\ufeffName;HP;AC;Speed;Darkvision;Weapon;Weapon damage;Weapon bonus\r\n"
    "Tomb ghoul;14;12;30 ft;60 ft;claws;3;+4\r\n"
    ";;;;;;;\r\n"
    "Bone hound;9;11;40 ft;60 ft;bite;1d4;+3\r\n"
)


def prepare(table):
    summary = table.choose_map(file_of("CRYPT.JPG", ruled_picture((1000, 625), 62.5)))
    summary.press("Align the grid")
    grid = table.tool("Align the grid")
    grid.box("Squares across").fill("16")
    grid.submit("Apply")

    walls = table.tool("Walls and doors")
    walls.press("Room")
    table.drag((4.0, 2.0), (8.0, 7.0))
    table.drag((8.0, 2.0), (12.0, 7.0))
    walls.press("Door")
    walls.box("Secret").check()
    table.drag((8.0, 4.0), (8.0, 5.0))

    lights = table.tool("Lights")
    lights.box("The scene is dark").click()
    table.click(10.0, 4.0)

    table.choose_file(table.panel("Bestiary").button("Import"), file_of("m.csv", MONSTERS.encode()))
    table.dialog("Import m.csv").submit("Import")
    table.place("Tomb ghoul", (10, 4))
    table.place("Bone hound", (11, 4))
    table.place("Brann the Shieldbearer", (7, 4))
    table.press("Escape")


def test_a_scene_is_prepared_from_a_bare_picture_and_a_round_is_run_on_it(gm, new_page):
    table = GmTable.empty(new_page(), gm)
    prepare(table)
    scene = gm.view()["scene"]
    assert (scene["size"], scene["picture"]["square"]) == ([16, 10], [62.5, 62.5])

    seat = gm.invite("Pat")
    player = Table.of(new_page(), seat)
    player.page.get_by_role("button", name="Brann the Shieldbearer").click()
    table.start_combat({"Tomb ghoul": 20, "Brann the Shieldbearer": 10, "Bone hound": 1})
    expect(player.turn).to_contain_text("The GM is acting")
    assert {wall["kind"] for wall in seat.view()["walls"]} == {"wall"}
    assert "ghoul" not in "".join(player.frames)

    door = table.tool("Select and edit")
    table.click(8.0, 4.5)
    door.box("Secret").click()
    door.press("Open")
    table.press("x")
    expect(player.turn).to_contain_text("Tomb ghoul’s turn")

    def place_of(name):
        return lambda: [c["at"] for c in seat.view()["creatures"].values() if c["name"] == name]

    table.click(8, 4)
    becomes(place_of("Tomb ghoul"), [[8, 4]])
    table.action("Claws").click()
    table.click(7, 4)
    expect(player.log).to_contain_text("claws")

    expect(player.turn).to_contain_text("Your turn")
    player.action("Dodge").click()
    player.action("End turn").click()

    expect(table.turn).to_contain_text("Bone hound’s turn")
    table.click(9, 4)
    table.action("End turn").click()
    expect(player.turn).to_contain_text("Round 2")
    assert place_of("Bone hound")() == [[9, 4]]
