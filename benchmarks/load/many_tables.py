"""200 tables of six on two processes with PostgreSQL and Redis, each moving every two seconds."""

import heapq
import random
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.load.sockets import Listeners, Wire
from benchmarks.load.tables import UPDATE, Table, median_move
from benchmarks.report import Row, times
from tests.support.server import Server
from tests.support.services import Postgres, Redis

TABLES = 200
EVERY = 2.0
SECONDS = 30


def measure(folder: Path) -> Iterator[Row]:
    with Server(folder / "many") as server:
        yield _crowded([server], "one process on SQLite")
    with Postgres() as postgres, Redis() as redis:
        env = {"DATABASE_URL": postgres.database(folder), "REDIS_URL": redis.url}
        with Server(folder / "site", env=env) as one, Server(folder / "site", env=env) as other:
            yield _crowded([one, other], "two processes on PostgreSQL")


def _crowded(servers: list[Server], site: str) -> Row:
    """Each table's sockets go to one process, as the proxy sends them."""
    account = servers[0].account()
    lone = Table(account, 6)
    usual = median_move(lone.connect(), lone.moves, 200)
    tables = [Table(account, 6) for _ in range(TABLES)]
    listeners, wires = Listeners(), []
    for number, table in enumerate(tables):
        table.seats = [seat.through(servers[number % len(servers)]) for seat in table.seats]
        wires.append([listeners.add(wire) for wire in table.connect()])
        listeners.idle(0.001)
    listeners.idle(2)
    slowest = statistics.quantiles(_play(tables, wires, listeners), n=100)[-1]
    listeners.close()
    return times(f"{TABLES} tables, {site}: 99% of moves", slowest, usual, "a lone table", 20)


def _play(tables: list[Table], wires: list[list[Wire]], listeners: Listeners) -> list[float]:
    """A move is timed from when it was due, so a server that falls behind gets no relief."""
    table_of = {wire: number for number, some in enumerate(wires) for wire in some}
    chance, start = random.Random(1), time.perf_counter()
    phases = [start + chance.uniform(0, EVERY) for _ in tables]
    rounds = int(SECONDS / EVERY)
    due = [(phase + EVERY * turn, n) for n, phase in enumerate(phases) for turn in range(rounds)]
    heapq.heapify(due)
    heard = dict.fromkeys(table_of, 0)
    finished, took = [0] * len(tables), []

    def hear(wire: Wire, text: bytes) -> None:
        if text.startswith(UPDATE):
            number = table_of[wire]
            heard[wire] += 1
            if min(heard[each] for each in wires[number]) > finished[number]:
                took.append(
                    (time.perf_counter() - phases[number] - EVERY * finished[number]) * 1000
                )
                finished[number] += 1

    while len(took) < len(tables) * rounds:
        while due and due[0][0] <= time.perf_counter():
            number = heapq.heappop(due)[1]
            wires[number][0].send(next(tables[number].moves))
        if not listeners.read(hear, due[0][0] - time.perf_counter() if due else 60) and not due:
            raise TimeoutError("Some moves never arrived.")
    return took
