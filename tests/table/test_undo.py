import pytest

from tests.support.clients import ok
from tests.table.scenes import lines, seq_of, texts


def board(seat):
    return {key: value for key, value in seat.view().items() if key != "gm"}


def test_undo_and_redo_walk_through_every_state_with_the_fog(table):
    states = [(board(table.gm), board(table.ana))]
    for command in (
        {"type": "door", "actor": "ana", "door": "gate", "open": True},
        {"type": "move", "actor": "ana", "path": [[6, 2], [7, 1]]},
        {"type": "paint_terrain", "squares": [[8, 1]], "terrain": "~"},
        {"type": "start_combat"},
        {"type": "remove_creature", "target": "ogre"},
    ):
        table.gm.do(command)
        table.bo.do("chat", text="Talk is not undone.")
        states.append((board(table.gm), board(table.ana)))
    assert states[0][1]["fog"]["explored"] != states[2][1]["fog"]["explored"]
    for verb, expected in (("undo", states[-2::-1]), ("redo", states[1:]), ("undo", states[-2:-1])):
        for state in expected:
            before = seq_of(table.gm)
            assert table.gm.do(verb)["seq"] == before + 1
            assert (board(table.gm), board(table.ana)) == state


def test_a_new_command_ends_the_redo(table):
    table.gm.do("gm_place", target="bo", at=[2, 2])
    table.gm.do("undo")
    assert table.gm.view()["gm"]["can_redo"]
    table.gm.do("gm_place", target="bo", at=[3, 3])
    assert table.gm.command("redo")["code"] == "nothing_to_redo"


def test_undo_goes_back_to_the_empty_campaign_and_no_further(table):
    while table.gm.view()["gm"]["can_undo"]:
        table.gm.do("undo")
    assert table.gm.view()["gm"]["scenes"] == []
    assert table.gm.command("undo")["code"] == "nothing_to_undo"


def test_only_those_who_saw_a_thing_hear_that_it_was_undone(table):
    told = texts(table.ana)
    table.gm.do("move", actor="ogre", path=[[10, 2]])
    table.gm.do("undo")
    assert texts(table.ana) == told
    table.bo.do("move", actor="bo", path=[[2, 1]])
    table.gm.do("undo")
    assert texts(table.ana)[-1] == "The GM takes back “Bo moves 5 ft”."


def test_a_command_that_changes_nothing_is_not_what_an_undo_takes_back(table):
    table.gm.do("gm_place", target="bo", at=[2, 2])
    table.gm.do("set_table", paused=False)
    table.gm.do("erase", ids=[])
    table.gm.do("undo")
    assert table.gm.view()["creatures"]["bo"]["at"] == [1, 1]


def test_the_gm_is_told_what_an_undo_and_a_redo_would_do_and_what_they_did(table):
    table.gm.do("edit_notes", put={"n": {"at": [0, 0], "text": "A trap"}})
    seq = table.bo.do("move", actor="bo", path=[[2, 1]])["seq"]
    move = {"seq": seq, "text": "“Bo moves 5 ft”", "scene": table.scene}
    assert table.gm.view()["gm"]["to_undo"] == move
    table.gm.do("undo")
    offered = table.gm.view()["gm"]
    assert (offered["to_undo"]["text"], offered["to_redo"]) == ("a change to the notes", move)
    table.gm.do("redo")
    said = ["The GM takes back “Bo moves 5 ft”.", "The GM restores “Bo moves 5 ft”."]
    assert texts(table.gm)[-2:] == texts(table.ana)[-2:] == said


def test_players_are_told_no_more_of_what_was_undone_than_they_may_know(table):
    table.gm.do("gm_door", door="gate", state="open")
    for command, to_gm, to_players in (
        ({"type": "move", "actor": "ogre", "path": [[8, 2]]}, "“Grukk moves 5 ft”", "a move"),
        (
            {"type": "edit_creature", "target": "ogre", "hidden": True},
            "“The GM hides Grukk”",
            "the last change",
        ),
    ):
        table.gm.do(command)
        table.gm.do("undo")
        assert texts(table.gm)[-1] == f"The GM takes back {to_gm}."
        assert texts(table.ana)[-1] == texts(table.fan)[-1] == f"The GM takes back {to_players}."


def test_the_end_of_a_turn_is_called_that(table):
    table.gm.do("start_combat", order=["ana", "bo"])
    assert table.gm.view()["gm"]["to_undo"]["text"].startswith("“Combat begins”")
    table.ana.do("end_turn", actor="ana")
    assert table.gm.view()["gm"]["to_undo"]["text"] == "the end of a turn"


def test_an_undo_names_the_entries_that_each_reader_was_told_of(table):
    table.gm.do("start_combat", order=["ana", "bo", "ogre"])
    ended = table.gm.do("end_combat")["seq"]
    undo = table.gm.do("undo")["seq"]
    everybody = (table.gm, table.ana, table.fan)
    assert [lines(seat)[-1]["reverts"] for seat in everybody] == [[ended]] * 3
    table.gm.do("redo")
    assert [lines(seat)[-1]["reverts"] for seat in everybody] == [[undo]] * 3

    painted = table.gm.do("paint_terrain", squares=[[3, 1]], terrain="~")["seq"]
    table.gm.do("undo")
    assert [lines(seat)[-1].get("reverts") for seat in everybody] == [[painted], None, None]

    table.ana.do("move", actor="ana", path=[[4, 2]])
    moved = table.ana.do("move", actor="ana", path=[[5, 2]])["seq"]
    table.ana.do("take_back", actor="ana")
    assert lines(table.bo)[-1]["reverts"] == [moved]


@pytest.mark.parametrize(("mover", "joined"), [("ana", True), ("bo", False)])
def test_an_action_is_undone_with_its_own_approach_and_no_other_move(table, mover, joined):
    table.gm.do("gm_place", target="ana", at=[4, 2])
    states = [board(table.gm)]
    move = table.gm.do("move", actor=mover, path=[[5, 2] if joined else [1, 2]])["seq"]
    states.append(board(table.gm))
    order = {"id": "on", "command": {"type": "move", "actor": "ana", "path": [[4, 3]]}}
    assert ok(table.ana.post("commands/", json=order | {"after_move": move}))["ok"]
    done = board(table.gm)
    table.gm.do("undo")
    assert board(table.gm) == states[0 if joined else 1]
    assert len(lines(table.ana)[-1]["reverts"]) == 1 + joined
    table.gm.do("redo")
    assert board(table.gm) == done
