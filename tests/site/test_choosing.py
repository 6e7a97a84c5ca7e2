"""Choosing a campaign's game."""

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus

from tests.support.chromium import axe_violations, sign_in
from tests.support.clients import Client, ok
from tests.support.systems import install, manuals_system


def test_a_campaign_says_which_game_it_plays(server):
    account = server.account()
    ours, free = account.campaign(), account.campaign(system="free")
    listed = ok(account.get("campaigns/"))["campaigns"]
    assert [row["system"] for row in listed] == ["free", "sightline"]
    assert [gm.view()["system"] for gm in (free, ours)] == ["free", "sightline"]
    assert ok(free.invite("Ana").get(""))["system"] == "free"

    archive = {"file": ("free.zip", free.get("export/").content)}
    copy = account.gm_of(ok(account.post("imports/", files=archive)))
    assert ok(copy.get(""))["system"] == copy.view()["system"] == "free"


def test_an_unknown_game_or_another_games_options_make_no_campaign(server):
    account = server.account()
    answer = account.post("campaigns/", json={"name": "Keep", "system": "chess"})
    assert (answer.status_code, answer.json()["code"]) == (400, "unknown_system")
    assert "“chess”, which is not installed" in answer.json()["message"]
    assert "Installed: sightline, fifth, free" in answer.json()["message"]

    body = {"name": "Keep", "system": "free", "options": {"preset": "void"}}
    assert account.post("campaigns/", json=body).json()["code"] == "bad_options"
    assert ok(account.get("campaigns/"))["campaigns"] == []


def test_a_scenario_suits_its_own_system_and_a_bare_map_suits_any(server):
    gm = server.campaign(system="free")
    imp = {"id": "imp", "side": "foes", "at": [0, 0]}
    gm.show({"map": [4, 4], "creatures": []})
    gm.show({"system": "free", "map": [4, 4], "creatures": [imp | {"numbers": {"Dex": 2}}]})
    for scenario, said in (
        ({"creatures": [imp]}, "creatures are for Sightline, not for Free table"),
        ({"creatures": [imp | {"numbers": {}}]}, 'must say "system": "free"'),
        ({"creatures": [], "system": "chess"}, "installed: sightline, fifth, free"),
    ):
        answer = gm.post("scenes/", json={"map": [4, 4]} | scenario)
        assert answer.status_code == 400
        assert said in answer.json()["message"]


def test_the_rules_page_of_a_game_with_no_rulebook_says_so(server):
    gm = server.campaign(system="free")
    page = gm.get(f"/c/{gm.campaign_id}/rules/").text
    assert "<h1>Free table</h1>" in page
    assert "brings no rulebook" in page


def test_a_campaign_outlasts_its_systems_absence(start_server, new_page, tmp_path):
    duel = install(tmp_path / "duel", *manuals_system())
    server = start_server(env=duel)
    account = server.account()
    gm = account.campaign("At dawn", system="duel")
    gm.show(
        {"system": "duel", "map": [4, 4], "creatures": [{"id": "a", "side": "x", "at": [0, 0]}]}
    )
    entry = ok(gm.post("bestiary/", json={"sheet": {"name": "Rival", "school": "Verdadera"}}))
    view = gm.view()
    server.kill()

    install(tmp_path / "bad", "impostor", "SYSTEM = 7")
    server = start_server(data=server.data, env=install(tmp_path / "bad", "cracked", "1 / 0"))
    account.url, gm = server.url, gm.through(server)
    for answer in gm.get("view/"), gm.get("bestiary/"), gm.post("commands/", json={}):
        assert (answer.status_code, answer.json()["code"]) == (409, "system_missing")
    with pytest.raises(InvalidStatus), gm.connect():
        pass
    archive = {"file": ("dawn.zip", gm.get("export/").content)}
    refusal = account.post("imports/", files=archive).json()
    assert "“duel”, which is not installed" in refusal["message"]
    assert (
        "fails to load" in account.post("campaigns/", json={"name": "X", "system": "cracked"}).text
    )
    assert [row["system"] for row in ok(account.get("campaigns/"))["campaigns"]] == ["duel"]
    assert ok(Client(server.url).get("schema/"))["paths"]

    page = new_page()
    sign_in(page, account)
    expect(page.get_by_role("radio", name="Free table")).to_be_visible()
    expect(page.get_by_text("is installed, but fails to load")).to_have_count(2)
    expect(page.locator(".campaign")).to_contain_text("Needs the system “duel”")
    assert axe_violations(page) == []
    page.get_by_role("link", name="At dawn", exact=True).click()
    expect(page.get_by_text("Nothing in it is lost")).to_be_visible()
    assert "ZeroDivisionError" in server.log
    assert "Traceback" not in server.log
    server.kill()

    server = start_server(data=server.data, env=duel)
    account.url = server.url
    assert gm.through(server).view() == view
    copy = account.gm_of(ok(account.post("imports/", files=archive)))
    assert copy.view()["creatures"] == view["creatures"]
    assert [one["sheet"] for one in ok(copy.get("bestiary/"))["entries"]] == [entry["sheet"]]
