import json

import pytest

from tests.support.clients import ok
from tests.table.scenes import seq_of, texts

HALF_AN_HOUR = 1800


def step(table):
    return table.bo.do("move", actor="bo", path=[[2, 1]])["seq"]


def test_the_gm_chooses_whose_view_spectators_get(table):
    assert table.fan.view() == table.ana.view()
    with table.fan.connect() as socket:
        for side, seen in (("foes", {"ogre"}), (None, {"ana", "bo", "ogre"})):
            table.gm.do("set_spectating", side=side)
            view = socket.until(lambda view, side=side: view["side"] == side)
            assert set(view["creatures"]) == seen
            assert view == table.fan.view()
            assert view["gm"] is None


def test_the_delay_holds_on_every_route_and_in_a_fresh_process(table, server, start_server):
    table.gm.do("set_spectating", delay=HALF_AN_HOUR)
    routes = ("view/", "log/", "timeline/", "summary/", "replay/?after=0", "view/?seq=999")
    held = [table.fan.get(route).text for route in routes]
    step(table)
    table.gm.do("start_combat")
    assert [table.fan.get(route).text for route in routes] == held
    fresh = start_server(data=server.data)
    table.gm, table.fan = table.gm.through(fresh), table.fan.through(fresh)
    assert [table.fan.get(route).text for route in routes] == held
    with table.fan.connect() as socket:
        assert socket.view["creatures"]["bo"]["at"] == [1, 1]
        assert socket.view["spectating"]["delay"] == HALF_AN_HOUR
        table.gm.do("set_spectating", delay=0)
        assert socket.until(lambda view: view["round"] == 1) is not None
        assert socket.drain() == table.fan.view()


def test_what_is_held_back_comes_by_itself(table):
    table.gm.do("set_spectating", delay=1)
    with table.fan.connect() as socket:
        moved = step(table)
        assert socket.next("update", seq=moved)["events"][0]["text"] == "Bo moves 5 ft."


def test_a_wider_view_waits_out_the_delay_and_a_narrower_one_does_not(table):
    table.gm.do("set_spectating", side=None, delay=HALF_AN_HOUR)
    assert "ogre" not in table.fan.view()["creatures"]
    table.gm.do("set_spectating", delay=0)
    table.gm.do("set_spectating", delay=HALF_AN_HOUR)
    with table.fan.connect() as socket:
        assert "ogre" in socket.view["creatures"]
        table.gm.do("set_spectating", side="party")
        assert socket.until(lambda view: "ogre" not in view["creatures"]) == table.fan.view()


def test_a_longer_delay_does_not_take_spectators_back(table):
    seen = step(table)
    table.gm.do("set_spectating", delay=HALF_AN_HOUR)
    assert seq_of(table.fan) == seen
    assert table.gm.command("set_spectating", delay=HALF_AN_HOUR + 1)["code"] == "bad_command"


def test_their_own_chat_is_not_delayed_and_pings_do_not_get_round_the_delay(table):
    table.gm.do("set_spectating", delay=HALF_AN_HOUR)
    with table.fan.connect() as fan, table.gm.connect() as gm:
        gm.send({"type": "point", "at": [1.0, 1.0]})
        gm.next("pointed")
        assert fan.command("chat", text="go on!")["ok"]
        fan.drain()
        asides = [frame for frame in fan.frames if frame["type"] in ("aside", "pointed")]
        assert [frame["events"][0]["text"] for frame in asides] == ["go on!"]
    assert "go on!" in texts(table.gm)
    assert ok(table.fan.get("handouts/")) == {"handouts": []}


def test_shown_everything_they_hear_what_a_side_does_and_not_what_only_the_gm_does(table):
    table.gm.do("set_spectating", side=None)
    step(table)
    table.gm.do("undo")
    ok(table.gm.post("scenes/", json={"name": "The twist", "map": [2, 2], "creatures": []}))
    assert texts(table.fan)[-2:] == ["Bo moves 5 ft.", "The GM takes back “Bo moves 5 ft”."]


def test_a_player_who_is_made_a_spectator_gets_no_more_previews(table):
    question = {"query": {"type": "turn", "actor": "bo"}}
    assert ok(table.bo.post("queries/", json=question))["ok"]
    ok(table.gm.patch(f"seats/{table.bo.number}/", json={"role": "spectator"}))
    assert ok(table.bo.post("queries/", json=question))["code"] == "forbidden"


def test_their_own_chat_is_in_their_log_at_once_and_nothing_else_that_is_held(table):
    table.fan.do("chat", text="one")
    table.gm.do("set_spectating", delay=HALF_AN_HOUR)
    aired = texts(table.fan)
    step(table)
    table.ana.do("chat", text="stand aside")
    said = [table.fan.do("chat", text=text)["seq"] for text in ("two", "three")]
    assert texts(table.fan) == [*aired, "two", "three"]
    page = ok(table.fan.get("log/", params={"before": said[1], "limit": 2}))
    assert [entry["events"][0]["text"] for entry in page["entries"]] == ["one", "two"]
    assert "two" not in texts(table.ana)


@pytest.mark.parametrize("side", [None, "foes"])
def test_a_player_made_a_spectator_sees_as_the_party_whatever_the_others_see(table, side):
    table.gm.do("set_spectating", side=side)
    ok(table.gm.patch(f"seats/{table.bo.number}/", json={"role": "spectator"}))
    with table.bo.connect() as bo, table.fan.connect() as fan:
        paced = table.gm.do("move", actor="ogre", path=[[10, 2]])["seq"]
        assert "ogre" in json.dumps(fan.next("update", seq=paced))
        fan.command("chat", text="hello")
        bo.next("aside")
        bo.next("update", seq=table.gm.do("move", actor="ana", path=[[4, 2]])["seq"])
        assert bo.view == table.bo.view() == table.ana.view()
        table.gm.do("set_spectating", delay=HALF_AN_HOUR)
        held = table.gm.do("move", actor="ana", path=[[3, 2]])["seq"]
        assert seq_of(table.bo) < held
    past = table.bo.get("log/").text + table.bo.get("replay/?after=0").text
    assert "ogre" not in "".join(bo.texts) + past
