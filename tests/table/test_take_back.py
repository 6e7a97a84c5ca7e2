"""A player takes back their last move."""

import pytest

from tests.support.clients import ok
from tests.table.scenes import seat_everyone, texts, two_rooms

MOVE = {"type": "move", "actor": "bo", "path": [[2, 1], [3, 1]]}
TAKE_BACK = {"type": "take_back", "actor": "bo"}


@pytest.fixture
def fight(table):
    table.gm.do("start_combat", order=["bo", "ana", "ogre"])
    return table


def test_the_place_the_feet_and_the_action_come_back_once(fight):
    before = fight.bo.view()
    fight.bo.do(MOVE)
    assert fight.bo.view()["take_back"] == "bo"
    assert fight.ana.command(TAKE_BACK)["code"] == "forbidden"
    fight.bo.do(TAKE_BACK)
    assert fight.bo.view() == before
    assert texts(fight.ana)[-1] == "Bob takes back a move."
    assert fight.bo.command(TAKE_BACK)["code"] == "nothing_to_undo"


def test_the_summary_follows_it_through_undo_and_redo(fight):
    def tallies():
        return ok(fight.gm.get("summary/"))["creatures"]

    fight.bo.do("move", actor="bo", path=[[1, 2]])
    one_move = tallies()
    fight.bo.do(MOVE)
    two_moves = tallies()
    assert one_move != two_moves
    fight.bo.do(TAKE_BACK)
    assert tallies() == one_move
    fight.gm.do("undo")
    assert tallies() == two_moves
    fight.gm.do("redo")
    assert tallies() == one_move


@pytest.mark.parametrize(
    "since",
    [
        {"type": "roll", "dice": "d20"},
        {"type": "dodge", "actor": "bo"},
        {"type": "end_turn", "actor": "bo"},
        {"type": "gm_door", "door": "gate", "state": "open"},
        {"type": "undo"},
    ],
)
def test_not_after_something_has_been_rolled_or_done(fight, since):
    fight.bo.do(MOVE)
    fight.gm.do(since)
    assert fight.bo.view()["take_back"] is None
    assert fight.bo.command(TAKE_BACK)["code"] == "nothing_to_undo"


def test_not_a_move_that_revealed_ground_or_a_creature(table):
    table.gm.do("gm_door", door="gate", state="open")
    table.gm.do("gm_place", target="ogre", at=[7, 0])
    for _new_ground_then_only_the_ogre in range(2):
        assert "ogre" not in table.ana.view()["creatures"]
        table.ana.do("move", actor="ana", path=[[6, 2]])
        assert table.ana.command("take_back", actor="ana")["code"] == "nothing_to_undo"
        table.gm.do("gm_place", target="ana", at=[5, 2])


def test_not_a_move_that_revealed_only_a_zone_but_one_that_carried_an_aura(server):
    web = {"name": "Web", "cells": [[7, 0]], "at": [7, 0]}
    aura = {"name": "Aura", "cells": [[5, 2]], "at": [5, 2], "follows": "ana", "feet": 5}
    scenario = two_rooms(zones={"web": web, "aura": aura | {"source": "ana", "side": "party"}})
    scenario["creatures"].pop()
    table = seat_everyone(server.campaign(), scenario)
    table.gm.do("gm_door", door="gate", state="open")
    for square in ([6, 2], [5, 2]):
        table.gm.do("gm_place", target="ana", at=square)
    table.ana.do("move", actor="ana", path=[[4, 2]])
    table.ana.do("take_back", actor="ana")
    before = table.ana.view()
    table.ana.do("move", actor="ana", path=[[6, 2]])
    after = table.ana.view()
    assert after["fog"]["explored"] == before["fog"]["explored"]
    assert (len(before["zones"]), len(after["zones"])) == (1, 2)
    assert table.ana.command("take_back", actor="ana")["code"] == "nothing_to_undo"


def test_what_is_done_out_of_sight_neither_shows_in_the_offer_nor_is_taken_back(fight):
    fight.bo.do(MOVE)
    offered = fight.bo.view()
    fight.gm.do("gm_place", target="ogre", at=[10, 2])
    fight.gm.do("roll", dice="d20", secret=True)
    fight.ana.do("chat", text="Not there!")
    assert fight.bo.view() == offered
    fight.bo.do(TAKE_BACK)
    places = {name: each["at"] for name, each in fight.gm.view()["creatures"].items()}
    assert (places["bo"], places["ogre"]) == ([1, 1], [10, 2])


def test_not_while_paused_nor_onto_somebody(fight):
    fight.bo.do(MOVE)
    fight.gm.do("place", sheet={"name": "Imp"}, side="foes", at=[1, 1], hidden=True)
    assert fight.bo.command(TAKE_BACK)["code"] == "occupied"
    fight.gm.do("set_table", paused=True)
    assert fight.bo.command(TAKE_BACK)["code"] == "paused"
