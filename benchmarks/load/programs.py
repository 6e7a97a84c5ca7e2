"""The servers that are compared."""

import sys
from pathlib import Path
from typing import Any

from tests.support.processes import Program
from tests.support.server import ROOT, Server


class Relay(Program):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "relay.log")
        self.database = folder / f"relay-{self.port}.sqlite3"
        self.url = f"ws://127.0.0.1:{self.port}/"

    def launch(self) -> dict[str, Any]:
        arguments = ["-m", "benchmarks.load.relay", str(self.port), str(self.database)]
        return {"args": [sys.executable, *arguments], "cwd": ROOT}


class Uvicorn(Server):
    """On a data folder that `vtt serve` has already migrated."""

    def launch(self) -> dict[str, Any]:
        options = f"--port {self.port} --log-level warning --ws-per-message-deflate false"
        arguments = [sys.executable, "-m", "uvicorn", "vtt.asgi:application", *options.split()]
        return {"args": arguments, "env": self.env | {"VTT_OPEN_SIGNUP": "1"}, "cwd": self.data}
