"""The system of docs/systems.md, installed as a package of its own and played in the browser."""

import re

from playwright.sync_api import expect

from tests.browser.support.fights import place_of, seat_player
from tests.browser.support.gm import GmTable, becomes, file_of
from tests.support.chromium import sign_in
from tests.support.clients import ok
from tests.support.systems import install, manuals_system

ANA = {"id": "ana", "name": "Ana", "side": "party", "at": [3, 4], "health": 90, "blade": 100}
RIVAL = {"id": "rival", "name": "Rival", "side": "foes", "at": [5, 4], "health": 1, "nerve": 1}


def test_the_manuals_system_is_chosen_and_played(start_server, new_page, tmp_path):
    server = start_server(env=install(tmp_path, *manuals_system()))
    account, page = server.account(), new_page()
    sign_in(page, account)
    page.get_by_label("Name").fill("At dawn")
    expect(page.get_by_role("radio", name="Sightline")).to_be_checked()
    duel = page.get_by_role("radio", name="Duel")
    expect(duel).to_have_accessible_description("Rapiers, nerve and first blood.")
    duel.check()
    expect(page.get_by_label("Rules")).to_be_hidden()
    page.get_by_role("button", name="Create campaign").click()
    page.wait_for_url(re.compile("/c/"))
    host = GmTable(page)
    gm = account.gm_of(ok(account.get(f"campaigns/{page.url.split('/')[-2]}/")))

    rival = RIVAL | {"school": "Verdadera", "blade": 777}
    table = seat_player(gm, new_page(), ANA, rival, system="duel")
    table.action("Move").click()
    table.click(4, 4)
    becomes(lambda: place_of(gm, "ana"), (4, 4))
    table.action("Thrust").click()
    table.click(5, 4)
    expect(page.get_by_text("Does Rival spend 1 Nerve to parry Ana?")).to_be_visible()
    page.get_by_role("button", name="Parry").click()
    expect(table.log).to_contain_text("Ana is Off balance")

    # With no Nerve left there is no prompt. Only a natural 1 misses.
    while "beaten" not in gm.view()["creatures"]["rival"]["conditions"]:
        gm.do("end_turn", actor="ana")
        gm.do("end_turn", actor="rival")
        last = ok(gm.get("view/"))["seq"]
        table.action("Thrust").click()
        table.click(5, 4)
        becomes(lambda: ok(gm.get("view/"))["seq"] > last, True)  # noqa: B023
    expect(table.log).to_contain_text("Rival yields")
    assert gm.view()["creatures"]["rival"]["conditions"] == ["beaten"]
    sent = "".join(table.frames)
    assert '"school":"Verdadera"' in sent
    assert '"blade":777' not in sent

    bestiary = host.panel("Bestiary")
    bestiary.says("The bestiary is empty")
    bestiary.press("New creature")
    form = host.dialog("New creature")
    form.box("Name").fill("Second")
    form.box("Guard").fill("17")
    form.submit("Save")
    host.choose_file(bestiary.button("Import"), file_of("more.csv", b"name,school\nThird,Italian"))
    preview = host.dialog("Import more.csv")
    preview.says("Italian")
    preview.submit("Import")
    host.place("Second", (8, 4))
    becomes(lambda: [one["sheet"]["guard"] for one in gm.view()["creatures"].values()].count(17), 1)
    assert "Traceback" not in server.log
