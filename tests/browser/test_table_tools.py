"""Pings, the ruler, templates and drawings."""

import pytest
from playwright.sync_api import expect

from tests.browser.canvas import Watched, camera_of, colour_at, is_centred_on
from tests.browser.support.fights import hero
from tests.browser.support.gm import GmTable, becomes
from tests.support.processes import eventually


@pytest.fixture
def player(gm):
    gm.show({"map": [16, 10], "creatures": [hero([8, 8])]})
    return gm.invite_to_play("ana")


def drawings(seat):
    return [mark["drawing"] for mark in seat.view()["marks"].values()]


def test_a_ping_is_seen_and_look_here_pulls_the_view(gm, player, new_page):
    theirs, table = Watched.of(new_page(), player), GmTable.of(new_page(), gm)
    before = camera_of(theirs)
    theirs.press("p")
    theirs.click(5, 5)
    theirs.shows_word("Pat")
    assert camera_of(theirs) == before

    table.tool("Ping").press("Look here")
    table.click(12, 2)
    eventually(lambda: is_centred_on(theirs, 12.5, 2.5))


def test_the_ruler_measures_a_drag_or_a_path_by_keyboard(gm, player, new_page):
    gm.do("set_options", options={"diagonals": "alternating"})
    table = GmTable.of(new_page(), player)
    ruler = table.tool("Ruler")
    table.drag((5, 2), (9, 6))
    ruler.says("30 ft")

    ruler.press("Start again")
    table.press("ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter", "ArrowLeft")
    ruler.says("15 ft")
    table.press("Escape")
    expect(ruler.element).to_be_hidden()


@pytest.mark.parametrize("shape", ["Burst", "Cone", "Line"])
def test_a_template_is_laid_and_cleared(gm, player, new_page, shape):
    table = GmTable.of(new_page(), player)
    options = table.tool("Templates")
    options.press(shape, "Blue")
    table.drag((6.1, 4.1), (10.2, 4.0))
    laid = {"shape": shape.lower(), "points": [[6, 4], [10, 4]], "colour": "#6fb1ff", "text": ""}
    becomes(lambda: drawings(gm), [laid])
    options.press("Erase my templates")
    becomes(lambda: drawings(gm), [])


def test_a_player_draws_and_labels_and_erases_only_their_own(gm, player, new_page):
    gm.do("draw", id="gm", drawing={"shape": "freehand", "points": [[6, 5], [10, 5]]})
    watcher = Watched.of(new_page(), gm.invite("Sam", "spectator"))
    table = GmTable.of(new_page(), player)
    options = table.tool("Draw")
    options.press("Red")
    table.drag((6, 6), (9, 6))
    eventually(lambda: colour_at(watcher, 7.5, 6.5) == [0xFF, 0x6B, 0x5A])

    options.press("Label")
    table.click(11, 6)
    expect(table.refusal).to_contain_text("text first")
    options.box("Label text").fill("<b>Trap</b>")
    table.click(11, 6)
    watcher.shows_word("<b>Trap</b>")

    options.press("Eraser")
    table.drag((8, 3), (8, 7))
    becomes(
        lambda: sorted(each["colour"] + each["shape"] for each in drawings(gm)),
        ["#f2c14efreehand", "#ff6b5alabel"],
    )
