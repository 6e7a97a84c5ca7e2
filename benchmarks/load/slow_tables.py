"""Chat while slow commands are judged, at other tables and at its own."""

import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.load.tables import PAUSE, Table
from benchmarks.report import Row, times
from tests.support.clients import ok
from tests.support.server import Server

SIDE, STEPS, FEWEST = 300, 100, 10
POSTS = [{"from": [x, y], "to": [x + 1, y]} for x in range(0, SIDE, 6) for y in range(3, SIDE, 12)]
"""Each step shows new ground behind them, which is what makes the drag slow."""
SCOUT = {"id": "scout", "side": "party", "at": [0, 150]}
FIELD = {"map": [SIDE, SIDE], "walls": POSTS, "creatures": [SCOUT]}


def measure(folder: Path) -> Iterator[Row]:
    with Server(folder / "slow") as server:
        account = server.account()
        quiet = Table(account, 6)
        with quiet.seats[0].connect() as socket:

            def chat() -> None:
                socket.command("chat", text="Hello")

            usual = statistics.median(_timed(chat) for _ in range(60))
            took = _while_crossing([_field(account) for _ in range(4)], chat)
            yield times("chat beside four slow tables", took, usual, "its usual", 5)

        gm = _field(account)
        with gm.invite("Ana").connect() as socket:
            usual = statistics.median(_timed(chat) for _ in range(60))
            took = _while_crossing([gm], chat, most=15)
            yield times("chat at a table with a slow command", took, usual, "its usual", 5)


def _field(account: Any) -> Any:
    new = ok(account.post("campaigns/", json={"name": "Field", "system": "free"}))
    gm = account.gm_of(new)
    gm.show(FIELD | {"system": "free"})
    return gm


def _while_crossing(gms: list[Any], job: Callable[[], None], most: int = 1000) -> float:
    """The job's median time while each GM drags a scout into the field, exploring it."""

    def cross(gm: Any) -> None:
        with gm.connect() as socket:
            if not socket.command("move", actor="scout", to=[STEPS, 150])["ok"]:
                raise RuntimeError("The scout could not cross.")

    with ThreadPoolExecutor(len(gms)) as senders:
        crossings = [senders.submit(cross, gm) for gm in gms]
        time.sleep(0.1)
        took: list[float] = []
        while len(took) < most and not any(each.done() for each in crossings):
            took.append(_timed(job))
        for each in crossings:
            each.result()
    if len(took) < FEWEST:
        raise RuntimeError("The drag was too quick to stand for a slow command.")
    return statistics.median(took)


def _timed(job: Callable[[], None]) -> float:
    time.sleep(PAUSE)
    began = time.perf_counter()
    job()
    return (time.perf_counter() - began) * 1000
