"""The log's pages, replay and the summary."""

import jsonpatch
import pytest

from tests.support.clients import ok
from tests.table.scenes import lines, seq_of


def fight(table):
    """Two rounds. The ogre paces unseen, then shoots from Overwatch when the gate opens."""
    table.first = table.gm.do("start_combat", order=["ogre", "ana", "bo"])["seq"]
    watch = {"trigger": {"on": "opens_door"}, "response": {"type": "attack"}}
    for command in (
        {"type": "move", "actor": "ogre", "path": [[10, 2]]},
        {"type": "overwatch", "actor": "ogre", **watch},
        {"type": "end_turn", "actor": "ogre"},
        {"type": "door", "actor": "ana", "door": "gate", "open": True},
        {"type": "end_turn", "actor": "ana"},
        {"type": "move", "actor": "bo", "path": [[2, 1], [3, 1]]},
        {"type": "undo"},
        {"type": "move", "actor": "bo", "path": [[2, 1]]},
        {"type": "end_turn", "actor": "bo"},
        {"type": "move", "actor": "ogre", "path": [[9, 2], [8, 2], [7, 2], [6, 2]]},
        {"type": "end_turn", "actor": "ogre"},
        {"type": "attack", "actor": "ana", "target": "ogre"},
        {"type": "end_combat"},
    ):
        table.last = table.gm.do(command)["seq"]
        yield table.last


@pytest.fixture
def fought(table):
    list(fight(table))
    return table


def test_pages_of_the_log_join_up_in_both_directions(fought):
    pages, query = [], {"limit": 3}
    while not pages or pages[0]["more"]:
        pages.insert(0, ok(fought.ana.get("log/", params=query)))
        query["before"] = pages[0]["entries"][0]["seq"]
    events = [event for page in pages for entry in page["entries"] for event in entry["events"]]
    assert len(pages) > 2
    assert events == lines(fought.ana)
    assert fought.ana.get("log/?after=soon").status_code == 400


def test_a_replay_shows_what_the_side_knew_then(table):
    views = {seq: table.ana.view() for seq in fight(table)}
    replay = ok(table.ana.get("replay/", params={"after": table.first}))
    view = replay["view"]
    assert "ogre" not in view["creatures"]
    for update in replay["updates"]:
        view = jsonpatch.apply_patch(view, update["patch"])
        assert view == views[update["seq"]] == table.ana.view(seq=update["seq"])
    assert replay["updates"][-1]["seq"] == table.last


def test_the_timeline_marks_only_the_turns_that_were_seen(fought):
    marks = [mark["text"] for mark in ok(fought.ana.get("timeline/"))["marks"]]
    assert [text for text in marks if "turn" in text or "Combat" in text] == [
        "Combat begins.",
        "Ana’s turn.",
        "Bo’s turn.",
        "Ogre’s turn.",
        "Ana’s turn.",
        "Combat ends.",
    ]


def test_a_published_fight_hides_nothing_and_goes_no_further(fought):
    everything = {"after": fought.first, "side": "*"}
    assert fought.ana.get("replay/", params=everything).status_code == 404
    fought.gm.do("publish", first=fought.first, last=fought.last)
    fought.gm.do("move", actor="ogre", path=[[7, 2]])
    replay = ok(fought.ana.get("replay/", params=everything))
    assert replay["view"]["creatures"]["ogre"]["health"] == 77
    assert replay["view"]["gm"] is None
    assert replay["updates"][-1]["seq"] == fought.last
    for seq in (fought.first - 1, seq_of(fought.gm)):
        assert fought.ana.get("view/", params={"seq": seq, "side": "*"}).status_code == 404
    assert fought.ana.get("view/", params={"side": "foes"}).status_code == 404


def test_a_summary_counts_what_the_viewer_saw_and_not_what_was_undone(fought):
    seen, whole = (ok(seat.get("summary/")) for seat in (fought.ana, fought.gm))
    assert (seen["first"], seen["last"], seen["rounds"]) == (fought.first, fought.last, 2)
    tallies = {tally["id"]: tally for tally in seen["creatures"]}
    assert (tallies["bo"]["feet"], tallies["ogre"]["feet"]) == (5, 20)
    assert {tally["id"]: tally["feet"] for tally in whole["creatures"]}["ogre"] == 25
    assert tallies["ogre"]["overwatch"] == 1
    assert tallies["ogre"]["given"] == [30 - fought.ana.view()["creatures"]["ana"]["health"], 0]
    die = [event for event in lines(fought.ana) if event["type"] == "check"][-1]["roll"]["dice"][0]
    assert seen["luck"] == [
        {"seat": 2, "name": "Ann", "rolls": 1, "average": die["value"], "expected": 10.5}
    ]


def test_a_start_that_was_undone_neither_hides_the_last_fight_nor_cuts_it_short(fought):
    before = ok(fought.ana.get("summary/"))
    fought.gm.do("start_combat")
    fought.gm.do("undo")
    assert ok(fought.ana.get("summary/")) == before
    fought.gm.do("undo")
    last = fought.ana.do("dodge", actor="ana")["seq"]
    resumed = ok(fought.ana.get("summary/"))
    assert (resumed["first"], resumed["last"], resumed["finished"]) == (fought.first, last, False)


def test_before_any_fight_there_is_no_summary(table):
    assert table.ana.get("summary/").json()["code"] == "no_fight"
