"""A campaign with ten times the scenes and entries: its database, and seeking in it."""

import sqlite3
import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from benchmarks.load.tables import hall, walk
from benchmarks.report import Row, times
from tests.support.clients import ok
from tests.support.server import Server

SCENES, MOVES_A_SCENE = 4, 100


def measure(folder: Path) -> Iterator[Row]:
    (small, near), (large, far) = (_play(folder / f"scenes-{n}", n) for n in (SCENES, 10 * SCENES))
    figure = f"{large / 1e6:.1f} MB, {large / small:.1f} × ({small / 1e6:.1f} MB)"
    yield Row("ten times the scenes and entries: stored", figure, "11 ×", large <= 11 * small)
    yield times("ten times the scenes and entries: seeking", far, near, "the short one", 2)


def _play(folder: Path, scenes: int) -> tuple[int, float]:
    """The bytes that the campaign adds to the database, and the median milliseconds of a seek."""
    with Server(folder) as server:
        gm = server.campaign()
        player, empty = gm.invite("Ana"), _bytes(folder)
        for _ in range(scenes):
            gm.show(hall())
            for move in islice(walk(), MOVES_A_SCENE):
                while gm.command(move["command"]).get("code") == "rate_limited":
                    time.sleep(0.02)
        last, took = ok(gm.get("view/"))["seq"], []
        server.restart()
        for number in range(41):
            began = time.perf_counter()
            ok(player.get("replay/", params={"after": 3 + number * 337 % (last - 3), "limit": 1}))
            took.append((time.perf_counter() - began) * 1000)
        return _bytes(folder) - empty, statistics.median(took)


def _bytes(folder: Path) -> int:
    with closing(sqlite3.connect(folder / "sightline.sqlite3")) as database:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(database.execute(query).fetchone()[0])
