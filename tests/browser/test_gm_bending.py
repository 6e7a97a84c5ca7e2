"""The GM bends the game: effects, a selection of creatures, calls for rolls, and rests."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, seat_player
from tests.browser.support.gm import GmTable, Part, becomes

ZAP = {"name": "zap", "uses": 3, "refill": "short_rest", "damage": "1"}
CAST = (
    hero([2, 4], powers=[ZAP]),
    hero([2, 6], id="bo", name="Bo"),
    ogre([7, 4], resistances={"fire": "resistant"}),
    ogre([7, 6], id="imp", name="Imp"),
)
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def table(gm, new_page):
    gm.show({"map": [12, 10], "creatures": CAST})
    return GmTable.of(new_page(), gm)


def each(gm, field):
    return {id: one.get(field) for id, one in gm.view()["creatures"].items()}


def group_of(table, count):
    group = Part(table.region("Selected creatures"))
    group.says(f"{count} creature")
    return group


def test_the_next_roll_an_effect_and_a_pool_are_set_on_the_card(gm, table):
    table.click(2, 4)
    card = table.card("Ana")
    card.press("Advantage")
    card.says("Advantage on rolls · next roll")
    card.enter("Bonus to the next roll", -2)
    card.says("-2 to rolls · next roll")
    card.press("Effect")
    form = table.dialog("An effect on Ana")
    form.box("Name").fill("Poisoned")
    form.box("Changes").select_option("Attacks")
    form.box("With").select_option("Disadvantage")
    form.box("It lasts").select_option("For some rounds")
    form.box("Rounds").fill("3")
    form.box("Secret").check()
    form.submit("Give it")
    card.says("Poisoned Disadvantage on attacks · 3 rounds left")
    card.press("One less of Zap")
    card.says("2 of 3")
    card.press("Advantage")
    expect(card.element).not_to_contain_text("Advantage on rolls")
    card.press("End Bonus")
    table.panel("In sight").says(
        "Poisoned (Disadvantage on attacks · 3 rounds left · secret), Zap 2 of 3"
    )
    becomes(lambda: [one["name"] for one in each(gm, "effects")["ana"]], ["Poisoned"])

    table.button("Call a rest").click()
    table.dialog("A rest for Ana and Bo").submit("Rest")
    card.says("3 of 3")
    expect(card.element).not_to_contain_text("Poisoned")


def test_a_selection_is_damaged_healed_marked_and_removed_as_one_undo_each(gm, table):
    table.page.keyboard.down("Shift")
    table.drag((6.2, 3.2), (8.5, 7.5))
    group_of(table, 2)
    table.click(2, 4)
    table.page.keyboard.up("Shift")
    group = group_of(table, 3)
    group.press("Damage")
    form = table.dialog("Damage Imp, Ogre and Ana")
    form.box("Dice or a number").fill("lots")
    form.press("Deal it")
    form.says("cannot be read")
    form.box("Dice or a number").fill("20")
    form.box("Type").fill("fire")
    form.box("Each rolls a save").check()
    form.box("Save").fill("Dexterity")
    form.box("DC").fill("1")
    form.submit("Deal it")
    hurt = {"ana": 80, "bo": 90, "ogre": 85, "imp": 80}
    assert each(gm, "health") == hurt
    group.press("Leave out Ana", "Heal")
    table.dialog("Heal Imp and Ogre").enter("Dice or a number", 3)
    becomes(lambda: each(gm, "health"), hurt | {"ogre": 88, "imp": 83})
    gm.do("undo")
    assert each(gm, "health") == hurt

    group.element.get_by_text("Conditions and effects").click()
    group.press("Prone")
    expect(group.button("Prone")).to_have_attribute("aria-pressed", "true")
    group.press("Remove")
    expect(group.element).to_be_hidden()
    assert sorted(each(gm, "side")) == ["ana", "bo"]
    gm.do("undo")
    assert each(gm, "conditions") == {"ana": [], "bo": [], "ogre": ["prone"], "imp": ["prone"]}


def test_the_keyboard_selects_and_a_plain_click_lets_go_without_moving_anybody(gm, table):
    gm.do("start_combat", order=["ogre", "imp", "ana", "bo"])
    expect(table.turn).to_contain_text("Ogre’s turn")
    table.press("ArrowDown", "ArrowDown", "Shift+Enter")
    group_of(table, 1).says("Imp")
    table.press("ArrowUp", "ArrowUp", "Shift+Enter")
    group = group_of(table, 2)
    table.press("Escape")
    expect(group.element).to_be_hidden()
    table.press("Shift+P")
    group_of(table, 2).says("Bo")
    before = each(gm, "at")
    table.click(6, 3)
    expect(group.element).to_be_hidden()
    assert each(gm, "at") == before


def test_a_finger_selects(gm, new_page):
    gm.show({"map": [12, 10], "creatures": [hero([4, 1]), ogre([7, 1])]})
    table = GmTable.of(new_page(**PHONE), gm)
    table.turn.get_by_role("button", name="Select the party").tap()
    group_of(table, 1).button("Select more").tap()
    table.tap(7, 1)
    table.button("Done: 2 selected").tap()
    group_of(table, 2).button("Disadvantage").tap()
    becomes(lambda: [len(had or ()) for had in each(gm, "effects").values()], [1, 1])


def test_a_player_rolls_what_is_called_for_and_the_gm_sees_who_has_not(gm, new_page):
    pat = seat_player(gm, new_page(**PHONE), *CAST, combat=False, plays=("ana", "bo"))
    table = GmTable.of(new_page(), gm)
    table.button("Select the party").click()

    def call(ability, verb="Call for it"):
        group_of(table, 2).press("Call a roll")
        form = table.dialog("Call on Ana and Bo")
        form.box("What to roll").fill(ability)
        form.box("DC").fill("1")
        form.box("In secret").set_checked(verb == "Roll in secret")
        form.submit(verb)

    call("Stealth", "Roll in secret")
    expect(table.log).to_contain_text("Bo passes the Stealth check in secret")
    pat.button("Log and chat").tap()
    call("Perception")
    asked = Part(pat.region("The GM calls for a roll"))
    asked.says("Perception check")
    assert pat.page.title().startswith("Your roll")
    asked.button("Roll").tap()
    expect(pat.log).to_contain_text("Ana passes the Perception check")
    awaited = Part(table.region("Waiting for the Perception check"))
    expect(awaited.button("Roll for Ana")).to_be_hidden()
    awaited.submit("Roll for Bo")
    expect(pat.log).to_contain_text("Bo passes the Perception check")
    expect(asked.element).to_be_hidden()

    call("Lore")
    asked.says("Lore check")
    Part(table.region("Waiting for the Lore check")).submit("Withdraw the call")
    expect(asked.element).to_be_hidden()
    assert not any("Stealth check" in frame for frame in pat.frames)


def test_a_game_that_applies_no_modifiers_is_offered_none(server, new_page):
    gm = server.campaign(system="free")
    ana = {"id": "ana", "name": "Ana", "side": "party", "at": [2, 2]}
    gm.show({"system": "free", "map": [8, 8], "creatures": [ana]})
    table = GmTable.of(new_page(), gm)
    table.button("Select the party").click()
    group = group_of(table, 1)
    group.press("Effect")
    form = table.dialog("An effect on Ana")
    expect(form.button("Add a modifier")).to_have_count(0)
    form.enter("Name", "Shaken")
    expect(table.log).to_contain_text("Ana gains “Shaken”")
    expect(group.button("Advantage")).to_have_count(0)
