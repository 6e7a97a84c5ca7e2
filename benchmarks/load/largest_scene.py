"""A scene at every limit: 300 × 300 squares, 50,000 walls, 500 creatures and 500 lights."""

import json
import random
import time
from collections.abc import Iterator
from itertools import pairwise
from math import cos, sin, tau
from pathlib import Path
from subprocess import TimeoutExpired
from typing import Any

import httpx

from benchmarks.report import Row
from tests.support.clients import ok
from tests.support.processes import PATIENCE
from tests.support.server import Server

SIDE, WALLS, CREATURES, LIGHTS = 300, 50_000, 500, 500


def maze() -> list[dict[str, Any]]:
    """On the grid's lines. It hides nearly everything from everybody."""
    edges = [(x, y, down) for x in range(SIDE) for y in range(2, SIDE) for down in (0, 1)]
    return [
        {"from": [x, y], "to": [x + 1 - down, y + down]}
        for x, y, down in random.Random(1).sample(edges, WALLS - 1)
    ]


def open_ground() -> list[dict[str, Any]]:
    """500 round trunks of 100 walls each, between which everybody sees far."""
    squares = [(x, y) for x in range(1, SIDE) for y in range(3, SIDE)]
    rim = [(0.3 * cos(n * tau / 100), 0.3 * sin(n * tau / 100)) for n in range(101)]
    return [
        {"from": [x + a, y + b], "to": [x + c, y + d]}
        for x, y in random.Random(1).sample(squares, WALLS // 100)
        for (a, b), (c, d) in pairwise(rim)
    ][: WALLS - 1]


def scenario(walls: list[dict[str, Any]]) -> dict[str, Any]:
    """With a clear top row for the hero, and a door at its end."""
    chance = random.Random(1)
    door = {"from": [7, 0], "to": [7, 1], "kind": "door", "id": "door"}
    places = chance.sample([(x, y) for x in range(SIDE) for y in range(3, SIDE)], CREATURES - 1)
    others = [
        {"id": f"c{number}", "side": "foes" if number > 4 else "party", "at": at}
        for number, at in enumerate(places)
    ]
    hero = {
        "id": "hero",
        "side": "party",
        "at": [0, 0],
        "torch": 30,
        "modifiers": {"initiative": 99},
    }
    return {"map": [SIDE, SIDE], "walls": [*walls, door], "creatures": [hero, *others]}


def measure(folder: Path) -> Iterator[Row]:
    for ground, walls in {"a maze": maze, "open ground": open_ground}.items():
        what = f"a scene at every limit, {ground}"
        try:
            figure, played = _play(folder / walls.__name__, walls())
        except (httpx.TimeoutException, TimeoutError, TimeoutExpired):
            figure, played = f"no answer within {PATIENCE} s", False
        yield Row(what, figure, "opens and plays", played)


def _play(folder: Path, walls: list[dict[str, Any]]) -> tuple[str, bool]:
    chance, took = random.Random(2), {}
    points = [[chance.uniform(0, SIDE), chance.uniform(0, SIDE)] for _ in range(LIGHTS)]
    lights = {f"light{number}": {"at": at, "feet": 30} for number, at in enumerate(points)}
    with Server(folder) as server:
        gm, began = server.campaign(), time.perf_counter()
        file = ("largest.json", json.dumps(scenario(walls)).encode())
        gm.do("show_scene", scene=ok(gm.post("scenes/", files={"file": file}))["id"])
        gm.do("edit_lights", put=lights)
        gm.do("set_dark", dark=True)
        took["imports"] = time.perf_counter() - began
        player = gm.invite("Player")
        gm.do("assign", target="hero", seat=player.number)
        gm.do("start_combat")
        server.restart()
        began = time.perf_counter()
        with gm.connect() as gms, player.connect() as socket:
            took["opens"] = time.perf_counter() - began
            for what, command in {
                "moves 30 ft": {"type": "move", "path": [[x, 0] for x in range(1, 7)]},
                "opens a door": {"type": "door", "door": "door", "open": True},
                "ends a turn": {"type": "end_turn"},
            }.items():
                began = time.perf_counter()
                played = socket.command(command, actor="hero")["ok"]
                took[what] = time.perf_counter() - began
                if not played:
                    break
            played = played and gms.drain() == gm.view()
    figure = ", ".join(f"{what} in {seconds * 1000:,.0f} ms" for what, seconds in took.items())
    return figure, played
