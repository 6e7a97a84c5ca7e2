"""Checks and tidies the names that people type."""

import unicodedata
from typing import Annotated

from msgspec import Meta

from vtt.site.errors import ApiError
from vtt.site.limits import NAME_LENGTH

Name = Annotated[str, Meta(extra_json_schema={"minLength": 1, "maxLength": NAME_LENGTH})]


def clean_name(typed: str) -> str:
    """A name in any script, on one line."""
    spaced = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in typed)
    name = " ".join(unicodedata.normalize("NFC", "".join(spaced)).split())
    if not name:
        raise ApiError(400, "bad_name", "Type a name.")
    if len(name) > NAME_LENGTH:
        raise ApiError(400, "bad_name", f"A name may have at most {NAME_LENGTH} characters.")
    return name
