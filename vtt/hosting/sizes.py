"""Refuses a body that is too large before it is read, since Django reads all of it first."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any, NamedTuple

import msgspec
from django.urls import Resolver404, resolve

from vtt.site import disk, limits
from vtt.site.api import Operation

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Answer(NamedTuple):
    status: HTTPStatus
    body: bytes


def measured(scope: Message, receive: Receive, send: Send) -> Receive:
    """Ends a request as soon as its body is, or is declared to be, too large to take."""
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    received: int | None = None

    async def measure() -> Message:
        nonlocal received
        answer = refusal(scope["path"], declared, declared=True) if received is None else None
        if answer is None:
            message = await receive()
            received = (received or 0) + len(message.get("body", b""))
            answer = refusal(scope["path"], received, declared=False)
            if answer is None or message["type"] != "http.request":
                return message
        headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
        await send({"type": "http.response.start", "status": answer.status, "headers": headers})
        await send({"type": "http.response.body", "body": answer.body})
        return {"type": "http.disconnect"}

    return measure


def refusal(path: str, length: int, *, declared: bool) -> Answer | None:
    """The answer to `length` bytes sent to `path`, if that is too many.

    The disk is asked only about a `declared` length, before any of it has been stored.
    """
    if length <= limits.BODY_BYTES:
        return None
    if (upload := _upload_at(path)) is None:
        message = limits.BODY_TOO_LARGE
    elif length > limits.UPLOAD_BYTES + limits.FORM_WRAPPING:
        message = (
            f"An upload may be at most {limits.UPLOAD_BYTES // limits.MB} MB. {upload.for_larger}"
        )
    elif declared and not disk.has_room_for(length):
        return _answer(HTTPStatus.INSUFFICIENT_STORAGE, "disk_full", disk.FULL)
    else:
        return None
    return _answer(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", message.strip())


def _answer(status: HTTPStatus, code: str, message: str) -> Answer:
    return Answer(status, msgspec.json.encode({"code": code, "message": message}))


def _upload_at(path: str) -> Operation | None:
    try:
        view = getattr(resolve(path).func, "view_class", None)
    except Resolver404:
        return None
    operation = getattr(getattr(view, "post", None), "operation", None)
    return operation if operation is not None and operation.upload else None
