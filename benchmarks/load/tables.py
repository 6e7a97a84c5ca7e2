"""The table that is measured: a pillared hall, through which a hero walks a step at a time."""

import itertools
import statistics
import time
from collections.abc import Iterable, Iterator
from typing import Any

from benchmarks.load.sockets import Listeners, Wire

WIDTH, HEIGHT = 40, 30
UPDATE = b'{"type":"update"'
PAUSE = 0.025
"""Between one seat's moves, to stay under its limit of 50 a second."""


def hall(heroes: int = 4) -> dict[str, Any]:
    """40 × 30 squares, 168 walls, six monsters. Pillars stand between the rows that are walked."""
    corners = [(0.8, 0.8), (1.2, 0.8), (1.2, 1.2), (0.8, 1.2), (0.8, 0.8)]
    walls = [
        {"from": [x + a[0], y + a[1]], "to": [x + b[0], y + b[1]]}
        for x in range(3, WIDTH - 3, 5)
        for y in range(2, HEIGHT - 2, 5)
        for a, b in itertools.pairwise(corners)
    ]
    party = [{"id": f"hero{n}", "side": "party", "at": [0, n]} for n in range(heroes)]
    foes = [{"id": f"foe{n}", "side": "foes", "at": [WIDTH - 1, 5 * n]} for n in range(6)]
    return {"map": [WIDTH, HEIGHT], "walls": walls, "creatures": party + foes}


def walk() -> Iterator[dict[str, Any]]:
    """Up and down the rows, so that each step is seen from a square not visited for 1,000 more."""
    across = range(1, WIDTH - 1)
    squares = [(x, y) for y in range(HEIGHT) for x in (reversed(across) if y % 2 else across)]
    route = squares + squares[-2:0:-1]
    return repeated({"type": "move", "actor": "hero0", "path": [square]} for square in route)


def repeated(commands: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """The frames that send the commands in turn, for ever, each under a new id."""
    for number, command in enumerate(itertools.cycle(commands)):
        yield {"type": "command", "id": str(number), "command": command}


class Table:
    """A GM, up to four players, and spectators to make up the number of viewers."""

    def __init__(self, account: Any, viewers: int) -> None:
        self.gm = account.campaign()
        self.gm.show(hall())
        self.seats = [self.gm.invite(f"Player {n}") for n in range(4)]
        for number, seat in enumerate(self.seats):
            self.gm.do("assign", target=f"hero{number}", seat=seat.number)
        self.seats += [self.gm, *[self.gm.invite("Fan", "spectator")] * (viewers - 5)]
        self.moves = walk()

    def connect(self) -> list[Wire]:
        """The first wire is the walker's."""
        return [Wire(seat.socket_url, seat.token) for seat in self.seats]


def time_moves(listeners: Listeners, moves: Iterator[dict[str, Any]], count: int) -> list[float]:
    """Milliseconds from sending each move until the last listener has its update."""
    times = []
    for move in itertools.islice(moves, count):
        began = time.perf_counter()
        listeners.wires[0].send(move)
        listeners.until_all_have(UPDATE)
        times.append((time.perf_counter() - began) * 1000)
        listeners.idle(PAUSE)
    return times


def median_move(wires: list[Wire], moves: Iterator[dict[str, Any]], count: int) -> float:
    listeners = Listeners(wires)
    listeners.idle(0.5 + len(wires) / 300)
    try:
        return statistics.median(time_moves(listeners, moves, count + 10)[10:])
    finally:
        listeners.close()
