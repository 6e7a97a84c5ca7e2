"""Each screen by touch on the smallest phone in the light theme, and by keys in the dark one."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.fights import SWORD, hero, ogre
from tests.browser.support.gm import becomes, file_of, ruled_picture
from tests.browser.support.visitor import MAP, WAYS, Visitor
from tests.content.sounds import add_sound, tone
from tests.journal.pages import write
from tests.support.clients import ok

PICTURE = file_of("tavern.png", ruled_picture((700, 420), 70))


@pytest.fixture(params=WAYS)
def visit(request, new_page):
    faults = []
    yield lambda seat: Visitor(new_page, request.param, seat, faults)
    assert not faults, "\n".join(sorted(set(faults)))


def player_of(gm, *creatures, **scenario):
    gm.show({"map": MAP, "creatures": creatures} | scenario)
    return gm.invite_to_play("ana")


def check_each(table, group):
    """Every page of the dialog, by the buttons of one group."""
    pages = table.page.get_by_role("group", name=group, exact=True).get_by_role("button")
    expect(pages.first).to_be_visible()
    for page in pages.all():
        table.use(page)
        table.check_dialog()


def build_a_character(table, origin):
    table.use("Make a character")
    table.check_dialog("Or take a ready one")
    table.use("Build your own", table.page.get_by_role("radio", name=origin))
    expect(table.region("So far")).to_contain_text(origin)
    check_each(table, "Step")
    table.page.get_by_label("Name", exact=True).fill("Mira")
    table.use("Create")
    expect(table.dialog("Mira").element).to_be_visible()
    check_each(table, "Page")


def test_a_fifth_edition_character(server, visit):
    gm = server.campaign(system="fifth")
    gm.do("set_table", players_edit_sheets=True)
    table = visit(gm.invite("Pat"))
    build_a_character(table, "Wizard")
    for *way, words in [
        ("Sheet", table.page.get_by_role("button", name="Armour Class"), "Set by hand"),
        ("Spells", "Add your own spell", "A blast"),
        ("Gear", "Add equipment", "Search"),
        ("Add your own item", "Counts as"),
    ]:
        table.use(*way)
        table.check_dialog(words)
        table.close_dialog()


def test_a_hero_of_our_own_game(gm, visit):
    table = visit(gm.invite("Pat"))
    build_a_character(table, "Reaver")


def test_fifth_edition_spells_and_prompts(server, visit):
    gm = server.campaign(system="fifth")
    mage = {"character": True, "casting": {"slots": [2, 1]}, "spells": ["Magic Missile", "Shield"]}
    pat = player_of(gm, hero([2, 3], **mage), ogre([3, 3]), system="fifth")
    gm.do("start_combat", order=["ana", "ogre"])
    table = visit(pat)
    table.use("Spells")
    table.check(table.region("Spells"), "Shield")
    table.use(table.region("Spells").get_by_role("button", name="Magic Missile"))
    if table.by_touch:
        table.check(table.region("Spells"), "3 shots")
        table.use("Pick")
    table.pick(3, 3)
    table.check(table.preview, "1 of 3 picked")
    table.use("Cast on Ogre ×3", "End turn")
    becomes(lambda: gm.view()["turn"], "ogre")
    gm.do("move", actor="ogre", path=[[4, 3]])
    table.check(table.region("Opportunity Attack"))
    table.use("Hold back")
    becomes(lambda: gm.view()["creatures"]["ogre"]["at"], [4, 3])


def test_the_fifth_edition_bestiary(server, visit):
    gm = server.campaign(system="fifth")
    gm.show({"map": MAP, "creatures": []})
    table = visit(gm)
    tabs = table.page.get_by_role("navigation", name="Panels", exact=True).get_by_role("button")
    expect(tabs).to_have_count(5)
    for tab in tabs.all():
        expect(tab).to_be_in_viewport(ratio=1)
    bestiary = table.panel("Bestiary")
    bestiary.box("Search the bestiary").fill("adult red")
    table.check(bestiary, "Adult Red Dragon")
    table.use("Read Adult Red Dragon")
    table.check_dialog("Legendary")
    table.use("Copy and edit")
    table.check(table.dialog("New creature"))
    table.close_dialog()
    table.use("Paste", "Start from an example")
    table.check_dialog()
    table.use("Preview")
    table.check_dialog("understood in full")
    table.use("Import")
    becomes(lambda: len(ok(gm.get("bestiary/"))["entries"]), 1)


def test_odds_balance_and_turns_that_the_table_plays(gm, visit):
    plain = {"weapons": [SWORD], "tactics": "plain"}
    foes = ogre([3, 3], **plain, health=900), ogre([5, 2], id="imp", name="Imp", health=1)
    scene = gm.show({"map": MAP, "creatures": [hero([2, 3], **plain, health=9), *foes]})
    ok(gm.post(f"scenes/{scene}/odds/", json={"fights": 2}))
    table = visit(gm)
    table.panel("Odds").says("From 2 fights")
    ok(gm.post(f"scenes/{scene}/odds/balance/", json={"risk": 0.05, "kind": "Ogre", "fights": 2}))
    table.panel("Turns")
    table.check(table.panel("Odds"), "Remove 1 × Ogre")
    table.use("Worst")
    table.check(table.region("Replay"), "The worst fight")
    table.use("Back to the table")
    gm.do("start_combat", order=["ogre", "ana", "imp"])
    table.check(table.panel("Turns"), "Imp")
    table.use(table.page.get_by_label("Foes", exact=True), "Close the panel")
    expect(table.turn).to_contain_text("Ana’s turn")
    gm.do("undo")
    table.check(table.region("The table plays"), "holding its turns")
    table.use("Take over")
    table.use("Show its plan")
    table.check(table.region("Plan"), "Ogre attacks Ana")


def test_a_picture_scene_with_its_pins_sound_and_talk(gm, visit):
    write(gm, "The cellar", "Damp steps, and 2d4 rats.", id="cellar", everybody=True)
    add_sound(gm, "Drip.wav", tone())
    table, player = visit(gm), visit(gm.invite("Pat"))
    table.choose_map(PICTURE)
    table.use("Just a picture")
    table.check(table.panel("Stage"))
    table.use("Add somebody")
    table.check_dialog()
    table.dialog("Somebody present").enter("Name", "Marta")
    table.use("Add a pin")
    if table.by_touch:
        table.page.touchscreen.tap(160, 284)
    else:
        table.page.keyboard.press("Enter")
    table.dialog("A new pin").box("Label").fill("Trapdoor")
    table.dialog("A new pin").box("Page").select_option("cellar")
    table.check_dialog()
    table.use("Save")
    table.check(table.panel("Sound"), "Drip")
    table.use("New playlist", "Add Drip")
    table.dialog("New playlist").box("Name").fill("Below")
    table.check_dialog()
    table.use("Save", "Play Below")
    table.check(table.region("Sound"), "Below, 1 of 1")
    table.panel("Log and chat").box("Speak as").select_option("As somebody else…")
    table.check_dialog()
    table.dialog("Speak as somebody else").enter("Name", "Odo")
    table.page.get_by_label("Message", exact=True).fill("That is **[[3d1]] silver**.")
    table.use("Send")

    expect(player.button("Trapdoor")).to_be_visible()
    player.check(player.page.locator(".shell"), "Marta")
    player.use("Trapdoor")
    player.check_dialog("Damp steps")
    player.close_dialog()
    player.use("Menu", "Set the volume")
    player.check_dialog("Music")
    player.close_dialog()
    player.check(player.panel("Log and chat"), "3 silver")


def test_the_journal(gm, visit):
    gm.show({"map": MAP, "creatures": [hero([2, 3])]})
    write(gm, "Harbour", "# Gulls\n\nA berth is 2d4 silver.", folder="Places", everybody=True)
    table = visit(gm)
    journal = table.panel("Journal")
    table.check(journal, "Harbour")
    table.use(journal.element.get_by_role("button", name="Harbour"))
    table.check(journal, "A berth")
    table.use("Name and sharing")
    table.check_dialog("Everybody")
    table.close_dialog()
    table.use("Write", "GM’s passage")
    expect(journal.box("Passage 1")).to_be_visible()
    table.check(journal)
    table.use("Link")
    table.check_dialog("Party notes")


def test_regions_things_and_loot(gm, visit):
    pat = player_of(gm, hero([2, 3]))
    table = visit(gm)
    table.tool("Regions", touch=table.by_touch)
    table.use("Stairs", "Pit trap")
    table.pick(4, 3)
    table.dialog("A new region").box("Add to the sentence").select_option("wait for your word")
    table.check_dialog()
    table.use("Add the region")
    table.check(table.region("Regions options"), "Dexterity save")
    options = table.tool("Things", touch=table.by_touch)
    table.use("Your pictures")
    table.choose_file(table.button("Add a picture"), PICTURE)
    table.check_dialog("tavern")
    table.close_dialog()
    table.use("Chest")
    table.pick(2, 4)
    options.enter("Add loot", "2 Healing potion")
    table.check(options, "2 × Healing potion")

    player = visit(pat)
    player.check(player.panel("In sight"), "Chest")
    player.use("Open Chest")
    player.check_dialog("Healing potion")
    player.use("Take everything")
    pat.do("move", actor="ana", path=[[3, 3], [4, 3]])
    table.check(table.region("Ana waits in Pit trap"))
    table.use("It happens")
    expect(table.region("Ana waits in Pit trap")).to_be_hidden()


def test_the_free_table(server, visit):
    gm = server.campaign(system="free", preset="percentile")
    ana = {"id": "ana", "name": "Ana", "side": "party", "at": [2, 3], "numbers": {"Notice": 60}}
    player_of(gm, ana, system="free", options={"preset": "percentile"})
    table = visit(gm)
    table.pick(2, 3)
    card = table.card("Ana")
    table.use(card.element.get_by_text("Sheet", exact=True))
    table.check(card, "Notice")
    for button in ("Markers", "Auras", "Edit sheet"):
        table.use(button)
        table.check_dialog()
        table.close_dialog()
    table.use("Notice 60", "Close the card")
    gm.do("roll", dice="1d1+3")
    log = table.panel("Log and chat")
    table.use("Apply 4")
    table.check(log, "Damage")
    table.check(table.panel("Characters"))
    table.panel("Settings")
    table.use("Change the rules")
    check_each(table, "Part of the rules")
