"""Refuses a body that is too large before it is read, since Django reads all of it first."""

import msgspec
from django.urls import Resolver404, resolve

from vtt.site import limits


def refusal(path: str, length: int) -> bytes | None:
    """The body of the 413 for `length` bytes sent to `path`, if that is too many."""
    if length <= limits.BODY_BYTES:
        return None
    if not _takes_uploads(path):
        message = limits.BODY_TOO_LARGE
    elif length > limits.UPLOAD_BYTES + limits.FORM_WRAPPING:
        message = f"An upload may be at most {limits.UPLOAD_BYTES // limits.MB} MB."
    else:
        return None
    return msgspec.json.encode({"code": "too_large", "message": message})


def _takes_uploads(path: str) -> bool:
    try:
        view = getattr(resolve(path).func, "view_class", None)
    except Resolver404:
        return False
    operation = getattr(getattr(view, "post", None), "operation", None)
    return operation is not None and operation.upload
