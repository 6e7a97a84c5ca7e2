"""A websocket frame, made once for all who are sent it."""

import struct
from functools import lru_cache

WHOLE_TEXT = 0x81


@lru_cache(1)
def text_frame(text: str) -> bytes:
    """RFC 6455, 5.2."""
    payload = text.encode()
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", WHOLE_TEXT, size) + payload
    if size < 1 << 16:
        return struct.pack("!BBH", WHOLE_TEXT, 126, size) + payload
    return struct.pack("!BBQ", WHOLE_TEXT, 127, size) + payload
