"""How many inputs lead from an empty campaign to a fight under fog, in each system."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.effort import Effort
from tests.browser.support.gm import GmTable, becomes, file_of, ruled_picture
from tests.browser.support.table import Table
from tests.content.files import portal, uvtt

SIDE = 62.5
PICTURE = ruled_picture((1250, 625), SIDE)
WALLED = uvtt(
    *([(10, 0), (10, 3)], [(10, 4), (10, 10)]),
    size=(20, 10),
    portals=[portal((10, 3), (10, 4))],
    picture=PICTURE,
)
# Four different monsters, which take more inputs than four of a kind.
MONSTERS = {
    "sightline": ["Goblin", "Grey wolf", "Ogre", "Skeleton"],
    "fifth": ["Ghoul", "Goblin Warrior", "Skeleton", "Wolf"],
    "free": ["Cultist", "Deep one", "Hound", "Priest"],
}


def add_a_map_with_walls(table, gm):
    table.choose_map(file_of("keep.dd2vtt", WALLED)).says("20 × 10 squares, with 2 walls")


def add_a_picture_and_align_it(table, gm):
    table.choose_map(file_of("cave.png", PICTURE)).press("Align the grid")
    scale = SIDE / gm.view()["scene"]["picture"]["square"][0]
    table.drag((8 * scale, 4 * scale), (11 * scale, 7 * scale))
    table.tool("Align the grid").submit("Apply")


def names(seat, side):
    return sorted(one["name"] for one in seat.view()["creatures"].values() if one["side"] == side)


@pytest.mark.parametrize(
    ("system", "add_map", "inputs"),
    [
        ("sightline", add_a_map_with_walls, 12),
        ("fifth", add_a_picture_and_align_it, 15),
        ("free", add_a_picture_and_align_it, 15),
    ],
)
def test_the_gm_needs_at_most_15_inputs_and_a_player_3(server, new_page, system, add_map, inputs):
    gm = server.campaign(system=system)
    page, player = new_page(permissions=["clipboard-read", "clipboard-write"]), Table(new_page())
    gm_effort, player_effort = Effort(page), Effort(player.page)
    table = GmTable.empty(page, gm)
    gm_effort.forget()

    add_map(table, gm)
    bestiary = table.panel("Bestiary")
    bestiary.press("Bring the party")
    expect(table.region("Bring the party options")).to_be_visible()
    table.click(6, 6)
    expect(bestiary.button("Bring the party")).to_be_hidden()
    for monster in MONSTERS[system]:
        bestiary.box("Search the bestiary").fill(monster)
        expect(bestiary.button(f"Place {monster}")).to_be_visible()
        bestiary.box("Search the bestiary").press("Enter")
    table.click(16, 6)
    becomes(lambda: names(gm, "foes"), MONSTERS[system])
    table.invitations()
    link = page.evaluate("navigator.clipboard.readText()")
    table.button("Start combat").click()
    form = table.dialog("Start combat")
    expect(form.element.get_by_role("spinbutton")).to_have_count(8)
    form.submit("Begin")
    assert len(gm_effort.steps) == inputs, gm_effort.steps
    expect(table.region("Log and chat")).to_be_visible()

    heroes = names(gm, "party")
    player.page.goto(link)
    player.page.get_by_label("Your name").fill("Ana")
    player.button("Join the table").click()
    player.button(f"Play {heroes[0]}").click()
    expect(player.actions).to_contain_text(heroes[0])
    assert len(player_effort.steps) == 3, player_effort.steps

    other = gm.invite("Ben")
    assert (len(gm.view()["order"]), len(heroes)) == (8, 4)
    assert (names(other, "party"), names(other, "foes")) == (heroes, [])
