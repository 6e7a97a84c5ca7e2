"""Spells, features and legendary actions, picked and aimed on the action bar."""

from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, seat_player
from tests.browser.support.gm import GmTable, becomes
from tests.browser.support.table import Table
from tests.support.chromium import axe_violations

SPELLS = ["Fire Bolt", "Magic Missile", "Shield", "Bless", "Blur", "Fireball", "Prestidigitation"]
MAGE = {"character": True, "casting": {"slots": [2, 1, 1]}, "spells": SPELLS, "temp_health": 4}
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}


def next_round(gm):
    for actor in gm.view()["order"]:
        gm.do("end_turn", actor=actor)


def test_darts_at_a_higher_slot_a_habit_and_a_spell_left_to_the_gm(server, new_page):
    gm, page = server.campaign(system="fifth"), new_page()
    foes = ogre([9, 3]), ogre([9, 5], id="troll", name="Troll")
    table = seat_player(gm, page, hero([3, 4], **MAGE), *foes, system="fifth")
    expect(table.actions).to_contain_text("+4 temporary HP")

    table.press("k")
    table.region("Spells").get_by_role("button", name="Shield").click()
    table.region("About Shield").get_by_role("button", name="Never").click()
    becomes(lambda: gm.view()["creatures"]["ana"]["sheet"]["habits"], {"Shield": "never"})
    page.get_by_label("Search the spells").fill("missile")
    expect(table.region("About Magic Missile")).to_contain_text("3 shots")
    assert axe_violations(page) == []
    page.keyboard.press("Enter")
    table.button("Level 2 ×1").click()
    table.click(9, 3)
    expect(table.preview).to_contain_text("1 of 4 picked")
    table.click(9, 5)
    table.button("Cast on Ogre and Troll ×3").click()
    expect(table.log).to_contain_text("Ana casts Magic Missile at level 2.")
    expect(table.log.get_by_text("Troll takes")).to_have_count(3)
    expect(table.actions.get_by_label("Level 2 slots: 0 of 1")).to_be_visible()
    expect(table.actions.get_by_label("Action: spent", exact=True)).to_be_visible()

    next_round(gm)
    expect(table.actions.get_by_label("Action: ready", exact=True)).to_be_visible()
    running = GmTable.of(new_page(), gm)
    table.press("k")
    table.region("Spells").get_by_role("button", name="Prestidigitation").click()
    expect(table.region("The text of Prestidigitation")).to_be_visible()
    table.click(4, 3)
    left = running.region("Left to you")
    expect(left).to_contain_text("Ana leaves Prestidigitation to the GM")
    left.get_by_label("Add a creature").select_option("Ogre")
    left.get_by_role("button", name="Leave out Ana").click()
    left.get_by_role("button", name="Damage").click()
    form = running.dialog("Damage Ogre")
    form.box("Dice or a number").fill("17")
    form.submit("Deal it")
    expect(running.log).to_contain_text("Ogre takes 17 damage")
    assert not any('"concerns"' in frame for frame in table.frames)

    next_round(gm)
    expect(table.actions.get_by_label("Action: ready", exact=True)).to_be_visible()
    table.press("k")
    table.region("Spells").get_by_role("button", name="Blur").click()
    expect(table.button("Level 3 ×1")).to_have_attribute("aria-pressed", "true")
    table.button("Cast it").click()
    expect(table.actions).to_contain_text("Concentrating on Blur")
    gm.do("gm_damage", targets=["ana"], dice="94")
    expect(table.actions.get_by_label("Death saves failed: 0")).to_be_visible()


def test_an_area_and_several_targets_by_touch(server, new_page):
    gm, page = server.campaign(system="fifth"), new_page(**PHONE)
    friend = hero([5, 4], id="bo", name="Bo")
    table = seat_player(gm, page, hero([3, 4], **MAGE), friend, ogre([7, 4]), system="fifth")

    def pick(spell):
        table.button("Spells").tap()
        table.region("Spells").get_by_role("button", name=spell).tap()
        table.region(f"About {spell}").get_by_role("button", name="Pick").tap()
        expect(table.preview).to_contain_text(spell)

    pick("Bless")
    table.tap(5, 4)
    table.button("Cast on Bo").tap()
    expect(table.actions).to_contain_text("Concentrating on Bless")
    next_round(gm)
    expect(table.actions.get_by_label("Action: ready", exact=True)).to_be_visible()
    pick("Fireball")
    table.tap(8, 4)
    for words in ("Catches", "Ogre", "On your own side: Bo", "to fail: Bo", "8d6 fire"):
        expect(table.preview).to_contain_text(words)
    table.button("Confirm").tap()
    expect(table.actions.get_by_label("Level 3 slots: 0 of 1")).to_be_visible()


def test_a_dragons_multiattack_and_legendary_action(server, new_page):
    gm = server.campaign(system="fifth", legendary_prompts=True)
    dragon = {"id": "red", "side": "foes", "at": [5, 3], "monster": "Adult Red Dragon"}
    gm.show({"system": "fifth", "map": [18, 10], "creatures": [dragon, hero([4, 4], health=900)]})
    gm.do("start_combat", order=["red", "ana"])
    table = Table.of(new_page(), gm)
    expect(table.actions).to_contain_text("3 attacks")
    table.action("Rend").click()
    table.click(4, 4)
    expect(table.actions).to_contain_text("2 attacks")
    table.press("Shift+K")
    table.press("Escape")

    next_round(gm)
    prompt = table.region("Legendary action")
    prompt.get_by_role("button", name="Fiery Rays").click()
    table.click(4, 4)
    table.press("y")
    expect(table.log).to_contain_text("Fiery Rays on Ana")
    expect(table.actions.get_by_label("Legendary actions: 3 of 3")).to_be_visible()
