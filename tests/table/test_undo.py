from tests.table.scenes import seq_of, texts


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
    assert texts(table.ana)[-1] == "The GM takes back the last change."


def test_a_command_that_changes_nothing_is_not_what_an_undo_takes_back(table):
    table.gm.do("gm_place", target="bo", at=[2, 2])
    table.gm.do("set_table", paused=False)
    table.gm.do("erase", ids=[])
    table.gm.do("undo")
    assert table.gm.view()["creatures"]["bo"]["at"] == [1, 1]
