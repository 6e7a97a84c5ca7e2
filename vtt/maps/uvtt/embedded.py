"""Take the picture out of a JSON file without ever holding it in memory."""

import base64
import json
import mmap
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from vtt.files.errors import FileError, LimitError
from vtt.files.kinds import head_of

MAX_TEXT = 32 * 2**20
"""Several times what a scene at every limit takes, however it is indented."""
_CHUNK = 2**20
_IMAGE = re.compile(rb'"image"\s*:\s*"(?:data:[^",]{0,100},)?([^"]*)')
_NAME = re.compile(rb"[^.:]*[.:]|.{0,24}$")
"""Base64 has no dots or colons, and no picture is that short."""


def split_picture(path: Path, picture: Path) -> tuple[bytes, str]:
    """Decode an embedded `image` into `picture`.

    Gives the JSON without it, on the same lines, and the name or URL if it holds one instead.
    """
    with _as_utf8(path) as file, mmap.mmap(file, 0, access=mmap.ACCESS_READ) as text:
        spans = (found.span(1) for found in _IMAGE.finditer(text))
        start, end = max(spans, key=lambda span: span[1] - span[0], default=(0, 0))
        if len(text) - (end - start) > MAX_TEXT:
            raise LimitError(
                f"Apart from a picture, a map or scenario may be at most {MAX_TEXT // 2**20} MB."
            )
        opening = text[start : min(end, start + 2048)]
        if end == len(text):
            raise FileError("The file is cut short, in its `image`. Save or download it again.")
        if _NAME.match(opening):
            return text[:start] + text[end:], opening[:80].decode(errors="replace")
        try:
            with picture.open("wb") as out:
                out.writelines(_decode(text, start, end))
        except ValueError:
            raise FileError("The file's `image` is damaged: it is not valid base64.") from None
        return text[:start] + text[end:], ""


@contextmanager
def _as_utf8(path: Path) -> Iterator[int]:
    """The descriptor of the file, or of a copy if it is in UTF-16."""
    encoding = json.detect_encoding(head_of(path))
    if encoding.startswith("utf-8"):
        with path.open("rb") as file:
            yield file.fileno()
        return
    with (
        path.open(encoding=encoding, errors="replace", newline="") as text,
        tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as copy,
    ):
        shutil.copyfileobj(text, copy)
        copy.flush()
        yield copy.fileno()


def _decode(text: mmap.mmap, start: int, end: int) -> Iterator[bytes]:
    left = ""
    while start < end:
        chunk = text[start : min(end, start + _CHUNK)]
        # Exporters escape `/`, `+` and line breaks; a chunk must not end inside an escape.
        if start + len(chunk) < end and (escape := chunk.find(b"\\", -6)) > 0:
            chunk = chunk[:escape]
        start += len(chunk)
        left += "".join(json.loads(b'"' + chunk + b'"', strict=False).split()).rstrip("=")
        whole = len(left) - len(left) % 4
        yield base64.b64decode(left[:whole], b"-_", validate=True)
        left = left[whole:]
    yield base64.b64decode(left + "=" * (-len(left) % 4), b"-_", validate=True)
