"""A text as a Yjs document, so that what two people type at once is merged."""

from typing import Any, NamedTuple

from vtt.site.errors import ApiError

_SERVER = 1
"""The server's id as a writer. It writes only while it holds the page's lock."""


class Merged(NamedTuple):
    state: bytes
    text: str


def _opened(state: bytes | None) -> tuple[Any, Any]:
    from pycrdt import Doc, Text  # Most requests to a server never need it.

    document: Any = Doc(client_id=_SERVER)
    text = document.get("text", type=Text)
    if state:
        document.apply_update(state)
    return document, text


def _unreadable() -> ApiError:
    return ApiError(400, "bad_request", "That is not what Yjs sends for a text.")


def rewritten(state: bytes | None, markdown: str) -> Merged:
    """The document, or with None a new one, saying `markdown` and nothing else."""
    document, text = _opened(state)
    text.clear()
    text += markdown
    return Merged(document.get_update(), markdown)


def merged(state: bytes, update: bytes) -> Merged:
    """What is deleted leaves only its length in the state, so a later reader cannot get it."""
    document, text = _opened(state)
    try:
        document.apply_update(update)
    except ValueError:
        raise _unreadable() from None
    return Merged(document.get_update(), str(text))


def missing_from(state: bytes, vector: bytes) -> tuple[bytes, bytes]:
    """The document's own state vector, and the update that a holder of `vector` lacks."""
    document, _ = _opened(state)
    try:
        return document.get_state(), document.get_update(vector)
    except ValueError:
        raise _unreadable() from None
