"""Who may send what, and what a result promises."""

import json

import pytest

from rules.systems.sightline.system import SYSTEM
from tests.support.clients import ok
from tests.table.scenes import seat_everyone, seq_of, texts
from vtt.table.commands import commands_of

BY_CHARACTER = {
    *("edit_character", "delete_character", "place_character", "roll_character"),
    *("put_gear", "remove_gear", "change_money", "write_notes", "act_as_character"),
}
PLAYERS_OWN = {
    "hand_over",
    "set_autoplay",
    "claim",
    "chat",
    "roll",
    "draw",
    "erase",
    "make_character",
    "turn_to",
    *BY_CHARACTER,
}
STEP = {"type": "move", "actor": "bo", "path": [[2, 1]]}


def send(seat, request_id, command, **more):
    return ok(seat.post("commands/", json={"id": request_id, "command": command, **more}))


def test_an_accepted_command_has_the_next_seq(table):
    before = seq_of(table.gm)
    assert send(table.bo, "one", STEP) == {"id": "one", "ok": True, "seq": before + 1}
    assert table.gm.view()["creatures"]["bo"]["at"] == [2, 1]


def test_the_same_id_gets_the_first_result_and_does_nothing(table):
    first = send(table.bo, "again", STEP)
    assert send(table.bo, "again", STEP | {"path": [[3, 1]]}) == first
    assert table.gm.view()["creatures"]["bo"]["at"] == [2, 1]
    assert send(table.gm, "again", STEP | {"path": [[3, 1]]})["seq"] == first["seq"] + 1


def test_a_refusal_is_repeated_even_when_the_command_has_become_legal(table):
    far = STEP | {"path": [[3, 1]]}
    first = send(table.bo, "late", far)
    assert (first["ok"], first["code"]) == (False, "bad_path")
    table.bo.do(STEP)
    assert send(table.bo, "late", far) == first


def test_anothers_creature_and_an_invented_one_get_the_same_answer(table):
    answers = [send(table.bo, name, STEP | {"actor": name}) for name in ("ana", "ogre", "nobody")]
    assert {(each["code"], each["message"]) for each in answers} == {
        ("forbidden", "That creature is not yours to command.")
    }


def test_every_command_that_is_not_theirs_is_forbidden_to_players_and_spectators(table):
    before = seq_of(table.gm)
    with table.bo.connect() as player, table.fan.connect() as spectator:
        for name in sorted(commands_of(SYSTEM).keys() - PLAYERS_OWN):
            assert player.command(name, actor="ogre")["code"] == "forbidden", name
        for name in sorted(commands_of(SYSTEM).keys() - {"chat"}):
            assert spectator.command(name, actor="bo")["code"] == "forbidden", name
    assert seq_of(table.gm) == before


@pytest.mark.parametrize("extra", [{"force": True}, {"scene": "any"}])
def test_only_the_gm_forces_or_names_a_scene(table, extra):
    assert send(table.bo, "x", STEP, **extra)["code"] == "forbidden"


def test_the_gm_forces_a_refused_move_and_the_log_says_so(table):
    through_the_door = {"type": "move", "actor": "ana", "path": [[6, 2]]}
    assert send(table.gm, "plain", through_the_door)["code"] == "blocked"
    assert send(table.gm, "forced", through_the_door, force=True)["ok"]
    assert table.gm.view()["creatures"]["ana"]["at"] == [6, 2]
    assert any(text.startswith("The GM") and "Ana" in text for text in texts(table.ana))


def test_a_pause_stops_players_creatures_but_not_their_talk_or_the_gm(table):
    table.gm.do("set_table", paused=True)
    assert table.bo.command(STEP)["code"] == "paused"
    table.bo.do("chat", text="tea?")
    table.gm.do(STEP)


def test_a_batch_is_all_or_nothing(table):
    wall = {"type": "move", "actor": "ana", "path": [[6, 2]]}
    assert table.gm.command("batch", commands=[STEP, wall])["code"] == "blocked"
    assert table.gm.view()["creatures"]["bo"]["at"] == [1, 1]
    assert table.gm.command("batch", commands=[{"type": "undo"}])["code"] == "bad_command"


@pytest.mark.parametrize(
    ("body", "status", "said"),
    [
        (b"{", 400, "not valid JSON"),
        (b"[]", 400, "expected an object"),
        (b'{"id": "\x81", "command": {}}', 400, "not text"),
        (b'{"command": {}}', 400, '"id" is missing'),
        (b'{"id": "a", "command": {"a": %s1%s}}' % (b"[" * 31, b"]" * 31), 400, "32 levels"),
        (b'{"id": "a", "command": {"a": %s}}' % (b"[" * 100_000), 400, "32 levels"),
        (json.dumps({"id": "a", "command": {"a": "x" * 262_144}}).encode(), 413, "256 KB"),
    ],
    ids=["cut", "list", "not-text", "no-id", "deep", "very-deep", "large"],
)
def test_a_body_that_cannot_be_read_names_the_cause(gm, body, status, said):
    answer = gm.post("commands/", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code == status
    assert said in answer.json()["message"]


def test_a_malformed_command_is_refused(table):
    for command in ({}, {"type": 7}, {"type": "dance"}, {"type": "move"}, STEP | {"actor": ["bo"]}):
        assert table.bo.command(command)["code"] == "bad_command", command


def test_a_seat_past_its_burst_is_rate_limited_and_others_are_not(table):
    with table.bo.connect() as socket:
        for number in range(2000):
            socket.send({"type": "command", "id": str(number)})
        refusal = socket.next("result", code="rate_limited")
    assert int(refusal["id"]) >= 200
    assert "50 commands a second" in refusal["message"]
    table.ana.do("chat", text="still here")


def test_a_fight_goes_on_in_mid_charge_after_the_server_is_killed(server, start_server):
    doomed = start_server(data=server.data)
    table = seat_everyone(doomed.campaign())
    table.gm.do("start_combat", order=["bo", "ana", "ogre"])
    charge = {"type": "charge", "actor": "bo", "waypoints": [[3, 1]]}
    first, view = send(table.bo, "charge", charge), table.bo.view()
    assert view["prompt"]["kind"] == "charge_target"
    doomed.kill()
    table.bo = table.bo.through(server)  # This process has never held the campaign.
    assert table.bo.view() == view
    assert send(table.bo, "charge", charge) == first
    table.bo.do("answer", actor="bo", accept=False)
    assert table.bo.view()["prompt"] is None
