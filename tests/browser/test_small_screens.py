"""What fits on a phone or a low laptop, and what the camera keeps on it."""

import pytest
from playwright.sync_api import expect

from tests.browser.canvas import Watched, camera_of, in_the_clear, seat_at, steps
from tests.browser.support.fights import BOW, SWORD, hero, ogre, seat_player
from tests.browser.support.table import Table
from tests.support.chromium import DESKTOP, PHONE
from tests.support.processes import eventually

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
ON_ITS_SIDE = PHONE | {"viewport": {"width": 844, "height": 390}}
POWERS = [{"name": name, "damage": "3", "uses": 2} for name in ("collapsing star", "veil of night")]


def is_on_screen(table, x, y):
    return 0 < table.pixel(x, y)[0] < table.page.viewport_size["width"]


@pytest.mark.parametrize("screen", [LAPTOP, PHONE, ON_ITS_SIDE], ids=["laptop", "phone", "side"])
def test_the_bar_needs_no_scrolling_and_the_log_has_room(gm, new_page, screen):
    table = seat_player(gm, new_page(**screen), hero([2, 4], powers=POWERS), ogre([9, 4]))
    for name in ("Sword", "Veil of night", "Charge", "Overwatch", "End turn"):
        expect(table.button(name)).to_be_in_viewport(ratio=0.99)
    expect(table.action("Dodge")).to_be_visible()
    table.button("Ana’s card").click()
    table.page.get_by_text("Sheet", exact=True).click()
    if not table.log.is_visible():
        table.button("Log and chat").click()
    expect(table.log).to_be_visible()
    assert table.log.bounding_box()["height"] > 140


def test_a_finger_can_read_a_powers_effect_and_the_names_of_tools_and_panels(gm, new_page):
    gm.show({"map": [9, 9], "creatures": [hero([2, 4], powers=POWERS), ogre([4, 4])]})
    gm.do("start_combat", order=["ana", "ogre"])
    table = Table.of(new_page(**PHONE), gm)
    table.action("Veil of night").tap()
    expect(table.preview).to_contain_text("3 damage")
    for fold, name in (("All the tools", "Ruler"), ("All the panels", "Settings")):
        table.button(fold).tap()
        expect(table.button(name)).to_be_in_viewport(ratio=0.99)
        label = table.button(name).evaluate("it => getComputedStyle(it, '::after').content")
        assert name in label
        table.button(name).tap()
        expect(table.button(fold)).to_have_attribute("aria-expanded", "false")
    table.button("Ruler").tap()
    table.turn.get_by_role("button", name="Ana").tap()
    table.press("Escape")
    table.button("Close the card").tap()
    expect(table.region("Card of Ana")).to_be_hidden()


def test_a_player_starts_with_their_enemy_on_screen(gm, new_page):
    table = seat_player(gm, new_page(**PHONE), hero([2, 4]), ogre([9, 4]))
    assert is_on_screen(table, 2, 4) and is_on_screen(table, 9, 4)


@pytest.mark.parametrize("screen", [DESKTOP, LAPTOP], ids=["desktop", "laptop"])
def test_the_gm_starts_with_the_whole_map_clear_of_the_tools(gm, new_page, screen):
    gm.show({"map": [40, 16], "creatures": [hero([2, 4])]})
    table = Table.of(new_page(**screen), gm)
    expect(table.button("Walls and doors")).to_be_visible()
    assert in_the_clear(table, *[(x, y) for x in (0.0, 40.0) for y in range(16)])


@pytest.mark.parametrize("pans", [0, 1], ids=["as it came", "moved by hand"])
def test_a_phone_keeps_its_hero_above_a_panel_and_its_view_afterwards(gm, new_page, pans):
    table = seat_player(gm, new_page(**PHONE), hero([8, 15]), ogre([20, 15]), map=[30, 30])
    table.action("Bow").tap()
    expect(table.preview).to_contain_text("pick a target")
    table.press(*["Shift+ArrowUp"] * pans)
    before = camera_of(table)
    assert in_the_clear(table, (8, 15))
    table.button("Log and chat").tap()
    expect(table.log).to_be_visible()
    assert in_the_clear(table, (8, 15), (20, 15))
    table.button("Close the panel").tap()
    expect(table.log).to_be_hidden()
    assert camera_of(table) == before


@pytest.mark.parametrize("screen", [PHONE, ON_ITS_SIDE], ids=["phone", "side"])
def test_a_spectator_follows_the_fight_beside_an_open_panel(gm, new_page, screen):
    gm.show({"map": [30, 30], "creatures": [hero([8, 16]), ogre([11, 15])]})
    gm.do("start_combat", order=["ana", "ogre"])
    table = Table.of(new_page(**screen), gm.invite("Sam", "spectator"))
    table.button("The story so far").tap()
    expect(table.log).to_be_visible()
    eventually(lambda: in_the_clear(table, (8, 16), (11, 15)))


@pytest.mark.parametrize("screen", [PHONE, ON_ITS_SIDE], ids=["phone", "side"])
def test_a_prompt_is_answered_over_an_open_panel(server, new_page, screen):
    gm = server.campaign(opportunity_attacks="always")
    table = seat_player(gm, new_page(**screen), ogre([5, 4]), hero([4, 4]))
    table.button("Log and chat").tap()
    gm.do("move", actor="ogre", path=steps(5, 7, row=4))
    table.button("Strike").tap()
    expect(table.log).to_contain_text("Ana takes an opportunity attack on Ogre")


def test_a_distant_target_is_brought_on_and_the_next_turn_closes_in_again(gm, new_page):
    table = seat_player(gm, new_page(**PHONE), hero([2, 4]), ogre([13, 4]))
    side = camera_of(table)[2]
    assert not is_on_screen(table, 13, 4)
    table.action("Bow").tap()
    expect(table.preview).to_contain_text("pick a target")
    assert is_on_screen(table, 2, 4) and is_on_screen(table, 13, 4)
    table.seat.do("end_turn", actor="ana")
    expect(table.turn).to_contain_text("Ogre’s turn")
    table.settle()
    gm.do("end_turn", actor="ogre")
    expect(table.turn).to_contain_text("Your turn")
    assert camera_of(table)[2] == side


def test_an_enemys_move_is_followed_unless_the_player_is_looking_elsewhere(gm, new_page):
    table = seat_player(gm, new_page(**PHONE), ogre([17, 4], speed=90), hero([1, 1]))
    told = table.page.locator(".lines")
    for _ in range(2):  # A panel that has been opened goes on listening when it is shut.
        table.button("Log and chat").tap()
    assert not is_on_screen(table, 15, 4)
    gm.do("move", actor="ogre", path=steps(17, 15, row=4))
    expect(told).to_contain_text("Ogre moves 10 ft")
    assert is_on_screen(table, 15, 4)
    table.press("Shift+ArrowUp")
    looking = camera_of(table)
    gm.do("move", actor="ogre", path=steps(15, 3, row=4))
    expect(told).to_contain_text("Ogre moves 60 ft")
    assert camera_of(table) == looking


def test_a_throw_at_the_screens_edge_is_shown_whole_and_one_too_far_is_not_offered(gm, new_page):
    flask = {"name": "flask", "kind": "splash", "damage": "2", "range": [15, 30]}
    thrower = hero([8, 4], weapons=[SWORD, BOW, flask])
    table = seat_player(gm, new_page(**PHONE), thrower, ogre([8, 6]))
    assert not is_on_screen(table, 15, 4)
    table.action("Throw flask").tap()
    table.tap(12, 4)
    expect(table.preview).to_contain_text("A miss lands")
    assert is_on_screen(table, 9, 4) and is_on_screen(table, 15, 4)
    table.tap(16, 4)
    expect(table.button("Confirm")).to_be_disabled()


def test_a_roll_over_a_creature_at_the_edge_stays_on_screen(gm, new_page):
    gm.show({"map": [9, 9], "creatures": [hero([0, 4]), ogre([1, 4])]})
    page = new_page(**PHONE)
    page.add_init_script("""
        const { roundRect } = Path2D.prototype, { fill } = CanvasRenderingContext2D.prototype;
        Path2D.prototype.roundRect = function (x, y, width, height) {
            this.isPlate = height === 50;
            return roundRect.apply(this, arguments);
        };
        CanvasRenderingContext2D.prototype.fill = function (path) {
            if (path?.isPlate) window.plateLeft = this.getTransform().e;
            return fill.apply(this, arguments);
        };
    """)
    table = Watched.of(page, seat_at(gm))
    table.stop_clock()
    gm.do("attack", actor="ana", target="ogre")
    expect(table.board).to_have_attribute("aria-busy", "true")
    table.run_for(1)
    assert page.evaluate("plateLeft") >= 0
