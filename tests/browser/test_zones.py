"""Zones are drawn, listed and read out, hide what they should, and can be removed by the GM."""

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable
from tests.browser.support.table import Table
from tests.table.scenes import seat_everyone, two_rooms


def block(name, west, east, rows, **more):
    cells = [[x, y] for x in range(west, east + 1) for y in rows]
    return {"name": name, "cells": cells, "at": cells[0], **more}


def test_fog_hides_an_ogre_until_the_gm_removes_it_and_undo_brings_it_back(gm, new_page):
    zones = {
        "fog": block("Fog Cloud", 7, 8, range(5), murk="fog", colour="#d5dae3"),
        "dark": block("Darkness", 0, 1, range(3, 5), murk="darkness"),
        "web": block("Web", 2, 3, range(1, 3), difficult="everyone", colour="#7fce6b"),
    }
    seats = seat_everyone(gm, two_rooms(walls=[], zones=zones))
    table, ana = GmTable.of(new_page(), gm), Table.of(new_page(), seats.ana)
    table.panel("In sight")
    ana.button("In sight").click()
    listed = ana.region("In sight")
    expect(listed).to_contain_text("blocks sight")
    expect(listed).to_contain_text("difficult ground")
    expect(listed).not_to_contain_text("Ogre")
    expect(ana.button("Remove Fog Cloud")).to_have_count(0)

    table.button("Remove Fog Cloud").click()
    expect(listed).to_contain_text("Ogre")
    gm.do("undo")
    expect(listed).to_contain_text("Fog Cloud")
    expect(listed).not_to_contain_text("Ogre")
