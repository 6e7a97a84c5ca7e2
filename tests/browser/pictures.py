"""Plays the demos and saves the manual's pictures in the folder given."""

import re
import sys
import tempfile
from functools import partial
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support.gm import GmTable
from tests.browser.support.table import Table
from tests.support.chromium import PHONE, chromium, open_page
from tests.support.clients import ok
from tests.support.server import Server

MIDDLE = {"x": 65, "y": 240, "width": 1025, "height": 660}


def add_thrower(gm, player):
    entries = ok(gm.get("bestiary/"))["entries"]
    sheet = next(entry["sheet"] for entry in entries if entry["sheet"]["name"].startswith("Pip"))
    gm.do("place", id="pip", sheet=sheet, side="party", at=[10, 9])
    gm.do("assign", target="pip", seat=player.number)


def take_pictures(gm, new_page, folder):
    gm.do("set_table", tutorial=False)
    player = gm.invite("Ana")
    for hero in ("brann", "kessa", "ilya"):
        gm.do("assign", target=hero, seat=player.number)
    table = Table.of(new_page(), player)

    def turn_of(creature, name):
        gm.do("give_turn", target=creature)
        expect(table.turn).to_contain_text(name)

    def save(shown, name, words, **options):
        expect(shown.page.locator("body")).to_contain_text(words)
        shown.save_picture(folder / f"{name}.webp", **options)

    table.hover(13, 9)
    save(table, "moving", "Move 25 ft")
    phone = Table.of(new_page(**PHONE), player)
    phone.tap(11, 9)
    save(phone, "phone", "Move 15 ft")
    phone.page.close()

    turn_of("kessa", "Kessa")
    gm.do("gm_place", target="kessa", at=[9, 13])
    table.action("Charge").click()
    table.hover(20, 12)
    save(table, "charge", "to arrive", clip=MIDDLE)

    turn_of("ilya", "Ilya")
    gm.do("gm_place", target="ilya", at=[12, 9])
    table.action("Overwatch").click()
    table.page.get_by_label("Feet").fill("20")
    save(table, "overwatch", "Set Overwatch", clip=MIDDLE)
    table.button("Set Overwatch").click()
    expect(table.log).to_contain_text("goes on Overwatch")

    add_thrower(gm, player)
    turn_of("pip", "Pip")
    table.action("Throw fire flask").click()
    table.hover(14.2, 11.2)
    save(table, "throw", "Catches Goblin", clip=MIDDLE)

    spectator = Table.of(new_page(), gm.invite("Vi", "spectator"))
    turn_of("raider", "Orc")
    gm.do("move", actor="raider", path=[[x, 9] for x in range(20, 15, -1)])
    save(spectator, "watching", re.compile("(hits|misses) Orc raider"))
    for finished in (table, spectator):
        finished.page.close()
    master = GmTable.of(new_page(), gm)
    master.panel("Bestiary")
    save(master, "running", "Kraken")


def picture_a_spell(gm, new_page, folder):
    player = gm.invite("Ana")
    ids = {one["name"].split()[0]: id for id, one in gm.view()["creatures"].items()}
    player.do("claim", target=ids["Aurel"])
    table = Table.of(new_page(), player)
    gm.do("move", actor=ids["Corvin"], path=[[6, 7], [7, 6], [8, 6]])
    gm.do("attack", actor=ids["Corvin"], target="chief", weapon="Javelin")
    player.do("chat", text="Stand clear of the pit. This will be loud.")
    gm.do("give_turn", target=ids["Aurel"])
    player.do("move", actor=ids["Aurel"], path=[[4, 7], [5, 7], [6, 7], [7, 8], [8, 8], [9, 8]])
    expect(table.turn).to_contain_text("Your turn")
    table.action("Spells").click()
    table.region("Spells").get_by_role("button", name="Thunderwave").click()
    table.hover(11, 8)
    expect(table.preview).to_contain_text("Wolf")
    table.save_picture(folder / "fifth.webp")


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    faults = []
    with (
        tempfile.TemporaryDirectory() as scratch,
        chromium() as browser,
        Server(Path(scratch) / "site") as server,
    ):
        account = server.account("Morgan")
        new_page = partial(open_page, browser, faults)
        picture_a_spell(account.gm_of(ok(account.post("demo/fifth/"))), new_page, folder)
        take_pictures(account.gm_of(ok(account.post("demo/"))), new_page, folder)
    assert not faults, faults


if __name__ == "__main__":
    main(Path(sys.argv[1]))
