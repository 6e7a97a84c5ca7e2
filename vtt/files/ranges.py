"""Serve a file that never changes, whole or by the range of bytes that a player asks for."""

import re
from collections.abc import Iterator
from pathlib import Path

from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from rest_framework.request import Request

from vtt.files.transfer import streamed
from vtt.site.errors import ApiError
from vtt.site.limits import CHUNK, MB

OPEN_ENDED_BYTES = 4 * MB
"""A browser asks for all the rest, and would tie up one of its few connections as it plays."""
_RANGE = re.compile(r"bytes=(\d{0,18})-(\d{0,18})", re.ASCII | re.IGNORECASE)


def ranged_response(request: Request, path: Path, media: str) -> HttpResponseBase:
    """Browsers keep it, but ask before each use."""
    size, tag = path.stat().st_size, f'"{path.stem}"'
    headers = {"ETag": tag, "Cache-Control": "private, no-cache", "Accept-Ranges": "bytes"}
    bare = HttpResponse(headers=headers)
    if (known := get_conditional_response(request, etag=tag, response=bare)) and known is not bare:
        return known
    unchanged = request.headers.get("If-Range", tag) == tag
    part = _asked_for(request.headers.get("Range", ""), size) if unchanged else None
    if part is None:
        part, status = range(size), 200
    elif part:
        headers["Content-Range"], status = f"bytes {part[0]}-{part[-1]}/{size}", 206
    else:
        refusal = ApiError(416, "bad_range", f"The file has {size:,} bytes.").response(request)
        refusal["Content-Range"] = f"bytes */{size}"
        return refusal
    headers["Content-Length"] = str(len(part))
    return streamed(request, _chunks(path, part), media, headers, status)


def _asked_for(header: str, size: int) -> range | None:
    """Empty if it lies beyond the file. None for anything but one well-formed range."""
    match = _RANGE.fullmatch(header.strip())
    first, last = match.groups() if match else ("", "")
    if not first:
        return range(max(0, size - int(last)), size) if last else None
    if not last:
        return range(int(first), min(size, int(first) + OPEN_ENDED_BYTES))
    return range(int(first), min(size, int(last) + 1)) if int(first) <= int(last) else None


def _chunks(path: Path, part: range) -> Iterator[bytes]:
    with path.open("rb") as file:
        file.seek(part.start)
        for start in part[::CHUNK]:
            yield file.read(min(CHUNK, part.stop - start))
