"""The log in this process, where the rules can be broken or taken away."""

import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from django.db import connection

import rules
from tests.support.processes import PATIENCE
from vtt.campaigns.journal import handouts, store
from vtt.campaigns.models import Page
from vtt.table import log, service
from vtt.table.ledger import Ledger
from vtt.table.models import Entry, Snapshot, StoredScene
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


def test_a_scene_that_has_not_changed_is_stored_and_read_once(seat, monkeypatch):
    idle = service.add_scene(seat, "Idle", service.table_of(seat.campaign_id).scene().game)
    monkeypatch.setattr(log, "SNAPSHOT_EVERY", 5)
    pace(Ledger(seat.campaign_id), 4)
    restarted = Ledger(seat.campaign_id)
    pace(restarted, 30)
    assert Snapshot.objects.count() == 7
    stored = [zlib.decompress(each.state) for each in StoredScene.objects.all()]
    assert sum(b'"Idle"' in each for each in stored) == 1
    assert not any(b'"Idle"' in zlib.decompress(each.state) for each in Snapshot.objects.all())
    early, present = restarted.moment_at(6).table, restarted.present().table
    assert early.scenes[idle.id] is present.scenes[idle.id]
    assert Ledger(seat.campaign_id).present().table == present


@pytest.mark.django_db(transaction=True)
def test_talk_and_previews_do_not_wait_for_a_command_that_is_being_judged(seat, monkeypatch):
    ledger, apply = Ledger(seat.campaign_id), rules.apply
    start = ledger.present().seq

    def meanwhile():
        said = ledger.submit(GM, Order(id="talk", command={"type": "chat", "text": "Hello"}))
        seen = ledger.present().seq
        connection.close()
        return said.seq, seen

    def slow(*arguments, **options):
        monkeypatch.setattr(rules, "apply", apply)
        assert other.submit(meanwhile).result(PATIENCE) == (start + 1, start + 1)
        return apply(*arguments, **options)

    monkeypatch.setattr(rules, "apply", slow)
    with ThreadPoolExecutor(1) as other:
        pace(ledger, 1)
    assert ledger.present().seq == start + 2
    assert Ledger(seat.campaign_id).present().table == ledger.present().table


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


def test_a_ledger_that_is_behind_the_log_gives_the_answers_of_one_that_is_not(seat):
    ours, theirs = Ledger(seat.campaign_id), Ledger(seat.campaign_id)

    def step(ledger, id, actor, *path):
        return ledger.submit(
            GM, Order(id=id, command={"type": "move", "actor": actor, "path": path})
        )

    across = ([2, 1], [3, 1], [4, 1], [5, 2])
    assert step(ours, "too soon", "bo", *across).code == "occupied"
    away = step(theirs, "away", "ana", [5, 3])
    assert step(ours, "across", "bo", *across[:1]).seq == away.seq + 1
    assert step(theirs, "away", "ana", [5, 3]) == away
    assert step(theirs, "too soon", "bo", *across[1:]).code == "occupied"
    assert step(theirs, "on", "bo", *across[1:]).ok
    assert step(ours, "back", "ana", [4, 3]).ok
    assert step(theirs, "into her place", "bo", [5, 3]).ok


def test_a_reader_does_not_wait_for_a_write_which_may_be_waiting_for_the_reader(seat, monkeypatch):
    ledger, append = Ledger(seat.campaign_id), log.append
    first = ledger.present().seq

    def read_meanwhile(campaign, row):
        assert reader.submit(ledger.present, row.seq).result(PATIENCE).seq == row.seq - 1
        stored = append(campaign, row)
        assert ledger.present().seq == row.seq
        return stored

    monkeypatch.setattr(log, "append", read_meanwhile)
    with ThreadPoolExecutor(1) as reader:
        pace(ledger, 2)
        reader.submit(lambda: connection.close()).result()
    followed = ledger.moments_after(ledger.moment_at(first), first + 2)
    assert [moment.seq for moment in followed] == [first + 1, first + 2]


@pytest.mark.django_db(transaction=True)
def test_the_journal_catches_up_while_a_command_waits_for_its_transaction(
    seat, monkeypatch, caplog
):
    put = {"type": "put_handout", "id": "letter", "handout": {"title": "Letter"}}
    first = service.perform(seat, put).seq
    append, locked, writing, said = log.append, store.locked, threading.Event(), []

    def noted_append(campaign, row):
        writing.set()
        return append(campaign, row)

    def talk():
        seq = service.perform(seat, {"type": "chat", "text": "Hello"}).seq
        connection.close()
        return seq

    @contextmanager
    def with_a_command_behind(campaign):
        pace(Ledger(campaign), 1)  # As another process would, so that ours has to read the log.
        with locked(campaign):
            said.append(other.submit(talk))
            assert writing.wait(PATIENCE)
            yield

    monkeypatch.setattr(log, "append", noted_append)
    monkeypatch.setattr(store, "locked", with_a_command_behind)
    with ThreadPoolExecutor(1) as other:
        handouts.catch_up(seat.campaign_id)
    assert [each.result() for each in said] == [first + 2]
    assert Page.objects.get(campaign=seat.campaign_id).title == "Letter"
    assert "could not be saved" not in caplog.text  # SQLite ends a stall by failing the write.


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
