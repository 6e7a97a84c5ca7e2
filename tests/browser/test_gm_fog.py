"""Fog that the GM paints, and seeing what a side sees."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.gm import Part, becomes


@pytest.fixture
def foes_seen(gm):
    player = gm.invite("Pat")
    return lambda: set(player.view()["creatures"]) - {"ana"}


def test_fog_by_hand_is_painted_in_every_shape(table, foes_seen):
    options = table.tool("Fog")
    options.press("By hand", "Room")
    table.click(11, 1)
    becomes(foes_seen, {"imp", "ogre"})

    options.press("Cover", "Rectangle")
    table.drag((8.2, 2.2), (10.8, 4.8))
    becomes(foes_seen, {"ogre"})

    options.press("Polygon")
    for corner in (8.0, 7.8), (10.5, 4.2), (12.5, 7.8), (8.0, 7.8):
        table.click(*corner)
    becomes(foes_seen, set())

    options.press("Reveal", "Brush")
    table.drag((8, 3), (11, 3))
    becomes(foes_seen, {"imp"})

    options.press("Reveal all")
    becomes(foes_seen, {"imp", "ogre"})
    options.press("Reset the fog")
    becomes(foes_seen, set())
    options.press("None")
    becomes(foes_seen, {"imp", "ogre"})
    options.press("Cover all")
    becomes(foes_seen, set())


def test_creatures_are_hidden_and_shown(gm, table, foes_seen):
    gm.do("gm_door", door="oak", state="open")
    table.click(9, 3)
    table.card("Imp").press("Hide from players")
    becomes(foes_seen, set())
    table.card("Imp").press("Show to players")
    becomes(foes_seen, {"imp"})

    options = table.tool("Select and edit")
    table.drag((8.2, 2.2), (11.8, 7.8))
    options.box("Hidden from players").click()
    becomes(lambda: sum("hidden" in each for each in gm.view()["creatures"].values()), 2)


def test_one_key_shows_the_table_as_a_side_sees_it(table):
    in_sight = table.panel("In sight")
    in_sight.says("Imp")

    table.press("v")
    expect(in_sight.element).not_to_contain_text("Imp")
    in_sight.says("Ana")
    Part(table.region("Seeing as a side")).box("Side").select_option("Foes")
    expect(in_sight.element).not_to_contain_text("Ana")
    in_sight.says("Imp")

    table.press("v")
    in_sight.says("Ana")
    expect(table.region("Seeing as a side")).to_be_hidden()
