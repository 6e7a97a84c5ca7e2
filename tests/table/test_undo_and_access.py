"""Undo and redo pass over who may see what."""

import pytest

from tests.support.clients import ok
from vtt.table.dispatch import bookkeeping
from vtt.table.ledger import Ledger
from vtt.table.protocol.frames import Order, Participant

STEP = {"type": "gm_place", "target": "bo", "at": [2, 2]}


def access(gm):
    view = gm.view()
    return view["spectating"], view["settings"], ok(gm.get("timeline/"))["published"]


def place_of_bo(gm):
    return gm.view()["creatures"]["bo"]["at"]


@pytest.mark.parametrize(
    ("wide", "narrow"),
    [
        ({"type": "set_spectating", "delay": 0}, {"delay": 60}),
        ({"type": "set_spectating", "side": None}, {"side": "party"}),
        ({"type": "publish", "first": 1, "last": 2}, {"on": False}),
        ({"type": "set_table", "open_statistics": True}, {"open_statistics": False}),
        ({"type": "set_table", "players_edit_sheets": True}, {"players_edit_sheets": False}),
    ],
)
@pytest.mark.parametrize("batched", [False, True])
def test_neither_undo_nor_redo_widens_what_was_narrowed(table, wide, narrow, batched):
    gm = table.gm
    for commands in ([wide, STEP | {"at": [3, 3]}], [STEP, wide | narrow]):
        for command in [{"type": "batch", "commands": commands}] if batched else commands:
            gm.do(command)
    narrowed = access(gm)
    for verb, place in (("undo", [3, 3]), ("undo", [1, 1]), ("redo", [3, 3]), ("redo", [2, 2])):
        gm.do(verb)
        assert (place_of_bo(gm), access(gm)) == (place, narrowed)


def test_a_change_to_who_may_see_what_does_not_end_the_redo(table):
    table.gm.do(STEP)
    table.gm.do("undo")
    table.gm.do("set_spectating", delay=60)
    table.gm.do("redo")
    assert (place_of_bo(table.gm), table.gm.view()["spectating"]["delay"]) == ([2, 2], 60)


def write(table, text, *readers):
    seats = [reader.number for reader in readers]
    table.gm.do("put_handout", id="h", handout={"title": "Map", "markdown": text, "seats": seats})


def read(seat):
    return [each["html"].strip() for each in ok(seat.get("handouts/"))["handouts"]]


def test_a_handout_that_was_unshared_stays_so(table):
    write(table, "North", table.ana, table.bo)
    table.gm.do(STEP)
    write(table, "North", table.bo)
    table.gm.do("undo")
    assert (place_of_bo(table.gm), read(table.ana), read(table.bo)) == (
        [1, 1],
        [],
        ["<p>North</p>"],
    )
    table.gm.do("undo")
    table.gm.do("redo")
    assert (read(table.ana), read(table.bo)) == ([], ["<p>North</p>"])


def test_an_earlier_text_comes_back_only_for_those_who_could_read_it(table):
    write(table, "The butler did it", table.bo)
    write(table, "Somebody did it", table.bo)
    write(table, "Somebody did it", table.ana, table.bo)
    table.gm.do("undo")
    assert (read(table.ana), read(table.bo)) == ([], ["<p>The butler did it</p>"])


def test_steps_that_release_1_0_0_stacked_for_such_changes_are_passed_over(seat, monkeypatch):
    ledger = Ledger(seat.campaign_id)

    def send(command):
        order = Order(id=str(ledger.present().seq), command=command)
        assert ledger.submit(Participant(1, "gm", "gm"), order).ok
        return ledger.present()

    with monkeypatch.context() as as_it_was:
        as_it_was.setattr(bookkeeping, "undoable_part", lambda patch: patch)
        as_it_was.setattr(bookkeeping, "describe", lambda *entry: None)
        send(STEP)
        send({"type": "set_spectating", "side": None})
        narrowed = send({"type": "set_spectating", "side": "party", "delay": 60})
    assert narrowed.table.undo == narrowed.seq
    for verb, place in (("undo", (1, 1)), ("redo", (2, 2)), ("undo", (1, 1))):
        now = send({"type": verb})
        assert now.table.scene().game.creatures["bo"].at == place
        assert now.table.spectating == narrowed.table.spectating
        assert "Bo" in now.happenings[0].to_gm


def test_undo_gives_nothing_back_to_a_seat_that_has_left(table):
    table.gm.do("remove_creature", target="bo")
    ok(table.gm.delete(f"seats/{table.bo.number}/"))
    table.gm.do("undo")
    assert "owner" not in table.gm.view()["creatures"]["bo"]
