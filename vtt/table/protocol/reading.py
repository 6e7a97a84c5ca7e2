"""Reads what a client sends, within the limits."""

from typing import Any

import msgspec

from rules.reading.fields import MAX_DEPTH
from rules.refusal import RefusedError
from vtt.site.limits import BODY_BYTES, KB


def read_object(data: bytes) -> dict[str, Any]:
    if len(data) > BODY_BYTES:
        raise RefusedError("too_large", f"A command may be at most {BODY_BYTES // KB} KB.")
    too_deep = RefusedError("bad_command", f"JSON may be nested at most {MAX_DEPTH} deep.")
    try:
        fields = msgspec.json.decode(data, type=dict[str, Any])
    except RecursionError:
        raise too_deep from None
    except (ValueError, msgspec.MsgspecError) as error:
        raise RefusedError("bad_command", f"That is not a JSON object: {error}") from None
    if _is_too_deep(fields):
        raise too_deep
    return fields


def as_shape(fields: dict[str, Any], shape: Any) -> Any:
    try:
        return msgspec.convert(fields, shape)
    except msgspec.ValidationError as error:
        raise RefusedError("bad_command", str(error)[:300]) from None


def _is_too_deep(fields: dict[str, Any]) -> bool:
    level: list[Any] = [fields]
    for _ in range(MAX_DEPTH):
        inner = (item for each in level for item in (each.values() if type(each) is dict else each))
        level = [item for item in inner if type(item) in (dict, list)]
        if not level:
            return False
    return True
