"""Memory when idle, for each socket and over 100,000 commands; and reading back so long a log."""

import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from benchmarks.load.sockets import Listeners, Wire
from benchmarks.load.tables import Table
from benchmarks.report import Row, times
from tests.support.clients import ok
from tests.support.processes import eventually
from tests.support.server import Server

EARLY, WARM, LATE = 1000, 20_000, 100_000
SOCKETS = 1000
SEATS = 30
"""Enough that none of them meets the limit of 50 commands a second."""
MB = 1_000_000


def measure(folder: Path) -> Iterator[Row]:
    with Server(folder / "long", env={"VTT_METRICS_TOKEN": "figures"}) as server:
        idle = server.memory[0] / MB
        yield Row("memory, idle", f"{idle:.0f} MB", "100 MB", idle <= 100)
        account = server.account()
        yield _each_socket(server, Table(account, SOCKETS))
        yield _let_go(server)
        short, long = _Campaign(account), _Campaign(account)
        short.play_to(EARLY)
        long.play_to(WARM)
        warm = server.memory[0] / MB
        long.play_to(LATE)
        late = server.memory[0] / MB
        figure = f"{warm:.0f} MB at {WARM:,}, {late:.0f} MB at {LATE:,}"
        yield Row("memory over a long game", figure, "flat (within 5%)", late <= warm * 1.05)
        seeks = [_median(lambda n, c=each: c.seek(n), 40) for each in (long, short)]
        yield times(f"seeking near command {LATE:,}", *seeks, f"near {EARLY:,}", 2)
        opens = [_median(lambda n, c=each: c.open(), 5, server.restart) for each in (long, short)]
        yield times(f"opening the table at command {LATE:,}", *opens, f"at {EARLY:,}", 2)


def _each_socket(server: Server, table: Table) -> Row:
    first = Listeners([Wire(table.gm.socket_url, table.gm.token)])
    first.idle(1)
    before = server.memory[0]
    crowd = Listeners(table.connect())
    crowd.idle(3)
    each = (server.memory[0] - before) / SOCKETS / 1000
    crowd.close()
    first.close()
    return Row("memory for each socket", f"{each:.0f} kB", "40 kB", each <= 40)


def _let_go(server: Server) -> Row:
    client, began = server.client(), time.perf_counter()
    headers = {"Authorization": "Bearer figures"}
    eventually(lambda: "sightline_rooms 0.0" in client.get("/metrics", headers=headers).text)
    return Row("an idle room", f"let go after {time.perf_counter() - began:.0f} s", "let go", True)


def _median(job: Callable[[int], Any], count: int, first: Callable[[], Any] = tuple) -> float:
    took = []
    for number in range(count):
        first()
        began = time.perf_counter()
        job(number)
        took.append((time.perf_counter() - began) * 1000)
    return statistics.median(took)


class _Campaign:
    """Many GMs take turns to walk one hero, each waiting for the result before it."""

    def __init__(self, account: Any) -> None:
        self.table = Table(account, 6)
        self.gms = [self.table.gm.invite(f"GM {number}") for number in range(SEATS)]
        for seat in self.gms:
            ok(self.table.gm.patch(f"seats/{seat.number}/", json={"role": "gm"}))
        self.seq = ok(self.table.gm.get("view/"))["seq"]

    def play_to(self, seq: int) -> None:
        watcher = self.table.seats[0]
        for first in range(self.seq, seq, 150):
            sender = self.gms[first // 150 % SEATS]
            listeners = Listeners(Wire(each.socket_url, each.token) for each in (sender, watcher))
            results: list[bytes] = []
            count = min(150, seq - first)
            for _ in range(count):
                listeners.wires[0].send(next(self.table.moves))
            while sum(text.startswith(b'{"type":"result"') for text in results) < count:
                listeners.read(lambda wire, text, results=results: results.append(text), 60)
            listeners.close()
        self.seq = seq

    def seek(self, number: int) -> None:
        place = self.seq - 1 - number * 337 % 900
        ok(self.table.seats[0].get("replay/", params={"after": place, "limit": 1}))

    def open(self) -> None:
        with self.table.seats[0].connect():
            ok(self.table.seats[0].get("log/"))
