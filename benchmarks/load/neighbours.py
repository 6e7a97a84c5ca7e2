"""A quiet table beside one that imports a 100-megapixel map, or floods commands."""

import io
import itertools
import multiprocessing
import statistics
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from benchmarks.load.sockets import Listeners, Wire
from benchmarks.load.tables import Table, time_moves, walk
from benchmarks.report import Row, times
from tests.support.processes import eventually
from tests.support.server import Server

FLOOD_FRAMES = 100_000


def measure(folder: Path) -> Iterator[Row]:
    picture = io.BytesIO()
    Image.effect_noise((1250, 1250), 60).resize((10_000, 10_000)).convert("RGB").save(
        picture, "JPEG"
    )
    with Server(folder / "neighbours") as server:
        account = server.account()
        quiet, loud = Table(account, 6), Table(account, 6)
        listeners = Listeners(quiet.connect())
        usual = statistics.median(time_moves(listeners, quiet.moves, 150))
        for what, disturb in (
            ("imports 100 megapixels", lambda: _import(loud.gm, picture.getvalue())),
            ("floods commands", lambda: _flood(loud.seats[0])),
        ):
            took = _beside(disturb, lambda: time_moves(listeners, quiet.moves, 1))
            yield times(f"a move beside a table that {what}", took, usual, "its usual", 3)
        listeners.close()


def _beside(disturb: Callable[[], None], move: Callable[[], list[float]]) -> float:
    neighbour = multiprocessing.get_context("fork").Process(target=disturb)
    neighbour.start()
    took = []
    while neighbour.is_alive():
        took += move()
    if neighbour.exitcode:
        raise RuntimeError("The neighbour failed.")
    return statistics.median(took)


def _import(gm: Any, picture: bytes) -> None:
    scene = gm.post("scenes/", files={"file": ("vast.jpg", picture)}).json()["id"]
    eventually(lambda: gm.get("tiles/0/39/39/", params={"scene": scene}).status_code == 200)


def _flood(seat: Any) -> None:
    wire = Wire(seat.socket_url, seat.token)

    def send() -> None:
        for move in itertools.islice(walk(), FLOOD_FRAMES):
            wire.send(move)

    threading.Thread(target=send, daemon=True).start()
    answered = 0
    while answered < FLOOD_FRAMES:
        answered += sum(text.startswith(b'{"type":"result"') for text in wire.read())
