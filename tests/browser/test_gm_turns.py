"""Running a fight, and overruling it."""

from playwright.sync_api import expect

from tests.browser.canvas import camera_of
from tests.browser.support.gm import GmTable, Part, becomes, two_rooms
from tests.support.clients import ok

INITIATIVE = {"Ana": 20, "Imp": 10, "Ogre": 5}


def fight(seat):
    view = seat.view()
    return view["order"], view["turn"]


def test_combat_starts_with_typed_initiative_and_the_surprised_are_alerted(gm, table):
    table.start_combat({"Ana": 3, "Imp": 18, "Ogre": 11}, surprised=["Imp"])
    assert fight(gm) == (["imp", "ogre", "ana"], "ogre")

    table.panel("Turns").press("Alert Imp")
    becomes(lambda: gm.view()["creatures"]["imp"]["conditions"], ["reeling"])
    table.button("End combat").click()
    table.dialog("End combat?").submit("Cancel")
    assert gm.view()["round"] == 1
    table.button("End combat").click()
    table.dialog("End combat?").submit("End combat")
    assert gm.view()["round"] is None


def test_the_turns_panel_says_what_to_do_next_and_then_how_everybody_fares(gm, table):
    turns = table.panel("Turns")
    turns.says("Press Start combat")
    table.press("v")
    turns.says("Stop seeing as a side")
    table.press("v")
    table.start_combat(INITIATIVE)
    gm.do("gm_health", target="ogre", health=12)
    gm.do("gm_condition", target="ogre", condition="prone", on=True)
    expect(turns.element.get_by_role("listitem").last).to_contain_text("Ogre12 of 30 · Prone")


def test_the_camera_closes_in_on_a_fight_on_a_large_map(gm, new_page):
    gm.show(two_rooms(map=[80, 50]))
    table = GmTable.of(new_page(), gm)
    assert camera_of(table)[2] < 20
    table.start_combat(INITIATIVE)
    across, down, side = camera_of(table)
    assert side == 44
    assert abs(across - 8) < 5 and abs(down - 5) < 2


def test_the_unseen_are_left_out_and_join_later_without_disturbing_the_turn(gm, table):
    table.button("Start combat").click()
    table.dialog("Start combat").press("Leave out the unseen")
    # The Ogre rolls as it joins, and cannot beat this.
    table.dialog("Start combat").box("Initiative of Ana").fill("30")
    table.dialog("Start combat").submit("Begin")
    assert fight(gm) == (["ana"], "ana")

    turns = table.panel("Turns")
    turns.press("Add Ogre to the fight")
    becomes(lambda: fight(gm), (["ana", "ogre"], "ana"))
    turns.press("Take Ogre out of the fight")
    becomes(lambda: fight(gm), (["ana"], "ana"))


def test_the_order_is_changed_by_dragging_by_keys_and_by_typing(gm, table):
    table.start_combat(INITIATIVE)
    turns = table.panel("Turns")

    def grip(name):
        return turns.element.get_by_role("button", name=f"Move {name}:")

    grip("Ogre").drag_to(grip("Ana"))
    becomes(lambda: fight(gm), (["ogre", "ana", "imp"], "ana"))
    for place in 1, 2:
        expect(grip("Ogre")).to_be_focused()
        table.page.keyboard.press("ArrowDown")
        expect(turns.element.get_by_role("listitem").nth(place)).to_contain_text("Ogre")
    assert fight(gm) == (["ana", "imp", "ogre"], "ana")
    turns.enter("Initiative of Imp", 1)
    becomes(lambda: fight(gm), (["ana", "ogre", "imp"], "ana"))


def test_turns_are_skipped_handed_over_timed_and_paused(gm, table):
    player = gm.invite_to_play("ana")
    table.start_combat(INITIATIVE)
    turns = table.panel("Turns")
    turns.box("Turn timer").select_option("1 minute")
    turns.press("Skip this turn")
    becomes(lambda: gm.view()["turn"], "imp")
    expect(table.turn.get_by_role("timer")).to_be_visible()

    turns.press("Hand the turn to Ana", "Pause the table")
    expect(turns.button("Resume play")).to_be_visible()
    assert not player.command("dodge", actor="ana")["ok"]
    turns.press("Resume play")
    expect(turns.button("Pause the table")).to_be_visible()
    player.do("dodge", actor="ana")


def test_a_called_trigger_waits_in_view_until_the_gm_says_that_it_happens(gm, table):
    gm.do("gm_place", target="imp", at=[6, 3])
    table.start_combat(INITIATIVE)
    trigger = {"on": "called", "text": "the bell rings"}
    gm.do("overwatch", actor="ana", trigger=trigger, response={"type": "attack"})
    gm.do("end_turn", actor="ana")
    banner = Part(table.region("Overwatch of Ana"))
    banner.says("the bell rings")
    banner.box("Who sets it off").select_option("Imp")
    banner.submit("It happens")
    events = ok(gm.get("log/"))["entries"][-1]["events"]
    assert [event["target"]["id"] for event in events if event["type"] == "check"] == ["imp"]


def test_anything_about_a_creature_is_set_by_hand_and_undone(gm, table):
    player = gm.invite("Pat")
    table.start_combat({"Ana": 1, "Imp": 2, "Ogre": 3})

    def ogre(*keys):
        return lambda: [gm.view()["creatures"]["ogre"].get(key) for key in keys]

    table.turn.get_by_role("button", name="Ogre").click()
    card = table.card("Ogre")
    card.box("Health (or -7, +3)").fill("-12")
    player.do("chat", text="Take that")
    expect(table.log).to_contain_text("Take that")
    card.box("Health (or -7, +3)").press("Enter")
    card.enter("Actions left", 1)
    card.element.get_by_text("Conditions, player and side").click()
    card.press("Prone")
    card.enter("Side", "Party")
    card.box("Played by").select_option("Pat")
    wanted = [18, ["prone"], "party", player.number]
    becomes(ogre("health", "conditions", "side", "owner"), wanted)
    assert gm.view()["actions"] == 1
    expect(table.log).to_contain_text("The GM")

    card.press("Put anywhere")
    table.click(5, 6)
    becomes(ogre("at"), [[5, 6]])
    card.submit("Remove")
    assert "ogre" not in gm.view()["creatures"]
    table.button("Undo").click()
    becomes(lambda: gm.view()["turn"], "ogre")
    assert ogre("health", "conditions", "side", "owner")() == wanted

    table.turn.get_by_role("button", name="Imp").click()
    table.press("Delete")
    becomes(lambda: gm.view()["order"], ["ogre", "ana"])


def test_the_gm_is_offered_the_end_of_a_fight_that_one_side_has_won(gm, table):
    decided = Part(table.region("The fight is decided"))
    gm.do("gm_condition", target="imp", condition="dead", on=True)
    gm.do("start_combat", order=["ana", "imp", "ogre"])
    expect(table.turn).to_contain_text("Ana’s turn")
    table.settle()
    expect(decided.element).to_have_count(0)
    gm.do("gm_health", target="ogre", health=0)
    decided.submit("End combat")
    assert gm.view()["round"] is None


def test_the_bar_shows_seven_creatures_whole_on_a_laptop(gm, new_page):
    foes = [{"id": f"imp{n}", "name": f"Imp {n}", "side": "foes", "at": [9, n]} for n in range(6)]
    ana = {"id": "ana", "name": "Anastasia the Shieldbearer", "side": "party", "at": [5, 3]}
    gm.show(two_rooms(creatures=[ana, *foes]))
    gm.do("start_combat", order=["ana", *(each["id"] for each in foes)])
    table = GmTable.of(new_page(), gm)
    for width in (1440, 1280, 1024):
        table.page.set_viewport_size({"width": width, "height": 720})
        for place in (0, 6):
            expect(table.page.locator(".order > li").nth(place)).to_be_in_viewport(ratio=0.99)
