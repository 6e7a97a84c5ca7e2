"""Keys on other layouts, and where the cursor starts."""

from playwright.sync_api import expect

from tests.browser.support.fights import hero, ogre, place_of, seat_player
from tests.browser.support.table import Table


def press(table, key, code, **held):
    table.settle()
    table.board.dispatch_event("keydown", {"key": key, "code": code} | held)


def test_shortcuts_go_by_place_on_a_russian_layout_and_by_letter_on_a_latin_one(gm, new_page):
    gm.show({"map": [18, 10], "creatures": [ogre([9, 4]), hero([2, 4])]})
    gm.do("start_combat", order=["ogre", "ana"])
    table = Table.of(new_page(), gm)
    press(table, "\N{CYRILLIC SMALL LETTER U}", "KeyE")
    expect(table.turn).to_contain_text("Ana’s turn")
    press(table, "я", "KeyZ", ctrlKey=True)
    expect(table.turn).to_contain_text("Ogre’s turn")
    press(table, ".", "KeyE")
    press(table, "d", "KeyH")
    expect(table.log).to_contain_text("Ogre dodges")


def test_outside_combat_the_cursor_starts_at_the_players_hero(gm, new_page):
    table = seat_player(gm, new_page(), hero([1, 1]), combat=False)
    table.press("ArrowRight", "Enter")
    expect(table.log).to_contain_text("Ana moves")
    assert place_of(gm, "ana") == (2, 1)
