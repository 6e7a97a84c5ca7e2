"""Websockets that hold only so much for a client that floods, or stops reading."""

from typing import Any

from daphne.ws_protocol import WebSocketProtocol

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
        if self.state in (self.STATE_OPEN, self.STATE_CONNECTING):
            self.handle_reply(message)

    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:
        wire = self.transport
        owed = len(wire.dataBuffer) - wire.offset + wire._tempDataLen
        if owed > limits.OWED_BYTES + 2 * self.largest:
            metrics.STALLED.inc()
            self.dropConnection(abort=True)
            return
        self.largest = max(self.largest, len(payload))
        # One whole frame, since the limit on messages is meant only for what comes in.
        self.sendFrame(opcode=2 if isBinary else 1, payload=payload)

    def say_goodbye(self) -> None:
        if self.state == self.STATE_OPEN:
            self.sendCloseFrame(code=GOING_AWAY)
