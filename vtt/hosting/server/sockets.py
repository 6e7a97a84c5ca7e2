"""Websockets that hold only so much for a client that floods, or stops reading."""

from typing import Any

from daphne.ws_protocol import WebSocketProtocol

from vtt.hosting.framing import text_frame
from vtt.site import limits, metrics

UNREAD_FRAMES = 8
GOING_AWAY = 1001


class Socket(WebSocketProtocol):
    largest = 0
    held_back = False

    def onOpen(self) -> None:
        # The HTTP request that became this socket would otherwise live as long as it does.
        self.transport.unregisterProducer()

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        super().onMessage(payload, isBinary)
        if self.application_queue.qsize() > UNREAD_FRAMES and not self.held_back:
            self.held_back = True
            self.transport.pauseProducing()

    async def receive(self) -> dict[str, Any]:
        if self.held_back and self.application_queue.empty():
            self.held_back = False
            self.transport.resumeProducing()
        message: dict[str, Any] = await self.application_queue.get()
        return message

    async def send(self, message: dict[str, Any]) -> None:
        if self.state == self.STATE_OPEN and "text" in message:
            self._write(text_frame(message["text"]))
        elif self.state in (self.STATE_OPEN, self.STATE_CONNECTING):
            self.handle_reply(message)

    def _write(self, frame: bytes) -> None:
        wire = self.transport
        owed = len(wire.dataBuffer) - wire.offset + wire._tempDataLen
        if owed > limits.OWED_BYTES + 2 * self.largest:
            metrics.STALLED.inc()
            self.dropConnection(abort=True)
            return
        self.largest = max(self.largest, len(frame))
        # Twisted would first ask the event loop whether it may write, at three times the cost.
        sent = 0 if owed else wire.writeSomeData(frame)
        if sent != len(frame):
            wire.write(frame[sent:] if isinstance(sent, int) else frame)

    def say_goodbye(self) -> None:
        if self.state == self.STATE_OPEN:
            self.sendCloseFrame(code=GOING_AWAY)
