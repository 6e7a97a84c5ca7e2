"""HTTP requests whose bodies stay on disk, and whose answers wait for a slow reader."""

import asyncio
import sys
from io import BytesIO
from typing import IO, Any, cast
from urllib.parse import unquote

from daphne.http_protocol import HTTPFactory, WebRequest
from twisted.internet import reactor

from vtt.hosting import sizes
from vtt.site import limits

MOST_CONNECTIONS = 480 if sys.platform == "win32" else None
"""On Windows the event loop stops for good once it has 512 sockets to watch."""
LINGER_SECONDS = 20
REFUSAL = (
    b"HTTP/1.1 %d Refused\r\nContent-Type: application/json\r\n"
    b"Connection: close\r\nContent-Length: %d\r\n\r\n%s"
)


class Request(WebRequest):
    content: IO[bytes]
    body: IO[bytes] | None = None
    refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse every upload in memory, for a result that daphne never reads.
        super().__init__(*args, **kwargs | {"parsePOSTFormSubmission": False})
        self.writable = asyncio.Event()
        self.writable.set()

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._refuse_past_limit(length or 0, declared=True)

    def handleContentChunk(self, data: bytes) -> None:
        self._refuse_past_limit(self.content.tell() + len(data), declared=False)
        if not self.refused:
            super().handleContentChunk(data)

    def _refuse_past_limit(self, length: int, *, declared: bool) -> None:
        if self.refused:
            return
        path = unquote(self.channel._path.partition(b"?")[0].decode("latin-1"))
        if refusal := sizes.refusal(path, length, declared=declared):
            self.refused = True
            self.requestHeaders.removeHeader(b"Expect")
            self.transport.write(REFUSAL % (refusal.status, len(refusal.body), refusal.body))
            # A browser reads no answer until it has sent all, so the rest is let in and dropped.
            asyncio.get_event_loop().call_later(LINGER_SECONDS, self.transport.abortConnection)

    def process(self) -> None:
        if self.refused:
            self.channel.loseConnection()
            return
        # Daphne would queue the whole body in memory. It gets an empty one; `receive` has the real.
        self.body, self.content = self.content, BytesIO()
        self.body.seek(0)
        super().process()

    async def receive(self) -> dict[str, Any]:
        if self.body is not None:
            if chunk := self.body.read(limits.CHUNK):
                if len(chunk) == limits.CHUNK:
                    await asyncio.sleep(0)  # Lets the tables move during a long upload.
                return {"type": "http.request", "body": chunk, "more_body": True}
            self._drop_body()
        message: dict[str, Any] = await self.application_queue.get()
        return message

    async def send(self, message: dict[str, Any]) -> None:
        await self.server.handle_reply(self, message)
        if message.get("more_body") and not self._disconnected:
            if self.producer is None:
                self.registerProducer(self, streaming=True)
            await self.writable.wait()

    def finish(self) -> None:
        if self.producer is not None:
            self.unregisterProducer()
        self._drop_body()
        super().finish()

    def connectionLost(self, reason: Any) -> None:
        self.writable.set()
        super().connectionLost(reason)

    def _drop_body(self) -> None:
        if self.body is not None:
            self.body.close()
            self.body = None

    # Twisted calls these as the socket's buffer fills and drains.

    def pauseProducing(self) -> None:
        self.writable.clear()

    def resumeProducing(self) -> None:
        self.writable.set()

    stopProducing = resumeProducing


class Factory(HTTPFactory):
    def buildProtocol(self, addr: Any) -> Any:
        if MOST_CONNECTIONS and len(cast(Any, reactor).getReaders()) >= MOST_CONNECTIONS:
            return None
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = Request
        return protocol
