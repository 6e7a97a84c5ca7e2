"""The spectator's page and the stream views."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.canvas import camera_of, in_the_clear, is_centred_on, steps
from tests.browser.support.fights import hero, ogre
from tests.browser.support.table import Table
from tests.support.chromium import DESKTOP, PHONE, axe_violations, sit
from tests.support.processes import eventually

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}


@pytest.fixture
def fight(gm):
    """The ogre is on Overwatch, and it is Ana's turn."""
    gm.show({"map": [60, 12], "creatures": [hero([3, 3]), ogre([9, 6])]})
    gm.do("start_combat", order=["ogre", "ana"])
    trigger = {"on": "moves_in_sight", "who": "hostile"}
    gm.do("overwatch", actor="ogre", trigger=trigger, response={"type": "attack", "weapon": "bow"})
    gm.do("end_turn", actor="ogre")


def watch(gm, page):
    return Table.of(page, gm.invite("Sam", "spectator"))


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_spectator_can_follow_a_fight(gm, fight, new_page, device):
    table = watch(gm, new_page(**device))
    page = table.page
    expect(table.turn).to_contain_text("Ana’s turn")
    expect(page.get_by_text("1 watching")).to_be_visible()
    expect(table.actions).to_have_count(0)

    gm.do("move", actor="ana", path=steps(3, 5, row=3))
    commentary = page.get_by_role("log", name="Commentary")
    expect(commentary).to_contain_text("It held an action back")
    expect(commentary).to_contain_text("An attack hits if")
    table.settle()
    assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not [frame for frame in table.frames if "forbidden" in frame]


def test_an_early_spectator_is_told_to_wait_and_then_shown_the_map(gm, new_page):
    table = Table(new_page(**PHONE))
    sit(table.page, gm.invite("Sam", "spectator"))
    waiting = table.page.get_by_text("The map appears here")
    expect(waiting).to_be_in_viewport()
    assert axe_violations(table.page) == []
    gm.show({"map": [8, 8], "creatures": [hero([3, 3])]})
    expect(table.turn).to_contain_text("Exploring")
    expect(waiting).to_be_hidden()


def test_the_camera_follows_until_it_is_moved_by_hand(gm, fight, new_page):
    table = watch(gm, new_page(reduced_motion="reduce"))
    gm.do("gm_place", target="ana", at=[50, 3])
    eventually(lambda: camera_of(table)[0] > 45)

    table.drag((50, 6), (51, 6))
    expect(table.button("Follow")).to_have_attribute("aria-pressed", "false")
    free = camera_of(table)
    gm.do("gm_place", target="ana", at=[3, 3])
    gm.do("end_turn", actor="ana")
    expect(table.turn).to_contain_text("Ogre’s turn")
    assert camera_of(table) == free
    table.button("Follow").click()
    eventually(lambda: in_the_clear(table, (3, 3), (9, 6)))


def test_neither_commentary_nor_a_panel_covers_the_fighters(gm, new_page):
    squares = (20, 10), (34, 12), (27, 19)
    creatures = hero(squares[0]), ogre(squares[1]), ogre(squares[2], id="rat", name="Rat")
    gm.show({"map": [60, 30], "creatures": creatures})
    gm.do("start_combat", order=["ana", "ogre", "rat"])
    table = watch(gm, new_page(**LAPTOP, reduced_motion="reduce"))
    for _ in range(2):
        gm.do("attack", actor="ana", target="ogre", weapon="bow")
    expect(table.page.locator(".comment")).to_have_count(3)
    expect(table.page.get_by_role("log", name="Commentary")).to_contain_text("+5 = ")
    eventually(lambda: in_the_clear(table, *squares))
    table.button("The story so far").click()
    expect(table.log).to_be_visible()
    eventually(lambda: in_the_clear(table, *squares))


@pytest.mark.parametrize("device", [LAPTOP, PHONE, SIDEWAYS], ids=["laptop", "phone", "sideways"])
def test_long_names_are_whole_and_push_nothing_off_the_screen(gm, new_page, device):
    names = ["Brann the Shieldbearer", "Oren the Voidcaller"] * 4
    creatures = [hero([x, 1], id=f"h{x}", name=name) for x, name in enumerate(names)]
    gm.show({"map": [12, 8], "creatures": creatures})
    gm.do("start_combat", order=[each["id"] for each in creatures])
    table = watch(gm, new_page(**device))
    expect(table.turn.get_by_text("Oren the Voidcaller").first).to_be_in_viewport(ratio=1)
    is_cut = "(e) => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 3"
    words = table.turn.locator("h2, li > :last-child").all()
    assert [each.text_content() for each in words if each.evaluate(is_cut)] == []
    for name in "Spectators’ chat", "The story so far", "Menu":
        expect(table.button(name)).to_be_in_viewport(ratio=1)
    bar = table.turn.bounding_box()
    assert bar["y"] + bar["height"] < device["viewport"]["height"] / 4


def test_a_spectator_has_the_palette_the_keys_and_the_theme(gm, fight, new_page):
    table = watch(gm, new_page(**PHONE))
    table.button("Menu").tap()
    table.page.get_by_role("button", name="Switch the theme").tap()
    expect(table.page.locator("html")).to_have_attribute("data-theme", "light")
    table.press("Escape", "?")
    expect(table.page.get_by_role("dialog", name="Keys")).to_contain_text("Step forward")
    table.press("Escape", "Control+k")
    table.page.get_by_label("Find a command").fill("stream")
    table.press("Enter")
    expect(table.page.get_by_role("link", name="The board alone")).to_be_visible()
    assert axe_violations(table.page) == []


def test_spectators_chat_among_themselves_until_the_gm_stops_it(gm, fight, new_page):
    table, player = watch(gm, new_page(**PHONE)), gm.invite("Pat")
    table.button("Spectators’ chat").tap()
    table.page.get_by_label("Message", exact=True).fill("<i>Behind you!</i>")
    table.button("Send").tap()
    expect(table.region("Messages")).to_contain_text("<i>Behind you!</i>")
    assert axe_violations(table.page) == []
    assert "Behind you" in gm.get("log/").text
    assert "Behind you" not in player.get("log/").text

    gm.do("set_spectating", chat=False)
    expect(table.button("Spectators’ chat")).to_have_count(0)


def test_the_board_stream_has_nothing_but_the_board(gm, fight, new_page):
    table = Table(new_page())
    table.page.goto(f"{gm.join_link('spectator')}?stream=board&camera=map")
    eventually(lambda: is_centred_on(table, 30, 6))
    expect(table.page.get_by_role("button")).to_have_count(0)
    expect(table.turn).to_have_count(0)
    assert axe_violations(table.page) == []


def test_the_overlay_stream_is_transparent(gm, fight, new_page):
    table = Table(new_page())
    table.page.goto(f"{gm.join_link('spectator')}?stream=overlay")
    expect(table.turn).to_contain_text("Ana’s turn")
    gm.do("attack", actor="ana", target="ogre", weapon="bow")
    expect(table.page.get_by_role("log")).to_contain_text("An attack hits if")
    shot = Image.open(io.BytesIO(table.page.screenshot(omit_background=True)))
    assert shot.getpixel((720, 450))[3] == 0
    assert shot.getpixel((720, 40))[3] == 255
