"""Reads a frame in two steps, so that the refusal of a misshapen one can carry its `id`."""

from typing import Any, cast

from rules.host import ReadingError, RefusedError, convert, read_json
from vtt.site.limits import BODY_BYTES, KB
from vtt.table.protocol.frames import ClientFrame


def read_fields(text: str | None) -> dict[str, Any]:
    if text is None:
        raise RefusedError("bad_command", "Frames are JSON text, not binary.")
    if len(data := text.encode()) > BODY_BYTES:
        raise RefusedError("too_large", f"A frame may be at most {BODY_BYTES // KB} KB.")
    try:
        return convert(read_json(data), dict[str, Any])
    except ReadingError as error:
        raise _unreadable(error) from None


def as_frame(fields: dict[str, Any]) -> ClientFrame:
    try:
        return convert(fields, cast(type[ClientFrame], ClientFrame))
    except ReadingError as error:
        raise _unreadable(error) from None


def _unreadable(error: ReadingError) -> RefusedError:
    return RefusedError("bad_command", f"The frame cannot be read: {error}.")
