"""Picture scenes, portraits, pins, exhibits, dice and weather, as people use them."""

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, becomes, file_of, ruled_picture
from tests.browser.support.table import Table
from tests.journal.pages import write
from tests.support.chromium import axe_violations, sit

TAVERN = file_of("tavern.png", ruled_picture((1400, 840), 70))


def guest(page, seat):
    table = Table(page)
    sit(page, seat)
    return table


def test_a_dropped_picture_becomes_a_scene_with_portraits_and_pins(gm, new_page):
    write(gm, "The cellar", "Damp steps.", id="cellar", everybody=True)
    player = guest(new_page(reduced_motion="reduce"), gm.invite("Pat"))
    table = GmTable.empty(new_page(), gm)
    table.choose_map(TAVERN).press("Just a picture")
    picture = player.region("The scene").get_by_role("img")
    expect(picture).to_have_js_property("naturalWidth", 1400)
    for gone in (player.board, player.turn, player.page.get_by_text("You have no hero")):
        expect(gone).to_be_hidden()
    expect(table.button("Build")).to_be_hidden()

    stage = table.panel("Stage")
    stage.press("Add somebody")
    table.dialog("Somebody present").enter("Name", "Marta")
    expect(player.page.get_by_role("list", name="Who is present")).to_have_text("Marta")
    stage.press("Add a pin")
    table.page.mouse.click(400, 300)
    form = table.dialog("A new pin")
    form.box("Label").fill("Trapdoor")
    form.box("Page").select_option("cellar")
    form.submit("Save")
    player.button("Trapdoor").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("Damp steps.")
    player.page.keyboard.press("Escape")

    stage.press("Speak as Marta")
    table.page.keyboard.type("What will it be?\n")
    expect(player.log).to_contain_text("Marta")
    assert axe_violations(player.page) == []
    table.button("Trapdoor").click()
    table.dialog("Trapdoor").box("Hidden from everybody else").check()
    table.dialog("Trapdoor").submit("Save")
    expect(player.button("Trapdoor")).to_be_hidden()


def test_a_title_a_picture_and_a_page_reach_a_spectator(gm, new_page):
    fan = guest(new_page(viewport={"width": 390, "height": 800}), gm.invite("Fan", "spectator"))
    table = GmTable.empty(new_page(), gm)
    table.button("Picture or title").click()
    table.dialog("A picture or a title").enter("Title", "Three days later")
    expect(fan.region("The scene")).to_have_text("Three days later")
    table.choose_file(table.button("Show a picture"), TAVERN)
    shown = fan.region("Shown to everybody")
    expect(shown.get_by_role("img")).to_have_js_property("naturalWidth", 1400)
    shown.get_by_role("button", name="Close").click()
    expect(fan.region("On show")).to_be_visible()
    write(gm, "A letter", "Come alone.", id="letter")
    gm.post("journal/letter/show/")
    expect(shown).to_contain_text("Come alone.")
    table.button("Put it away").click()
    expect(shown).to_be_hidden()


def test_dice_land_as_the_server_rolled_and_weather_can_be_switched_off(gm, new_page):
    gm.show({"map": [8, 6], "creatures": [{"id": "ana", "side": "party", "at": [1, 1]}]})
    table = Table.of(new_page(), gm.invite("Pat"))
    table.page.evaluate(
        """new MutationObserver(() => {
            window.thrown = document.querySelector(".dice-thrown")?.dataset.dice ?? window.thrown;
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    gm.do("roll", dice="1d20+1d6")
    dice = gm.get("log/").json()["entries"][-1]["events"][0]["roll"]["dice"]
    rolled = " ".join(f"d{die['sides']}:{die['value']}" for die in dice)
    becomes(lambda: table.page.evaluate("window.thrown"), rolled)
    gm.do("set_weather", weather="rain")
    rain = table.page.get_by_role("img", name="Weather: rain")
    expect(rain).to_be_visible()
    table.button("Menu").click()
    table.button("Switch dice, effects and weather").click()
    table.page.get_by_label("Weather", exact=True).uncheck()
    expect(rain).to_be_hidden()


def test_a_pin_is_dragged_and_nudged_without_being_opened(gm, new_page):
    gm.show({"map": [8, 6], "creatures": []})
    gm.do("edit_pins", put={"well": {"at": [2.5, 2.5], "label": "Well"}})
    table = GmTable.of(new_page(reduced_motion="reduce"), gm)

    def place():
        return gm.view()["gm"]["stage"]["pins"]["well"]["at"]

    (left, top), (right, bottom) = table.pixel(2, 2), table.pixel(4, 3)
    table.button("Well").hover()
    box = table.button("Well").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    table.page.mouse.down()
    table.page.mouse.move(x + right - left, y + bottom - top, steps=3)
    table.page.mouse.up()
    becomes(lambda: [round(one, 1) for one in place()], [4.5, 3.5])
    expect(table.page.get_by_role("dialog")).to_be_hidden()
    table.button("Well").press("ArrowLeft")
    becomes(lambda: place()[0] < 4.45, True)


def test_somebody_present_is_clear_of_the_title_and_of_a_spectators_commentary(gm, new_page):
    fan = guest(new_page(), gm.invite("Fan", "spectator"))
    player = guest(new_page(viewport={"width": 750, "height": 340}), gm.invite("Pat"))
    table = GmTable.empty(new_page(), gm)
    table.button("Picture or title").click()
    table.choose_file(table.button("Choose a picture"), TAVERN)
    table.dialog("A picture or a title").enter("Title", "The Drowned Rat")
    table.button("Add somebody").click()
    table.dialog("Somebody present").enter("Name", "Marta")

    def is_above(upper, lower):
        box = upper.bounding_box()
        return box["y"] + box["height"] <= lower.bounding_box()["y"]

    marta, also = (one.page.get_by_role("list", name="Who is present") for one in (fan, player))
    assert is_above(marta, fan.page.get_by_role("log", name="Commentary"))
    assert is_above(player.region("The scene").locator("header"), also)
