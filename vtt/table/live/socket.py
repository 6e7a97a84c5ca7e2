"""One viewer's connection, as a room sees it."""

import asyncio
import types
from collections import deque
from collections.abc import Callable, Coroutine, Generator
from contextlib import suppress
from typing import Any

from vtt.table.projection.audience import Viewer
from vtt.table.protocol.frames import Participant

MOST_OWED = 8 * 1024 * 1024
_FEW_FRAMES = 8
"""So many may wait whatever their size, since one snapshot can be larger than the bound."""
SEAT_GONE = 4403
FULL = 4429
TRY_AGAIN = 4503
Message = dict[str, Any]
_GONE = (OSError, RuntimeError)
"""What an ASGI server raises on a socket that has closed."""


class Socket:
    """A frame is sent at once. Only behind a reader that stalls do frames queue, up to a bound."""

    __slots__ = (
        "_owed",
        "_queue",
        "_send",
        "_stalled",
        "closed",
        "credential",
        "participant",
        "viewer",
    )

    def __init__(
        self,
        participant: Participant,
        viewer: Viewer,
        send: Callable[[Any], Any],
        credential: str = "",
    ) -> None:
        self.participant = participant
        self.credential = credential
        self.viewer = viewer
        self.closed = False
        self._send = send
        self._queue: deque[Message] = deque()
        self._owed = 0
        self._stalled: asyncio.Task[None] | None = None

    def send(self, text: str) -> None:
        if self.closed:
            return
        if len(self._queue) > _FEW_FRAMES and self._owed > MOST_OWED:
            self._queue.clear()
            self.close(TRY_AGAIN)
        else:
            self._post({"type": "websocket.send", "text": text})

    def close(self, code: int) -> None:
        if not self.closed:
            self.closed = True
            self._post({"type": "websocket.close", "code": code})

    def abandon(self) -> None:
        """The other end has gone."""
        self.closed = True
        if self._stalled is not None:
            self._stalled.cancel()

    def _post(self, message: Message) -> None:
        if self._stalled is not None:
            self._queue.append(message)
            self._owed += len(message.get("text", ""))
            return
        # Sending seldom has to wait, and a task for each of 1,000 sockets costs more than it does.
        sending = self._send(message)
        try:
            awaited = sending.send(None)
        except StopIteration:
            return
        except _GONE:
            self.closed = True
            return
        self._stalled = asyncio.create_task(self._catch_up(sending, awaited))

    async def _catch_up(self, sending: Coroutine[Any, Any, None], awaited: object) -> None:
        with suppress(*_GONE):
            await _resume(sending, awaited)
            while self._queue:
                message = self._queue.popleft()
                self._owed -= len(message.get("text", ""))
                await self._send(message)
        self._stalled = None


@types.coroutine
def _resume(begun: Coroutine[Any, Any, None], awaited: object) -> Generator[Any, Any, None]:
    """Goes on with a coroutine that has already run up to its first wait."""
    yield awaited
    yield from begun.__await__()
