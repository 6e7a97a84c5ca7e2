"""One viewer's connection, as a room sees it."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from vtt.table.frames import Sitter, as_sent
from vtt.table.projection.audience import Viewer, viewer_for

MOST_OWED = 8 * 1024 * 1024
SEAT_GONE = 4403
TRY_AGAIN = 4503


def text_of(frame: object) -> str:
    return as_sent(frame).decode()


class Socket:
    """Frames queue here, so that a reader who stalls delays nobody, and is closed past a bound."""

    __slots__ = ("_closing", "_owed", "_queue", "_send", "_woken", "sitter", "viewer")

    def __init__(self, sitter: Sitter, send: Callable[[Any], Awaitable[None]]) -> None:
        self.sitter = sitter
        self.viewer: Viewer = viewer_for(sitter.role, sitter.seat)
        self._send = send
        self._queue: deque[str] = deque()
        self._owed = 0
        self._closing: int | None = None
        self._woken: asyncio.Future[None] | None = None

    @property
    def closed(self) -> bool:
        return self._closing is not None

    def send(self, text: str) -> None:
        if self._closing is not None:
            return
        if len(self._queue) > 8 and self._owed > MOST_OWED:
            self._queue.clear()
            self.close(TRY_AGAIN)
            return
        self._queue.append(text)
        self._owed += len(text)
        self._wake()

    def close(self, code: int) -> None:
        self._closing = self._closing or code
        self._wake()

    def _wake(self) -> None:
        if self._woken is not None and not self._woken.done():
            self._woken.set_result(None)

    async def write(self) -> None:
        """Runs for as long as the socket is open."""
        while self._queue or self._closing is None:
            if self._queue:
                text = self._queue.popleft()
                self._owed -= len(text)
                await self._send({"type": "websocket.send", "text": text})
            else:
                self._woken = asyncio.get_running_loop().create_future()
                await self._woken
        await self._send({"type": "websocket.close", "code": self._closing})
