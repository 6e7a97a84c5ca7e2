"""The log in this process, where the rules can be broken or taken away."""

import pytest

import rules
from vtt.table import log, service
from vtt.table.ledger import Ledger
from vtt.table.models import Entry, Snapshot
from vtt.table.protocol.frames import Order, Participant

GM = Participant(1, "gm", "gm")


def pace(ledger, steps):
    for number in range(steps):
        command = {"type": "move", "actor": "bo", "path": [[2 - number % 2, 1]]}
        assert ledger.submit(GM, Order(id=str(number), command=command)).ok


def broken(*arguments, **options):
    raise ZeroDivisionError


def test_any_moment_loads_from_a_snapshot_and_changes_without_the_rules(seat, monkeypatch):
    monkeypatch.setattr(log, "SNAPSHOT_EVERY", 5)
    ledger = Ledger(seat.campaign_id)
    pace(ledger, 11)
    monkeypatch.setattr(rules, "apply", broken)
    assert sorted(Snapshot.objects.values_list("seq", flat=True)) == [0, 5, 10]
    assert Ledger(seat.campaign_id).present().table == ledger.present().table
    places = [ledger.moment_at(seq).table.scene().game.creatures["bo"].at for seq in range(2, 14)]
    assert places == [(1, 1), (2, 1)] * 6


def test_an_entry_holds_the_dice_that_were_rolled(seat):
    seq = service.perform(seat, {"type": "roll", "dice": "3d6"}).seq
    (line,) = log.lines(seat.campaign_id, seq - 1, seq)
    rolled = [die.value for die in line.happenings[0].roll.dice]
    assert bytes(Entry.objects.get(seq=seq).dice) == log.encode(rolled)


def test_the_loser_of_a_race_for_a_seq_judges_its_command_afresh(seat, monkeypatch):
    ours, theirs = Ledger(seat.campaign_id), Ledger(seat.campaign_id)
    append = log.append

    def overtaken(campaign, row):
        monkeypatch.setattr(log, "append", append)
        theirs.submit(GM, Order(id="b", command={"type": "move", "actor": "ana", "path": [[4, 1]]}))
        return append(campaign, row)

    monkeypatch.setattr(log, "append", overtaken)
    same_square = {"type": "move", "actor": "bo", "path": [[2, 1], [3, 1], [4, 1]]}
    assert ours.submit(GM, Order(id="a", command=same_square)).code == "occupied"


@pytest.mark.parametrize("part", ["apply", "known"])
def test_a_bug_refuses_one_command_and_leaves_the_table_playable(seat, monkeypatch, part):
    ledger = Ledger(seat.campaign_id)
    before = ledger.present()
    with monkeypatch.context() as patched:
        patched.setattr(rules, part, broken)
        step = {"type": "move", "actor": "bo", "path": [[2, 1]]}
        assert ledger.submit(GM, Order(id="0", command=step)).code == "server_error"
    assert ledger.present() == before
    pace(ledger, 1)
