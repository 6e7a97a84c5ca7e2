"""The parts of the odds that need no server."""

from datetime import timedelta
from functools import partial

import pytest

import rules
from vtt.accounts.models import Campaign
from vtt.campaigns.models import Simulation
from vtt.campaigns.odds import store
from vtt.campaigns.odds.balancing import Lineup, nearest, search
from vtt.campaigns.odds.shapes import Trial
from vtt.campaigns.odds.workers import WorkerError, Workers
from vtt.site.errors import ApiError
from vtt.site.limits import RUNS_AT_ONCE


def warband():
    names = ["Chief", "Wolf", "Wolf 2", "Goblin", "Goblin 2", "Goblin 3"]
    foes = [
        {"id": name, "name": name, "side": "foes", "at": [5, row], "health": 30 if not row else 5}
        for row, name in enumerate(names)
    ]
    hero = {"id": "ana", "side": "party", "at": [0, 0]}
    return rules.new_game(rules.load_scenario({"map": [8, 8], "creatures": [hero, *foes]}))


@pytest.mark.parametrize(
    ("kind", "change", "kinds"),
    [
        (None, -1, {"Goblin": 1}),
        (None, -5, {"Goblin": 3, "Wolf": 2}),
        (None, 10, {"Goblin": 6, "Wolf": 4}),
        ("Wolf", -2, {"Wolf": 2}),
        ("Chief", 2, {"Chief": 2}),
    ],
)
def test_the_rank_and_file_are_removed_or_copied_before_their_leader(kind, change, kinds):
    assert Lineup(warband(), kind).proposal(Trial(change, 0, 0)).kinds == kinds


def test_one_enemy_always_stays_and_the_fights_have_the_changed_lineup():
    assert [Lineup(warband(), kind).fewest for kind in (None, "Wolf")] == [-5, -2]
    (fight,) = Lineup(warband(), None).fights(-5, 1, 0, 0)
    assert {one.id for one in fight.fallen} <= {"ana", "Chief"}


@pytest.mark.parametrize("best", range(-8, 24))
def test_the_search_finds_the_nearest_risk_within_its_bounds_in_a_few_trials(best):
    trials = []

    def risk_with(change):
        trials.append(Trial(change, (change + 10) / 40, 0))
        return trials[-1].risk

    wanted = (best + 10.2) / 40
    search(risk_with, wanted, -5, 20)
    assert nearest(trials, wanted).change == min(max(best, -5), 20)
    assert len(set(trials)) == len(trials) <= 9


def test_a_worker_that_fails_is_noticed():
    with Workers() as workers:
        workers.begin([partial(map, int, ["7", "seven"])])
        assert workers.report(60) == 7
        with pytest.raises(WorkerError):
            workers.report(60)


def test_a_run_that_has_lost_its_server_gives_up_its_place(db):
    def begin():
        campaign = Campaign.objects.create(name="Keep")
        store.begin(run := Simulation(campaign=campaign, scene="a", kind="odds", seq=1), {})
        return run

    lost, *_ = [begin() for _ in range(RUNS_AT_ONCE)]
    with pytest.raises(ApiError, match="already playing"):
        begin()
    silent = lost.heard_at - store.ABANDONED_AFTER - timedelta(seconds=1)
    Simulation.objects.filter(pk=lost.pk).update(heard_at=silent)
    assert store.latest(lost.campaign_id, "a")["odds"].state == "stopped"
    assert begin().slot == lost.slot
    assert not store.keep(lost, {})
