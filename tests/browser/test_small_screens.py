"""What fits on a phone or a low laptop, and what the camera keeps on it."""

import pytest
from playwright.sync_api import expect

from tests.browser.canvas import Watched, camera_of, in_the_clear, steps
from tests.browser.support.fights import BOW, SWORD, hero, ogre, seat_player
from tests.browser.support.gm import becomes
from tests.browser.support.table import Table
from tests.support.chromium import DESKTOP, PHONE, axe_violations
from tests.support.processes import eventually

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
ON_ITS_SIDE = PHONE | {"viewport": {"width": 844, "height": 390}}
POWERS = [{"name": name, "damage": "3", "uses": 2} for name in ("collapsing star", "veil of night")]
SMALLEST = (750, 340), (667, 331), (320, 568)
FOES = ogre([8, 4]), ogre([8, 5], id="troll", name="Troll"), ogre([9, 4], id="rat", name="Rat")
FIGHTERS = (3, 4), (8, 4), (8, 5), (9, 4)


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
    fold, ruler = table.button("All the tools"), table.button("Ruler")
    fold.tap()
    expect(ruler).to_be_in_viewport(ratio=0.99)
    assert "Ruler" in ruler.evaluate("it => getComputedStyle(it, '::after').content")
    ruler.tap()
    expect(fold).to_have_attribute("aria-expanded", "false")
    tabs = table.page.get_by_role("navigation", name="Panels", exact=True).get_by_role("button")
    expect(tabs).to_have_count(5)
    for tab in tabs.all():
        expect(tab).to_be_in_viewport(ratio=0.99)
    table.button("Campaign").tap()
    table.button("Settings").tap()
    expect(table.region("Settings")).to_be_visible()
    table.button("Ruler").tap()
    table.turn.get_by_role("button", name="Ana").tap()
    table.press("Escape")
    table.button("Close the card").tap()
    expect(table.region("Card of Ana")).to_be_hidden()


def at_each_small_size(table):
    """Turns the one page into each phone in turn."""
    for width, height in SMALLEST:
        table.page.set_viewport_size({"width": width, "height": height})
        expect(table.board).to_have_js_property("width", width)
        yield


def seat_on_a_small_phone(gm, new_page, *creatures, **scenario):
    """The rolls that usually leave after five seconds stay, so that each state is met with them."""
    page = new_page(**PHONE | {"viewport": {"width": 750, "height": 340}}, reduced_motion="reduce")
    page.add_init_script("""
        const later = setTimeout;
        window.setTimeout = (run, wait, ...rest) => (wait === 5000 ? 0 : later(run, wait, ...rest));
    """)
    table = seat_player(gm, page, *creatures, **scenario)
    table.seat.do("roll", dice="1d20")
    expect(page.locator(".ticker")).to_be_visible()
    return table


def touch(table, *square):
    """A tap where the square is, with no dragging of the map to find it first."""
    assert in_the_clear(table, *FIGHTERS, square)
    table.page.touchscreen.tap(*table.pixel(*square))


def cancel(table, presses=1):
    for _ in range(presses):
        table.button("Cancel").tap()
    expect(table.actions).to_be_visible()


def mark_a_square(table, action, verb):
    table.action(action).tap()
    table.page.get_by_label("Does what").select_option("enters_area")
    marked = table.page.get_by_text("square marked")
    was_marked = marked.count()
    touch(table, 6, 4)
    expect(marked).to_have_count(1 - was_marked)
    expect(table.button(verb)).to_be_in_viewport(ratio=0.99)
    cancel(table)


def answer_at_each_size(gm, table, answer):
    table.action("End turn").tap()
    becomes(lambda: gm.view()["turn"], "ogre")
    gm.do("move", actor="ogre", path=steps(8, 4, row=4))
    gm.do("move", actor="ogre", path=[[5, 4]])
    for _ in at_each_small_size(table):
        expect(table.button(answer)).to_be_in_viewport(ratio=0.99)
        assert in_the_clear(table, (3, 4), (4, 4))
    assert axe_violations(table.page) == []


def test_the_smallest_phones_show_the_hero_and_its_targets_at_every_step(server, new_page):
    gm = server.campaign(opportunity_attacks="always")
    pond = ["." * 18] * 6 + ["..ww" + "." * 14] + ["." * 18] * 3
    table = seat_on_a_small_phone(gm, new_page, hero([3, 4], swim_speed=30), *FOES, map=pond)
    gm.do("set_table", tutorial=True)
    for _ in at_each_small_size(table):
        for part in (table.region("Coaching"), table.button("Swim"), table.button("End turn")):
            expect(part).to_be_in_viewport(ratio=0.99)
        expect(table.actions.get_by_text("90 of 90")).to_be_in_viewport(ratio=0.99)
        assert in_the_clear(table, (3, 4), (8, 4))
        table.action("Charge").tap()
        expect(table.preview).to_contain_text("Pick an enemy")
        touch(table, 8, 4)
        expect(table.preview).to_contain_text("Charge Ogre")
        expect(table.button("Confirm")).to_be_in_viewport(ratio=0.99)
        touch(table, 8, 5)
        expect(table.preview).to_contain_text("Charge Troll")
        cancel(table, 2)
        mark_a_square(table, "Overwatch", "Set Overwatch")
    answer_at_each_size(gm, table, "Strike")


def test_the_smallest_phones_leave_map_to_cast_and_ready_on(server, new_page):
    gm = server.campaign(system="fifth")
    mage = {"character": True, "casting": {"slots": [2, 1]}, "spells": ["Magic Missile", "Shatter"]}
    table = seat_on_a_small_phone(gm, new_page, hero([3, 4], **mage), *FOES, system="fifth")

    def pick(spell):
        table.button("Spells").tap()
        table.region("Spells").get_by_role("button", name=spell).tap()
        table.region(f"About {spell}").get_by_role("button", name="Pick").tap()
        expect(table.preview).to_contain_text(spell)

    for _ in at_each_small_size(table):
        health = table.actions.get_by_text("90 of 90")
        expect(health).to_be_in_viewport(ratio=0.99)
        assert health.bounding_box()["height"] < 20
        pick("Magic Missile")
        touch(table, 8, 4)
        expect(table.preview).to_contain_text("1 of 3 picked")
        touch(table, 8, 5)
        expect(table.button("Cast on Ogre and Troll ×2")).to_be_in_viewport(ratio=0.99)
        cancel(table)
        pick("Shatter")
        touch(table, 8, 4)
        expect(table.preview).to_contain_text("Catches")
        assert in_the_clear(table, *FIGHTERS)
        cancel(table, 2)
        mark_a_square(table, "Ready", "Ready it")
    answer_at_each_size(gm, table, "Strike with sword")


def test_a_laptops_turn_bar_holds_a_long_order_and_its_action_bar_the_health(server, new_page):
    gm = server.campaign(system="fifth")
    crowd = [ogre([x, 4], id=f"ogre{x}") for x in range(18)]
    gm.show({"system": "fifth", "map": [18, 10], "creatures": crowd})
    gm.do("start_combat", order=[each["id"] for each in crowd])
    table = Table.of(new_page(**LAPTOP), gm)
    expect(table.button("End combat")).to_be_visible()
    places = table.turn.get_by_role("listitem")
    expect(places).to_have_count(18)
    for place in (places.first, places.last):
        expect(place).to_be_in_viewport(ratio=0.99)
    assert table.actions.get_by_text("90 of 90 Hit Points").bounding_box()["height"] < 20


@pytest.mark.parametrize("screen", [DESKTOP, LAPTOP], ids=["desktop", "laptop"])
def test_the_gm_starts_with_the_whole_map_clear_of_the_tools(gm, new_page, screen):
    gm.show({"map": [40, 16], "creatures": [hero([2, 4])]})
    table = Table.of(new_page(**screen), gm)
    expect(table.button("Build")).to_be_visible()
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
    table = Watched.of(page, gm.invite_to_play("ana"))
    table.stop_clock()
    gm.do("attack", actor="ana", target="ogre")
    expect(table.board).to_have_attribute("aria-busy", "true")
    table.run_for(1)
    assert page.evaluate("plateLeft") >= 0


def test_a_phone_keeps_up_with_a_hero_who_explores(gm, new_page):
    table = seat_player(gm, new_page(**PHONE), hero([2, 4]), combat=False, map=[40, 9])
    assert not is_on_screen(table, 32, 4)
    table.seat.do("move", actor="ana", path=steps(2, 30, row=4))
    eventually(lambda: is_on_screen(table, 32, 4))


def test_the_offer_of_a_summary_covers_neither_the_hero_nor_its_card(gm, new_page):
    page = new_page(**PHONE | {"viewport": {"width": 750, "height": 340}})
    table = seat_player(gm, page, hero([2, 1]), ogre([9, 4]))
    table.button("Ana’s card").tap()
    gm.do("end_combat")
    offer = page.get_by_role("status").filter(has=table.button("See the summary")).bounding_box()
    assert offer["x"] + offer["width"] <= page.locator(".creature-card").bounding_box()["x"]
    eventually(lambda: in_the_clear(table, (2, 1)))
