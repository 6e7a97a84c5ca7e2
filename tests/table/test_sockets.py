import base64
import json
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.table.scenes import two_rooms

OPEN_GATE = {"type": "door", "actor": "ana", "door": "gate", "open": True}


def test_a_snapshot_comes_first_and_an_update_before_its_result(table):
    with table.ana.connect() as socket:
        assert socket.frames[0]["type"] == "snapshot"
        assert socket.frames[0]["you"] == {
            "seat": table.ana.number,
            "name": "Ann",
            "role": "player",
        }
        result = socket.command(OPEN_GATE)
        assert socket.seq == result["seq"]
        assert socket.view == table.ana.view()
        assert socket.view["creatures"]["ogre"]["name"] == "Ogre"


def test_a_command_by_http_reaches_every_socket(table):
    with table.gm.connect() as gm, table.bo.connect() as bo, table.fan.connect() as fan:
        table.ana.do(OPEN_GATE)
        for socket, seat in ((gm, table.gm), (bo, table.bo), (fan, table.fan)):
            socket.next("update")
            assert socket.view == seat.view()
            assert "Ana opens a door." in [event["text"] for event in socket.events]


def test_what_a_side_does_not_see_sends_it_no_frame(table):
    with table.ana.connect() as ana, table.gm.connect() as gm:
        assert gm.command("move", actor="ogre", path=[[10, 2]])["ok"]
        ana.drain()
        assert [frame for frame in ana.frames if frame["type"] == "update"] == []
        assert "ogre" not in "".join(ana.texts).lower()


def test_a_player_given_an_enemy_changes_sides_by_an_update(table):
    carl = table.gm.invite("Carl")
    with carl.connect() as socket:
        assert set(socket.view["creatures"]) == {"ana", "bo"}
        table.gm.do("assign", target="ogre", seat=carl.number)
        socket.next("update")
        assert set(socket.view["creatures"]) == {"ogre"}
        assert socket.view == carl.view()


def test_a_malformed_frame_gets_an_error_and_the_socket_stays(table):
    misshapen = ["[1]", "{}", '{"type": "dance"}', '{"type": ["command"]}', '{"type": "point"}']
    too_deep = '{"type": "heartbeat", "x": %s}' % ("[" * 32 + "]" * 32)
    with table.ana.connect() as socket:
        for junk in ("", "{", b"\x00", "[" * 9999, too_deep, *misshapen):
            socket.send(junk)
            assert socket.next("error")["code"] == "bad_frame", junk
        assert socket.command(OPEN_GATE)["ok"]


def test_a_frame_past_the_limit_is_told_the_limit(table):
    with table.ana.connect() as socket:
        socket.send(json.dumps({"type": "command", "id": "a", "command": {"x": "x" * 270_000}}))
        assert "256 KB" in socket.next("error")["message"]


def test_the_gm_looks_through_a_sides_eyes_and_a_player_cannot(table):
    with table.gm.connect() as gm, table.ana.connect() as ana:
        gm.send({"type": "look", "side": "party"})
        assert gm.next("snapshot")["view"] == table.ana.view()
        ana.send({"type": "look", "side": "foes"})
        assert ana.next("error")["code"] == "forbidden"


def test_a_preview_is_for_ones_own_creature(table):
    with table.bo.connect() as socket:
        for actor in ("bo", "ogre"):
            socket.send({"type": "query", "id": actor, "query": {"type": "turn", "actor": actor}})
        assert [2, 1] in [node["at"] for node in socket.next("reply")["preview"]["reach"]]
        assert socket.next("reply")["code"] == "forbidden"


def test_a_packed_preview_is_the_same_preview(table):
    query = {"type": "turn", "actor": "bo"}
    with table.bo.connect() as socket:
        socket.send({"type": "query", "id": "plain", "query": query})
        plain = socket.next("reply")
        socket.send({"type": "query", "id": "packed", "query": query, "packed": True})
        packed = socket.next("reply")
    assert "packed" not in plain
    assert not packed.get("preview")
    assert json.loads(zlib.decompress(base64.b64decode(packed["packed"]))) == plain["preview"]


def test_presence_lists_who_is_online_and_counts_spectators(table):
    with table.gm.connect() as gm:
        with table.ana.connect(), table.fan.connect():
            seats = gm.next("presence", online=[1, table.ana.number], watching=1)["seats"]
            assert [seat["name"] for seat in seats[1:]] == ["Ann", "Bob"]
        gm.next("presence", online=[1], watching=0)


def test_a_ping_stays_with_its_side_and_its_scene(table):
    rival = table.gm.invite_to_play("ogre", "Rival")
    private = table.gm.post("scenes/", json=two_rooms()).json()["id"]
    with table.gm.connect() as gm, table.ana.connect() as ana, rival.connect() as other:
        ana.send({"type": "point", "at": [1.5, 2.5], "pull": True})
        assert gm.next("pointed", name="Ann")["pull"] is False
        gm.send({"type": "point", "at": [3.0, 3.0], "pull": True})
        assert other.next("pointed")["at"] == [3.0, 3.0]
        gm.send({"type": "look", "scene": private})
        gm.send({"type": "point", "at": [4.0, 4.0]})
        gm.next("pointed", at=[4.0, 4.0])
        ana.drain()
        assert [each["at"] for each in ana.frames if each["type"] == "pointed"] == [
            [1.5, 2.5],
            [3.0, 3.0],
        ]


def test_a_change_made_while_a_socket_opens_reaches_it(table):
    with ThreadPoolExecutor(1) as thread, ExitStack() as opened:
        arrivals = []
        for number in range(20):
            step = {"type": "gm_place", "target": "bo", "at": [number % 5, 4]}
            made = thread.submit(table.gm.do, step)
            arrivals.append(opened.enter_context((table.ana, table.fan)[number % 2].connect()))
            made.result()
            arrivals[-1].until(lambda view, at=step["at"]: view["creatures"]["bo"]["at"] == at)
        last = table.ana.view()
        for socket in arrivals:
            assert socket.drain() == last
