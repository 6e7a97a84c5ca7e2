"""A websocket client that does almost nothing, so that its own cost does not blur the server's."""

import json
import selectors
import socket
import time
from collections.abc import Callable, Iterable
from urllib.parse import urlsplit

_TEXT, _PING, _PONG = 1, 9, 10
_PATIENCE = 120


class Wire:
    def __init__(self, url: str, token: str = "") -> None:
        address = urlsplit(url)
        self.socket = socket.create_connection((address.hostname, address.port), _PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(
            f"GET {address.path} HTTP/1.1\r\nHost: {address.netloc}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            f"Sec-WebSocket-Version: 13\r\nAuthorization: Token {token}\r\n\r\n".encode()
        )
        self._unread = bytearray()
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            head += self._receive(1)
        if b" 101 " not in head:
            raise ConnectionError(head.decode())

    def _receive(self, most: int) -> bytes:
        if data := self.socket.recv(most):
            return data
        raise ConnectionError("The server closed a socket.")

    def send(self, frame: object) -> None:
        self._send(_TEXT, json.dumps(frame).encode())

    def _send(self, kind: int, data: bytes) -> None:
        size = len(data)
        length = bytes([128 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.socket.sendall(bytes([128 | kind]) + length + bytes(4) + data)

    def read(self) -> list[bytes]:
        """The whole text frames that one read of the socket completes."""
        unread, texts = self._unread, []
        unread += self._receive(1 << 16)
        while len(unread) >= 2:
            start = {126: 4, 127: 10}.get(unread[1], 2)
            end = start + (unread[1] if start == 2 else int.from_bytes(unread[2:start]))
            if len(unread) < end:
                break
            if unread[0] & 15 == _PING:
                self._send(_PONG, bytes(unread[start:end]))
            elif unread[0] & 15 == _TEXT:
                texts.append(bytes(unread[start:end]))
            del unread[:end]
        return texts


class Listeners:
    """Reads many wires from one thread."""

    def __init__(self, wires: Iterable[Wire] = ()) -> None:
        self._selector = selectors.DefaultSelector()
        self.wires: list[Wire] = []
        for wire in wires:
            self.add(wire)

    def add(self, wire: Wire) -> Wire:
        self._selector.register(wire.socket, selectors.EVENT_READ, wire)
        self.wires.append(wire)
        return wire

    def read(self, hear: Callable[[Wire, bytes], None], timeout: float) -> bool:
        ready = self._selector.select(max(0, timeout))
        for key, _ in ready:
            for text in key.data.read():
                if text.startswith(b'{"type":"result"') and b'"ok":false' in text:
                    raise RuntimeError(text.decode())
                hear(key.data, text)
        return bool(ready)

    def idle(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self.read(lambda wire, text: None, end - time.perf_counter())

    def until_all_have(self, start: bytes) -> None:
        waiting = set(self.wires)
        while waiting:
            if not self.read(
                lambda w, t: waiting.discard(w) if t.startswith(start) else None, _PATIENCE
            ):
                raise TimeoutError(f"{len(waiting)} sockets never got {start!r}")

    def close(self) -> None:
        self._selector.close()
        for wire in self.wires:
            wire.socket.close()
