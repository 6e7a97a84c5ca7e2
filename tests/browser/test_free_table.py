"""A short evening of a percentile game at the free table."""

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable, becomes, two_rooms
from tests.support.chromium import PHONE


def test_a_percentile_evening(server, new_page):
    gm = server.campaign(system="free", preset="percentile")
    scene = two_rooms(system="free", options={"preset": "percentile"}, map=[40, 8])
    scene["creatures"][0] |= {"at": [2, 3], "numbers": {"Dex": 60, "Notice": 100}}
    scene["creatures"][1] |= {"numbers": {"Dex": 70}, "texts": {"Notes": "It fears salt"}}
    gm.show(scene)
    seat = gm.invite("Pat")
    gm.do("assign", target="ana", seat=seat.number)
    player, keeper = GmTable.of(new_page(), seat), GmTable.of(new_page(), gm)

    player.hover(6, 3)
    expect(player.preview).to_contain_text("Move 4 m")
    player.drag((2, 3), (6, 3))
    expect(player.log).to_contain_text("Ana moves 4 m.")
    player.click(7.0, 3.5)
    expect(player.log).to_contain_text("Ana opens a door.")

    player.click(6, 3)
    card = player.card("Ana")
    card.enter("Change Sanity", "-7")
    expect(card.box("Sanity")).to_have_text("43 / 50")
    player.action("Sanity").click()
    expect(player.log).to_contain_text("against 43")
    card.element.get_by_text("Sheet", exact=True).click()
    card.press("Notice 100")
    expect(player.log).to_contain_text("Ana passes the Notice check")

    card.press("Markers")
    markers = player.dialog("Markers of Ana")
    markers.box("Marker").fill("Shaken")
    markers.box("Rounds").fill("2")
    markers.submit("Add the marker")
    card.says("Shaken")
    card.press("Auras")
    auras = player.dialog("Auras of Ana")
    auras.box("Aura").fill("Lantern")
    auras.submit("Add the aura")
    expect(keeper.log).to_contain_text("Ana has the aura “Lantern”")
    player.settle()

    # The Imp goes first, and that keeps nobody from moving, however far.
    keeper.start_combat()
    expect(player.turn).to_contain_text("Imp’s turn")
    expect(player.turn).not_to_contain_text("Action")
    player.page.keyboard.press("Escape")
    player.page.mouse.move(*player.pixel(6, 3))
    player.page.mouse.wheel(0, 600)
    player.hover(30, 3)
    expect(player.preview).to_contain_text("Move 24 m")
    player.drag((6, 3), (30, 3))
    becomes(lambda: gm.view()["creatures"]["ana"]["at"], [30, 3])

    gm.do("roll", dice="1d1+3")
    keeper.log.get_by_role("button", name="Apply 4").click()
    keeper.log.get_by_label("Token").select_option(label="Imp")
    keeper.log.get_by_role("button", name="Damage").click()
    expect(keeper.log).to_contain_text("Imp takes 4 damage.")
    keeper.action("End turn").click()
    expect(player.turn).to_contain_text("Your turn: Ana")

    keeper.panel("Settings").press("Change the rules")
    rules = keeper.dialog("The campaign’s rules")
    rules.box("Name of number 10").fill("Spot Hidden")
    rules.box("Name of bar 1").fill("Nerve")
    rules.press("Rolls")
    rules.press("Distance")
    rules.submit("Save")
    player.click(30, 3)
    expect(card.box("Nerve")).to_have_text("43 / 50")
    expect(card.button("Spot Hidden 100")).to_be_visible()

    keeper.click(9, 3)
    keeper.card("Imp").press("Edit sheet")
    sheet = keeper.page.get_by_role("dialog")
    sheet.get_by_label("Darkvision (m)").fill("6")
    sheet.get_by_label("A field of its own").fill("Rage")
    sheet.get_by_role("button", name="Add", exact=True).click()
    sheet.get_by_label("Rage", exact=True).fill("9")
    sheet.get_by_role("button", name="Save", exact=True).click()
    expect(sheet).to_be_hidden()
    imp = gm.view()["creatures"]["imp"]["sheet"]
    assert (imp["darkvision"], imp["numbers"]) == (30, {"Dex": 70, "Rage": 9})
    assert not any("fears salt" in frame for frame in player.frames)


def test_watchers_and_characters_are_shown_this_game_and_not_our_rulebook(server, new_page):
    gm = server.campaign(system="free", preset="percentile")
    gm.show(two_rooms(system="free", options={"preset": "percentile"}))
    seat = gm.invite("Pat")
    gm.do("assign", target="ana", seat=seat.number)
    gm.do("start_combat", order=["ana", "imp"])
    seat.do("marker", actor="ana", name="Shaken", rounds=2)
    seat.do("bar", actor="ana", by=-6)
    seat.do("bar", actor="ana", bar="Sanity", by=-4)

    player = GmTable.of(new_page(**PHONE), seat)
    player.panel("Characters").element.get_by_role("button", name="Ana").first.tap()
    ana = player.dialog("Ana")
    expect(ana.box("Sanity")).to_have_text("46 / 50")
    expect(ana.element.get_by_text("Shaken")).to_have_count(1)

    watcher = GmTable.of(new_page(), gm.invite("Sam", "spectator"))
    expect(watcher.turn).to_contain_text("Shaken")
    expect(watcher.turn).not_to_contain_text("Action")
    seat.do("check", actor="ana", ability="Sanity")
    commentary = watcher.page.get_by_role("log", name="Commentary")
    expect(commentary).to_contain_text("against 46")
    expect(commentary).not_to_contain_text("hidden bonus")

    player.page.keyboard.press("Escape")
    gm.do("end_combat")
    player.button("See the summary").tap()
    summary = player.dialog("The fight in figures")
    expect(summary.button("Damage taken")).to_have_attribute("aria-pressed", "true")
    summary.says("against 50.5")
    for words in "Overwatch", "ucky":
        expect(summary.element).not_to_contain_text(words)
