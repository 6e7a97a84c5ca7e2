"""A quiet table while other campaigns find their odds, as many as the site allows."""

import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.load.sockets import Listeners
from benchmarks.load.tables import Table, time_moves
from benchmarks.report import Row, times
from tests.support.clients import ok
from tests.support.processes import eventually
from tests.support.server import Server
from vtt.campaigns.odds.shapes import MOST_FIGHTS
from vtt.site.limits import RUNS_AT_ONCE

ROUNDS = 4
"""The usual and the disturbed take turns, so that both meet the same load on the machine."""
_MOVES_A_POLL = 12
_POLLS = 5


def measure(folder: Path) -> Iterator[Row]:
    with Server(folder / "odds") as server:
        account = server.account()
        quiet, gms = Table(account, 6), [Table(account, 6).gm for _ in range(RUNS_AT_ONCE)]
        runs = [(gm, f"scenes/{gm.view()['scene']['key']}/odds/") for gm in gms]
        listeners = Listeners(quiet.connect())
        usual, beside = [], []
        for _ in range(ROUNDS):
            listeners.idle(1.5)
            usual += time_moves(listeners, quiet.moves, _MOVES_A_POLL * _POLLS)
            for gm, path in runs:
                ok(gm.post(path, json={"fights": MOST_FIGHTS}))
            eventually(lambda: all(_fights_so_far(*run) for run in runs), "fights to be played")
            for _ in range(_POLLS):
                beside += time_moves(listeners, quiet.moves, _MOVES_A_POLL)
                for run in runs:
                    _fights_so_far(*run)
            for gm, path in runs:
                ok(gm.delete(path))
        listeners.close()
    what = f"a move while {RUNS_AT_ONCE} other tables find their odds"
    yield times(what, statistics.median(beside), statistics.median(usual), "its usual", 1.5)


def _fights_so_far(gm: Any, path: str) -> int:
    run = ok(gm.get(path))["odds"]
    if run["state"] != "running":
        raise RuntimeError("The run ended before the moves were timed.")
    return int(run["result"]["odds"]["fights"])
