"""Choosing a campaign's game."""

from tests.support.clients import ok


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
    assert "Installed: sightline, free" in answer.json()["message"]

    body = {"name": "Keep", "system": "free", "options": {"preset": "void"}}
    assert account.post("campaigns/", json=body).json()["code"] == "bad_options"
    assert ok(account.get("campaigns/"))["campaigns"] == []
