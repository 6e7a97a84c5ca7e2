"""How long a judged, stored move takes to reach the last viewer."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.load.sockets import Wire
from benchmarks.load.tables import Table, median_move, repeated, walk
from benchmarks.report import Row, times
from tests.support.processes import Program
from tests.support.server import ROOT, Server, Uvicorn

MOVES = {6: 300, 300: 80, 1000: 60}

LIGHTER: dict[str, list[dict[str, Any]]] = {
    "a line of chat": [{"type": "chat", "text": "Onward."}],
    "a step whose view is cached": [
        {"type": "move", "actor": "hero0", "path": [[x, 0]]} for x in (1, 2)
    ],
}
"""Commands to repeat, which show how much of a move's cost is not the rules', or not sight's."""


class Relay(Program):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "relay.log")
        self.database = folder / f"relay-{self.port}.sqlite3"
        self.url = f"ws://127.0.0.1:{self.port}/"

    def launch(self) -> dict[str, Any]:
        arguments = ["-m", "benchmarks.load.relay", str(self.port), str(self.database)]
        return {"args": [sys.executable, *arguments], "cwd": ROOT}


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
                    yield times(
                        what, took, floors[viewers], "the relay", 3 if viewers == 6 else target
                    )
            if kind is Server:
                yield from _lighter(account, floors[6])


def _lighter(account: Any, floor: float) -> Iterator[Row]:
    for what, commands in LIGHTER.items():
        took = median_move(Table(account, 6).connect(), repeated(commands), MOVES[6])
        yield Row(f"{what} to 6 viewers, daphne", f"{took:.1f} ms, {took / floor:.1f} × the relay")
