"""How long a judged, stored move takes to reach the last viewer."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.load.programs import Relay, Uvicorn
from benchmarks.load.report import Row, times
from benchmarks.load.sockets import Wire
from benchmarks.load.tables import Table, median_move, walk
from tests.support.server import Server

MOVES = {6: 300, 300: 80, 1000: 60}


def measure(folder: Path) -> Iterator[Row]:
    floors = {}
    for viewers, count in MOVES.items():
        with Relay(folder) as relay:
            floors[viewers] = median_move([Wire(relay.url) for _ in range(viewers)], walk(), count)
    for name, kind, target in (("daphne", Server, 4), ("uvicorn", Uvicorn, 2)):
        with kind(folder / "delivery") as server:
            account = server.account()
            for viewers, count in MOVES.items():
                if viewers > 6 or kind is Server:
                    table = Table(account, viewers)
                    took = median_move(table.connect(), table.moves, count)
                    what = f"a move to {viewers:,} viewers, {name}"
                    yield times(what, took, floors[viewers], "the relay", target)
