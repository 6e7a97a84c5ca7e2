"""A command that names the view in which it was given acts in that turn, or not at all."""

from tests.support.clients import ok
from tests.support.sockets import new_id
from tests.table.scenes import seat_everyone, seq_of, two_rooms

END = {"type": "end_turn", "actor": "ana"}


def late(seat, as_of, command):
    """The code of the refusal, or None."""
    order = {"id": new_id(), "command": command, "as_of": as_of}
    return ok(seat.post("commands/", json=order)).get("code")


def test_an_old_end_turn_does_not_end_the_next(table):
    seen = table.gm.do("start_combat", order=["ana", "bo"])["seq"]
    table.gm.do("skip_turn")
    assert late(table.ana, seen, END) == "not_your_turn"
    assert late(table.gm, seen, {"type": "skip_turn"}) == "stale"
    table.gm.do("skip_turn")
    assert late(table.ana, seen, END) == "stale"
    assert table.gm.view()["turn"] == "ana"
    assert late(table.ana, seq_of(table.ana), END) is None


def test_it_holds_for_the_whole_turn_whatever_else_happens(table):
    seen = table.gm.do("start_combat", order=["ana", "bo"])["seq"]
    table.gm.do("gm_place", target="ogre", at=[10, 2])
    table.ana.do("move", actor="ana", path=[[4, 2]])
    table.gm.do("undo")
    assert late(table.ana, seen, END) is None


def test_a_turn_that_looks_the_same_is_another_turn(table):
    start = {"type": "start_combat", "order": ["ana", "bo"]}
    table.gm.do(start)
    for between in (
        [{"type": "end_combat"}, start],
        [{"type": "give_turn", "target": "ana"}],
        [END, {"type": "undo"}],
    ):
        seen = seq_of(table.ana)
        for command in between:
            table.gm.do(command)
        assert late(table.ana, seen, END) == "stale"


def test_a_move_does_not_outlast_its_combat_or_its_scene(table):
    move = {"type": "move", "actor": "ana", "path": [[4, 2]]}
    seen = table.gm.do("start_combat", order=["ana", "bo"])["seq"]
    ended = table.gm.do("end_combat")["seq"]
    assert late(table.ana, seen, move) == "stale"
    table.gm.do("duplicate_scene", scene=table.scene, id="copy")
    table.gm.do("show_scene", scene="copy")
    assert late(table.ana, ended, move) == "stale"
    assert late(table.ana, seen, {"type": "chat", "text": "Talk is never stale."}) is None


def test_an_old_answer_does_not_answer_the_next_prompt_of_the_same_turn(gm):
    scenario = two_rooms(walls=[])
    scenario["creatures"][0]["yields"] = "ask"
    scenario["creatures"][2]["at"] = [6, 2]
    table = seat_everyone(gm, scenario)
    push = {"type": "push", "actor": "ogre", "target": "ana"}
    give_way = {"type": "answer", "actor": "ana", "accept": True}
    gm.do("start_combat", order=["ogre", "ana"])
    seen = gm.do(push)["seq"]
    gm.do(give_way)
    gm.do("gm_place", target="ana", at=[5, 2])
    gm.do("gm_place", target="ogre", at=[6, 2])
    gm.do("gm_actions", actions=2)
    asked = gm.do(push)["seq"]
    assert late(table.ana, seen, give_way) == "stale"
    assert late(table.ana, asked, give_way) is None


def test_the_refusal_does_not_count_unseen_turns(table):
    table.gm.do("place", id="imp", sheet={"name": "Imp"}, side="foes", at=[10, 0])
    seen = table.gm.do("start_combat", order=["ogre", "imp", "ana"])["seq"]
    before = late(table.ana, seen, END)
    table.gm.do("skip_turn")
    assert late(table.ana, seen, END) == before != "stale"


def test_an_undo_does_not_take_back_what_its_sender_had_not_seen(table):
    seen = table.gm.do("gm_place", target="ogre", at=[10, 2])["seq"]
    table.bo.do("move", actor="bo", path=[[2, 1]])
    assert late(table.gm, seen, {"type": "undo"}) == "stale"
