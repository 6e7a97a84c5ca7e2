"""A scene's odds at the table: runs, their limits, replays and balancing."""

import os
from pathlib import Path

import pytest

import rules
from rules.host import odds_of
from tests.support.clients import ok
from tests.support.processes import eventually
from vtt.files.worker import NICENESS
from vtt.site.limits import RUNS_AT_ONCE
from vtt.table.changes import apply_patch

HERO = {"id": "ana", "name": "Ana", "side": "party", "at": [1, 1], "health": 20}


def rats(count, **more):
    rat = {"side": "foes", "health": 6} | more
    return [{"id": f"rat{n}", "name": f"Rat {n}", "at": [6, n], **rat} for n in range(1, count + 1)]


def cellar(*creatures, **more):
    return {"map": [8, 8], "creatures": list(creatures)} | more


def slog():
    """Nobody can fall in 50 rounds, so a run of it does not end by itself within a test."""
    return cellar(HERO | {"health": 9999}, *rats(7, health=9999))


class Odds:
    def __init__(self, gm, scenario):
        self.gm, self.path = gm, f"scenes/{gm.show(scenario)}/odds/"

    def report(self):
        return ok(self.gm.get(self.path))

    def start(self, kind="odds", /, **body):
        return self.gm.post(self.path + ("" if kind == "odds" else "balance/"), json=body)

    def run(self, kind="odds", **body):
        ok(self.start(kind, **body))
        eventually(lambda: self.report()[kind]["state"] != "running", "the run to end")
        run = self.report()[kind]
        assert run["state"] == "done"
        return run["result"]


def test_the_tables_odds_are_the_librarys_and_a_replay_is_the_fight_that_it_names(gm):
    scenario = cellar(HERO, *rats(2))
    odds = Odds(gm, scenario)
    seq = ok(gm.get("view/"))["seq"]
    found = odds.run(fights=9, seed=4)["odds"]
    game = rules.new_game(rules.load_scenario(scenario), live=True)
    fights = list(rules.simulate(game, 9, 4))
    wanted = odds_of(game, fights)
    assert (found["wins"], found["falls"], found["worst"]) == (
        wanted.wins,
        wanted.falls,
        wanted.worst,
    )
    assert ok(gm.get("view/"))["seq"] == seq

    gm.do("gm_health", target="ana", health=1)
    replay = ok(gm.get(f"{odds.path}fights/{found['worst']}/"))
    view = replay["view"]
    assert view["creatures"]["ana"]["health"] == 20
    for update in replay["updates"]:
        view = apply_patch(view, update["patch"])
    assert view["creatures"]["ana"]["health"] / 20 == fights[found["worst"]].health["party"]
    assert {mark["kind"] for mark in replay["marks"]} == {"combat", "round", "turn"}
    assert ok(gm.get("view/"))["seq"] == seq + 1
    assert gm.get(f"{odds.path}fights/9/").json()["code"] == "no_fight"

    assert odds.report()["odds"]["changed"]
    gm.do("undo")
    gm.do("assign", target="ana", seat=gm.invite("Ana").number)
    assert not odds.report()["odds"]["changed"]


@pytest.mark.parametrize(
    ("system", "creatures", "obstacle"),
    [
        ("sightline", rats(1), "no_party"),
        ("sightline", [HERO, *rats(1, side="neutral")], "no_foes"),
        ("free", [HERO, *rats(1)], "no_judge"),
    ],
)
def test_a_scene_with_no_odds_says_why(server, system, creatures, obstacle):
    odds = Odds(server.campaign(system=system), cellar(*creatures, system=system))
    assert odds.report()["obstacle"] == obstacle
    for answer in (odds.start(), odds.start("balance", risk=0.2)):
        assert (answer.status_code, answer.json()["code"]) == (409, obstacle)


def test_a_run_past_the_limit_or_for_no_such_monster_is_refused(gm):
    odds = Odds(gm, cellar(HERO, *rats(2)))
    assert odds.report()["kinds"] == ["Rat"]
    assert "2000" in odds.start(fights=2001).text.replace(",", "")
    assert odds.start("balance", risk=1).status_code == 400
    assert odds.start("balance", risk=0.2, kind="Ogre").json()["code"] == "no_monsters"


def test_a_proposal_changes_nothing_until_it_is_sent_and_is_undone_in_one_step(gm):
    odds = Odds(gm, cellar(HERO, *rats(1)))
    before = gm.view()["creatures"]
    proposal = odds.run("balance", risk=0.9, fights=8)["proposal"]
    added = proposal["trial"]["change"]
    assert added > 0
    assert proposal["kinds"] == {"Rat": added}
    assert gm.view()["creatures"] == before

    gm.do("batch", commands=proposal["commands"])
    assert len(gm.view()["creatures"]) == 2 + added
    assert odds.report()["balance"]["changed"]
    gm.do("undo")
    assert gm.view()["creatures"] == before


def test_fifth_edition_has_its_budget_and_its_odds(server):
    fighter = HERO | {"level": 3}
    ogre = {"id": "ogre", "side": "foes", "at": [5, 5], "monster": "Ogre"}
    scenario = cellar(fighter, fighter | {"id": "bo", "at": [1, 2], "level": 5}, ogre, *rats(1))
    odds = Odds(server.campaign(system="fifth"), scenario | {"system": "fifth"})
    assert odds.report()["budget"] == {
        "unit": "XP",
        "spent": 450,
        "grades": {"Low": 650, "Moderate": 975, "High": 1500},
        "uncounted": ["Rat 1"],
    }
    result = odds.run(fights=2)
    assert result["creatures"]["ogre"]["name"] == "Ogre"
    assert ok(odds.gm.get(f"{odds.path}fights/0/"))["updates"]


def workers_of(server):
    tasks = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    return [Path("/proc", pid) for task in tasks for pid in _text(task).split()]


def _text(file):
    try:
        return file.read_text()
    except OSError:
        return ""


def is_alive(process):
    return bool(_text(process / "cmdline"))


@pytest.mark.slow
def test_two_processes_share_runs_and_their_limits_and_workers_end_with_their_server(start_server):
    one = start_server()
    two = start_server(data=one.data)
    first, *others, last = [Odds(one.campaign(), slog()) for _ in range(RUNS_AT_ONCE + 1)]
    for odds in (first, first, *others):
        assert odds.start(fights=2000).status_code == 202
    last.gm = last.gm.through(two)
    assert (last.start().status_code, last.start().json()["code"]) == (429, "busy")

    ok(first.start("balance", risk=0.5))
    first.gm = first.gm.through(two)
    assert [first.report()[kind]["state"] for kind in ("odds", "balance")] == ["stopped", "running"]
    for odds in (first, *others):
        ok(odds.gm.through(two).delete(odds.path))
    eventually(lambda: not workers_of(one), "the stopped runs' workers to end")

    ok(last.start(fights=2000))
    workers = eventually(lambda: workers_of(two), "a worker to start")
    lowered = min(os.nice(0) + NICENESS, 19)
    eventually(lambda: os.getpriority(os.PRIO_PROCESS, int(workers[0].name)) == lowered)
    two.kill()
    eventually(lambda: not any(map(is_alive, workers)), "the workers to end")
    assert "Traceback" not in one.log + two.log
