"""Ledges, pits, flight and falls, as the GM and a player meet them."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.canvas import brightness_at
from tests.browser.support.gm import GmTable, becomes
from tests.content.files import saved
from tests.support.clients import ok


def gorge(**more):
    rows = ["." * 14] * 9
    rows[2:6] = [".......__....."] * 4
    return {
        "map": rows,
        "walls": [{"from": [10, 6], "to": [13, 6], "kind": "low"}],
        "creatures": [
            {"id": "ana", "name": "Ana", "side": "party", "at": [5, 3], "fly_speed": 30},
            {"id": "goblin", "name": "Goblin", "side": "foes", "at": [6, 3], "health": 40},
        ],
    } | more


def field_of(gm, creature, field):
    return lambda: gm.view()["creatures"][creature].get(field)


def test_the_gm_turns_height_on_paints_it_and_sets_an_altitude(server, new_page):
    gm = server.campaign()
    gm.show(gorge())
    table = GmTable.of(new_page(), gm)
    tool = table.tool("Terrain")
    tool.press("Ledge", "Rectangle")
    tool.says("Height is off")
    tool.press("Turn height on")
    expect(tool.button("Turn height on")).to_be_hidden()
    tool.enter("Height (ft)", 900)
    expect(table.refusal).to_contain_text("from 5 ft to 500 ft")
    tool.enter("Height (ft)", 15)
    table.drag((10, 1), (11, 1))
    tool.press("Pit")
    table.click(10, 4)
    becomes(lambda: gm.view()["heights"], {"10,1": 15, "11,1": 15, "10,4": -15})
    table.press("g")
    table.click(5, 3)
    table.card("Ana").enter("Altitude (ft)", 20)
    table.card("Ana").says("20 ft above the ground")
    table.click(6, 3)
    table.card("Goblin").says("foes")
    table.press("Shift+H")
    table.hover(7, 5)
    expect(table.preview).to_contain_text("Goblin falls 30 ft: 3d6 damage")
    table.click(7, 5)
    expect(table.log).to_contain_text("Goblin falls 30 ft")


@pytest.mark.parametrize("paper", ["#f4f1e8", "#14161a"])
def test_a_player_sees_the_edge_reads_the_fall_and_flies(server, new_page, paper):
    gm = server.campaign()
    gm.do("set_options", options={"height": True})
    ledges = [[x, y, 20 if x < 2 and y > 6 else 10] for x in range(4) for y in range(5, 9)]
    scene = gm.show(gorge(heights=[*ledges, [10, 2, -10], [11, 2, -10], [11, 3, -10]]))
    picture = saved(Image.new("RGB", (14 * 40, 9 * 40), paper))
    ok(gm.post(f"scenes/{scene}/picture/", files={"file": ("paper.png", picture)}))
    table = GmTable.of(new_page(), gm.invite_to_play("ana"))

    def rim_stands_out():
        across = [brightness_at(table, 9 + step / 100, 4.5) for step in range(-6, 7)]
        return max(across) - min(across) > 120

    becomes(rim_stands_out, True)
    table.action("Push").click()
    table.hover(6, 3)
    expect(table.preview).to_contain_text("If pushed, Goblin falls 30 ft: 3d6 damage, and lands")
    table.press("Escape")
    table.hover(3, 5)
    expect(table.preview).to_contain_text("Climbs 10 ft up")
    table.press("Shift+F")
    becomes(field_of(gm, "ana", "altitude"), 10)
    table.hover(7, 4)
    expect(table.preview).to_contain_text("Ends 40 ft above the ground")
    table.click(7, 4)
    becomes(field_of(gm, "ana", "altitude"), 40)
    expect(table.action("Land")).to_be_visible()
    beyond_the_low_wall, in_the_open = (12.5, 6.5), (12.5, 4.5)
    becomes(
        lambda: brightness_at(table, *beyond_the_low_wall) - brightness_at(table, *in_the_open), 0
    )


def test_heights_are_painted_on_hexes_by_keyboard(server, new_page):
    gm = server.campaign(system="free")
    ana = {"id": "ana", "name": "Ana", "side": "party", "at": [5, 3], "altitude": 15}
    ledges = [[x, y, 10] for x in range(1, 4) for y in range(4, 7)]
    gm.show(gorge(system="free", grid="hex-rows", creatures=[ana], heights=ledges))
    table = GmTable.of(new_page(), gm)
    table.tool("Terrain").press("Pit")
    table.board.focus()
    table.press("ArrowUp", "ArrowUp", "Enter")
    becomes(lambda: list(gm.view()["heights"].values()).count(-10), 1)
    expect(table.page.locator("#cursor-voice")).to_contain_text("a pit 10 ft deep")
