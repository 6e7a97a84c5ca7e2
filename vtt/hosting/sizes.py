"""Refuses a body that is too large before it is read, since Django reads all of it first."""

from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from django.urls import Resolver404, resolve

from vtt.site import limits
from vtt.site.api import Operation

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


def measured(scope: Message, receive: Receive, send: Send) -> Receive:
    """Ends a request as soon as its body is, or is declared to be, too large."""
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    received = 0

    async def measure() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        answer = refusal(scope["path"], max(declared, received))
        if answer is None or message["type"] != "http.request":
            return message
        headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
        await send({"type": "http.response.start", "status": 413, "headers": headers})
        await send({"type": "http.response.body", "body": answer})
        return {"type": "http.disconnect"}

    return measure


def refusal(path: str, length: int) -> bytes | None:
    """The body of the 413 for `length` bytes sent to `path`, if that is too many."""
    if length <= limits.BODY_BYTES:
        return None
    if (upload := _upload_at(path)) is None:
        message = limits.BODY_TOO_LARGE
    elif length > limits.UPLOAD_BYTES + limits.FORM_WRAPPING:
        message = (
            f"An upload may be at most {limits.UPLOAD_BYTES // limits.MB} MB. {upload.for_larger}"
        )
    else:
        return None
    return msgspec.json.encode({"code": "too_large", "message": message.strip()})


def _upload_at(path: str) -> Operation | None:
    try:
        view = getattr(resolve(path).func, "view_class", None)
    except Resolver404:
        return None
    operation = getattr(getattr(view, "post", None), "operation", None)
    return operation if operation is not None and operation.upload else None
