"""While no GM is at the table, the board can wait for one."""

import pytest

from tests.support.clients import ok
from tests.support.processes import eventually

ROOM = {"map": [9, 4], "creatures": [{"id": "ana", "side": "party", "at": [1, 1]}]}


@pytest.fixture
def gm(server):
    account = server.account()
    gm = account.gm_of(ok(account.post("campaigns/", json={"name": "Keep", "wait_for_gm": True})))
    gm.show(ROOM)
    return gm


@pytest.fixture
def ana(gm):
    return gm.invite_to_play("ana", "Ana")


def step(seat, x):
    return seat.command("move", actor="ana", path=[[x, 1]])


def test_the_board_waits_for_the_gm_but_talk_and_the_journal_do_not(gm, ana):
    assert step(ana, 2)["message"] == "The board is paused until the GM is back."
    assert ana.command("play_turn", actor="ana")["code"] == "paused"
    ana.do("chat", text="Anybody?")
    ok(ana.post("journal/", json={"title": "Last week"}))
    with gm.connect():
        eventually(lambda: step(ana, 2)["ok"], "the board to open")
    eventually(lambda: ana.command("check", actor="ana", ability="x").get("code") == "paused")
    assert ana.command("take_back", actor="ana")["code"] == "paused"


def test_it_can_be_switched_off_whatever_is_undone_and_is_off_for_programs(server, gm, ana):
    gm.do("set_table", wait_for_gm=False)
    gm.do("place", id="bo", sheet={"name": "Bo"}, side="party", at=[5, 3])
    gm.do("undo")
    assert step(ana, 2)["ok"]
    assert not server.campaign().view()["settings"]["wait_for_gm"]
