"""One step, from a player's command to a viewer's update: `python -m benchmarks.step`."""

import json
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import Any

from benchmarks.report import Row, report, times
from tests.support.clients import ok
from tests.support.server import Server

ROOM = 8
SMALL, LARGE = 6, 19
"""Rooms along a side, which gives ten times the area, the walls and the creatures."""
MOST_TIMES = 3
MOST_TIMES_PLAIN = 1.5
MOST_BYTES = 2000
PAUSE = 0.025
"""Between one seat's commands, to stay under its rate limit."""
CASES = {
    "by day": [],
    "by torchlight": [{"type": "set_dark", "dark": True}],
    "with all revealed": [{"type": "paint_fog", "reveal": True, "area": {"shape": "all"}}],
}


def dungeon(rooms: int) -> dict[str, Any]:
    """Each room has two doors, a pillar and a monster. The doors along the top row are open."""
    walls: list[dict[str, Any]] = []
    creatures = [{"id": "hero", "side": "party", "at": [0, 3], "torch": 20}]
    for x in range(0, rooms * ROOM, ROOM):
        for y in range(0, rooms * ROOM, ROOM):
            for step in range(ROOM):
                east: dict[str, Any] = {
                    "from": [x + ROOM, y + step],
                    "to": [x + ROOM, y + step + 1],
                }
                south: dict[str, Any] = {
                    "from": [x + step, y + ROOM],
                    "to": [x + step + 1, y + ROOM],
                }
                if step == 3:
                    east |= {"kind": "door", "state": "closed" if y else "open"}
                    south |= {"kind": "door"}
                walls += [east, south]
            pillar = [[x + 4.2, y + 6], [x + 5, y + 5.1], [x + 5.8, y + 6], [x + 5, y + 6.9]]
            walls += [{"from": pillar[side - 1], "to": pillar[side]} for side in range(4)]
            creatures.append({"id": f"m{x}-{y}", "side": "foes", "at": [x + 2, y + 1]})
    return {"map": [rooms * ROOM] * 2, "walls": walls, "creatures": creatures}


def regions(rooms: int) -> dict[str, Any]:
    """A hundred, of nine cells each, that flank the route. Half of them are plain to see."""
    corners = [(x * ROOM + 4, y * ROOM) for y in range(rooms) for x in range(rooms)][:100]
    return {
        f"r{n}": {
            "name": f"Trap {n}",
            "cells": [[x + dx, y + dy] for dx in range(3) for dy in range(3)],
            "shown": "always" if n % 2 else "found",
            "stop": True,
        }
        for n, (x, y) in enumerate(corners)
    }


def things(rooms: int) -> list[dict[str, Any]]:
    """500, five to a room from the top row down, so that the hero walks right past many."""
    kinds: list[dict[str, Any]] = [
        {"name": "Crate", "at": (1.5, 2.5), "blocks": True, "cover": True},
        {"name": "Chest", "at": (3.5, 4.5), "loot": [{"name": "Rope"}]},
        {"name": "Brazier", "at": (6.5, 1.5), "light": 10},
        {"name": "Table", "at": (2, 6.5), "size": [2, 1], "cover": True},
        {"name": "Rug", "at": (4, 3.5), "size": [4, 3]},
    ]
    corners = [(x * ROOM, y * ROOM) for y in range(rooms) for x in range(rooms)][:100]
    return [
        kind | {"at": [x + kind["at"][0], y + kind["at"][1]]} for x, y in corners for kind in kinds
    ]


def route() -> Iterator[tuple[str, list[int]]]:
    """Out through the first rooms, and back along the same squares."""
    far = SMALL * ROOM - 2
    yield from (("exploring", [x, 3]) for x in range(1, far))
    yield from (("explored", [x, 3]) for x in range(far - 2, -1, -1))


class Table:
    def __init__(
        self, server: Server, stack: ExitStack, rooms: int, setup: list[Any], **scenario: Any
    ) -> None:
        gm = server.campaign(system=scenario.get("system"))
        file = ("dungeon.json", json.dumps(dungeon(rooms) | scenario).encode())
        gm.do("show_scene", scene=ok(gm.post("scenes/", files={"file": file}))["id"])
        player, friend = gm.invite("Ana"), gm.invite("Bo")
        for command in [*setup, {"type": "assign", "target": "hero", "seat": player.number}]:
            gm.do(command)
        _, self.player, self.viewer = (
            stack.enter_context(seat.connect()) for seat in (gm, player, friend)
        )
        self.times: defaultdict[str, list[float]] = defaultdict(list)
        self.sizes: defaultdict[str, list[int]] = defaultdict(list)

    def step(self, ground: str, square: list[int]) -> None:
        order = {"type": "move", "actor": "hero", "path": [square]}
        began = time.perf_counter()
        self.player.send({"type": "command", "id": f"{ground}{square}", "command": order})
        # The frame is timed as it arrives: keeping a view of 7,000 walls is the test client's cost.
        while not (text := self.viewer.wire.recv(10)).startswith('{"type":"update"'):
            pass
        self.times[ground].append((time.perf_counter() - began) * 1000)
        self.sizes[ground].append(len(text.encode()))
        time.sleep(PAUSE)


def rows(server: Server) -> Iterator[Row]:
    for case, setup in CASES.items():
        with ExitStack() as stack:
            small, large = (Table(server, stack, rooms, setup) for rooms in (SMALL, LARGE))
            for ground, square in route():
                small.step(ground, square)
                large.step(ground, square)
        for ground, sizes in large.sizes.items():
            one, ten = (statistics.median(table.times[ground]) for table in (small, large))
            yield times(f"a step {case}, {ground}", ten, one, "the small map", MOST_TIMES)
            usual = statistics.median(sizes)
            figure = f"{usual:,.0f} B, and at most {max(sizes):,} B"
            yield Row("its median update", figure, f"{MOST_BYTES:,} B", usual < MOST_BYTES)


def hex_rows(server: Server) -> Iterator[Row]:
    """The large dungeon on hexes, beside the same on squares. Both are at the free table."""
    for case, setup in CASES.items():
        with ExitStack() as stack:
            plain, hexes = (
                Table(server, stack, LARGE, setup, system="free", grid=grid)
                for grid in ("squares", "hex-rows")
            )
            for ground, square in route():
                plain.step(ground, square)
                hexes.step(ground, square)
        for ground in hexes.times:
            usual, hexed = (statistics.median(table.times[ground]) for table in (plain, hexes))
            yield times(
                f"a step on hexes {case}, {ground}", hexed, usual, "squares", MOST_TIMES_PLAIN
            )


def furnished_rows(server: Server) -> Iterator[Row]:
    """The large dungeon with things and regions, beside the same without."""
    for case, setup in CASES.items():
        with ExitStack() as stack:
            plain = Table(server, stack, LARGE, setup)
            furnished = Table(
                server, stack, LARGE, setup, regions=regions(LARGE), things=things(LARGE)
            )
            for ground, square in route():
                plain.step(ground, square)
                furnished.step(ground, square)
        for ground in plain.times:
            usual, among = (statistics.median(table.times[ground]) for table in (plain, furnished))
            what = f"a step among 500 things and 100 regions {case}, {ground}"
            yield times(what, among, usual, "none", MOST_TIMES_PLAIN)


def main() -> int:
    for rooms in (SMALL, LARGE):
        made = dungeon(rooms)
        counts = f"{len(made['walls']):,} walls, {len(made['creatures'])} creatures"
        print(f"{'Small' if rooms == SMALL else 'Large'}: {rooms * ROOM} squares a side, {counts}.")
    print()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        return report(chain(rows(server), hex_rows(server), furnished_rows(server)))


if __name__ == "__main__":
    raise SystemExit(main())
