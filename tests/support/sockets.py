"""A websocket client that keeps its view as a browser does: a snapshot, then patches."""

import json
import secrets
import time
from contextlib import ExitStack

import jsonpatch
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.processes import PATIENCE


def new_id():
    return secrets.token_hex(6)


def as_command(command, keys):
    return ({"type": command} if isinstance(command, str) else command) | keys


class Socket:
    """`texts`, `frames` and `events` hold all that has been read so far."""

    def __init__(self, url, headers, **options):
        self.seq = self.view = None
        self.texts, self.frames, self.events = [], [], []
        usual = {"max_size": None, "max_queue": None, "open_timeout": PATIENCE, "proxy": None}
        self._open = ExitStack()
        self.wire = self._open.enter_context(
            connect(url, additional_headers=headers, **usual | options)
        )
        self.next("snapshot")

    def send(self, frame):
        """A dict as JSON; text or bytes as they are."""
        self.wire.send(json.dumps(frame) if isinstance(frame, dict) else frame)

    def receive(self, timeout=PATIENCE):
        text = self.wire.recv(timeout)
        frame = json.loads(text)
        self.texts.append(text)
        self.frames.append(json.loads(text))
        if frame["type"] == "snapshot":
            self.seq, self.view = frame["seq"], frame["view"]
        elif frame["type"] == "update":
            assert frame["seq"] >= self.seq, "seq went backwards"
            self.seq, self.view = frame["seq"], jsonpatch.apply_patch(self.view, frame["patch"])
            self.events += frame["events"]
        return self.frames[-1]

    def next(self, kind, **fields):
        """Reads up to the next frame of this type that has these fields."""
        wanted = {"type": kind, **fields}
        deadline = time.monotonic() + PATIENCE
        while True:
            frame = self.receive(max(0, deadline - time.monotonic()))
            if all(frame.get(key) == value for key, value in wanted.items()):
                return frame

    def until(self, holds):
        """Reads until `holds(view)`, and returns the view."""
        deadline = time.monotonic() + PATIENCE
        while not holds(self.view):
            self.receive(max(0, deadline - time.monotonic()))
        return self.view

    def command(self, command, /, **keys):
        order = new_id()
        self.send({"type": "command", "id": order, "command": as_command(command, keys)})
        return self.next("result", id=order)

    def drain(self):
        """Reads all that the server had already sent, by a heartbeat's round trip."""
        self.send({"type": "heartbeat"})
        self.next("heartbeat")
        return self.view

    def closed(self):
        """Reads until the server closes, and returns the code; None if it just hung up."""
        try:
            self.until(lambda view: False)
        except ConnectionClosed as ending:
            return ending.rcvd and ending.rcvd.code

    def close(self):
        self._open.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
