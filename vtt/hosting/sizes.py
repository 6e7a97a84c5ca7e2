"""Refuses a body that is too large before it is read, since Django reads all of it first."""

import msgspec
from django.urls import Resolver404, resolve

from vtt.site import limits
from vtt.site.api import Operation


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
