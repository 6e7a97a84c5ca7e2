"""Moving, doors and refusals, with a mouse."""

from playwright.sync_api import expect

from tests.browser.canvas import colour_at
from tests.browser.support.fights import hero, ogre, place_of, seat_player
from tests.browser.support.gm import two_rooms
from tests.browser.support.table import Table
from tests.support.processes import eventually

DOOR = [
    {"from": [6, 0], "to": [6, 4]},
    {"from": [6, 4], "to": [6, 5], "kind": "door", "id": "gate"},
    {"from": [6, 5], "to": [6, 10]},
]


def questions_sent(page):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    return lambda: sum('"query"' in frame for frame in sent)


def test_a_move_shows_its_cost_without_asking_the_server_and_is_made_by_click_or_drag(gm, new_page):
    page = new_page()
    asked = questions_sent(page)
    rows = ["." * 18] * 4 + ["...~" + "." * 14] + ["." * 18] * 5
    table = seat_player(gm, page, hero([2, 4]), ogre([16, 8]), map=rows)
    expect(table.turn).to_contain_text("Your turn: Ana")
    before = asked()
    table.hover(3, 4)
    expect(table.preview).to_contain_text("Move 10 ft · 1 Action")
    expect(table.preview).to_contain_text("1 difficult square")
    table.hover(10, 4)
    expect(table.preview).to_contain_text("Move 40 ft · 2 Actions")
    assert asked() == before > 0

    table.click(2, 6)
    expect(table.turn).to_contain_text("1 Action · 20 ft left")
    table.drag((2, 6), (5, 6))
    expect(table.turn).to_contain_text("1 Action · 5 ft left")
    assert place_of(gm, "ana") == (5, 6)

    table.click(16, 6)
    expect(table.refusal).to_contain_text("55 ft")
    expect(table.refusal.get_by_role("link")).to_have_text("MOVE-1")
    expect(table.button("Do it anyway")).to_have_count(0)
    box, (x, y) = table.refusal.bounding_box(), table.pixel(16, 6)
    assert box["x"] - 30 < x < box["x"] + box["width"] + 30
    assert box["y"] - 30 < y < box["y"] + box["height"] + 30


def test_waypoints_bend_a_path_and_a_flyer_crosses_a_chasm(gm, new_page):
    rows = ["......__.........."] * 10
    table = seat_player(gm, new_page(), hero([4, 4], fly_speed=30), ogre([16, 8]), map=rows)
    table.click(4, 2, button="right")
    table.hover(5, 4)
    expect(table.preview).to_contain_text("Move 20 ft")
    table.click(5, 4)
    expect(table.turn).to_contain_text("10 ft left")

    table.hover(8, 4)
    expect(table.preview.locator("[data-tone=warn]")).to_be_visible()
    table.button("Fly").click()
    table.click(8, 4)
    expect(table.log).to_contain_text("Ana flies")
    assert place_of(gm, "ana") == (8, 4)


def test_a_large_swimmer_is_centred_on_the_pointer_and_pays_no_extra_for_water(gm, new_page):
    swimmer = hero([2, 4], size="large", swim_speed=30)
    table = seat_player(gm, new_page(), swimmer, ogre([16, 8]), map=["w" * 18] * 10)
    table.hover(6.1, 5.1)
    expect(table.preview).to_contain_text("Move 30 ft")
    table.button("Swim").click()
    table.click(6.1, 5.1)
    expect(table.log).to_contain_text("Ana swims 15 ft")
    assert place_of(gm, "ana") == (5, 4)


def test_a_double_click_ends_one_turn(gm, new_page):
    creatures = hero([2, 4]), hero([2, 6], id="bo", name="Bo"), ogre([16, 8])
    table = seat_player(gm, new_page(), *creatures, plays=("ana", "bo"))
    table.action("End turn").click()
    expect(table.turn).to_contain_text("Your turn: Bo")
    table.settle()
    table.action("End turn").dispatch_event("click", {"detail": 2})
    table.action("Dodge").click()
    expect(table.log).to_contain_text("Bo dodges")


def test_a_move_names_whom_it_would_provoke(server, new_page):
    gm = server.campaign(opportunity_attacks="always")
    table = seat_player(gm, new_page(), hero([4, 4]), ogre([5, 4]))
    table.hover(1, 4)
    expect(table.preview).to_contain_text("Provokes Ogre")


def test_outside_combat_a_player_walks_each_creature_and_opens_a_door(gm, new_page):
    bo = hero([1, 7], id="bo", name="Bo")
    creatures = hero([1, 4]), bo, ogre([9, 4])
    table = seat_player(gm, new_page(), *creatures, combat=False, plays=("ana", "bo"), walls=DOOR)
    table.click(6.0, 4.5)
    expect(table.refusal).to_be_visible()
    table.drag((1, 7), (5, 5))
    expect(table.log).to_contain_text("Bo moves")
    table.click(6.0, 4.5)
    expect(table.log).to_contain_text("Bo opens a door")
    table.button("Switch to Ana").click()
    table.click(7, 4)
    expect(table.log).to_contain_text("Ana moves")
    assert (place_of(gm, "ana"), place_of(gm, "bo")) == ((7, 4), (5, 5))


def test_the_gm_moves_anybody_opens_any_door_and_overrules_a_refusal(gm, new_page):
    creatures = [ogre([8, 4], speed=5), hero([2, 4])]
    gm.show({"map": [18, 10], "creatures": creatures, "walls": DOOR})
    table = Table.of(new_page(), gm)
    table.click(6.0, 4.5)
    table.drag((2, 4), (3, 6))
    expect(table.log).to_contain_text("Ana moves")
    assert [wall["state"] for wall in gm.view()["walls"] if wall["kind"] == "door"] == ["open"]

    gm.do("start_combat", order=["ogre", "ana"])
    expect(table.turn).to_contain_text("Ogre’s turn")
    table.drag((3, 6), (9, 6))
    table.click(13, 4)
    table.button("Do it anyway").click()
    expect(table.log).to_contain_text("Ogre moves")
    assert (place_of(gm, "ogre"), place_of(gm, "ana")) == ((13, 4), (9, 6))


def test_the_outline_of_a_move_leaves_a_door_in_plain_sight(gm, new_page):
    gm.show(two_rooms())
    table = Table.of(new_page(reduced_motion="reduce"), gm.invite_to_play("ana"))
    gm.do("start_combat", order=["ana", "imp"])
    eventually(lambda: colour_at(table, 7.0, 2.5) == [0x6F, 0xD6, 0xFF], "the outline")
    assert colour_at(table, 7.0, 3.25) == [0xC9, 0x8D, 0x45]
