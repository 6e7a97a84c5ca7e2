"""Files on their way in and out over HTTP, never held whole in memory."""

import hashlib
import re
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from asgiref.sync import sync_to_async
from django.core.files.uploadedfile import TemporaryUploadedFile
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpResponse, StreamingHttpResponse
from django.utils.cache import get_conditional_response
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from rest_framework.request import Request

from vtt.files.errors import FileError, LimitError
from vtt.files.pieces import add_piece
from vtt.files.scratch import staging
from vtt.site.api import declared_length
from vtt.site.errors import ApiError
from vtt.site.limits import CHUNK, FORM_WRAPPING, MB, PIECE_BYTES, UPLOAD_BYTES

Choice = TypeVar("Choice", bound=str)


class Received(NamedTuple):
    path: Path
    name: str
    size: int


@contextmanager
def file_errors() -> Iterator[None]:
    try:
        yield
    except FileError as error:
        raise ApiError(
            413 if isinstance(error, LimitError) else 400, error.code, str(error)
        ) from None


@contextmanager
def received(
    request: Request, limit: int = UPLOAD_BYTES, *, for_larger: str = ""
) -> Iterator[Received]:
    """The multipart `file`, or else the body itself. A `FileError` within becomes the answer."""
    too_large = LimitError(f"The file is over the limit of {limit // MB} MB. {for_larger}".strip())
    with file_errors(), staging() as folder:
        if declared_length(request) > limit + FORM_WRAPPING:
            raise too_large
        path, name = folder / "file", ""
        if not is_multipart(request):
            _spool(iter(partial(request.read, CHUNK), b""), path, limit)
        elif (upload := request.FILES.get("file")) is None:
            raise ApiError(400, "bad_request", "Send the file as the multipart field `file`.")
        else:
            name = upload.name or ""
            if isinstance(upload, TemporaryUploadedFile):
                path = Path(upload.temporary_file_path())
            else:
                _spool(upload.chunks(), path, limit)
        if limit > PIECE_BYTES and (upload_id := form_field(request, "upload")):
            offset, size = _count(request, "offset"), _count(request, "size")
            if size > limit:
                raise too_large
            whole = add_piece(str(request.auth), upload_id, path, offset, size)
            path = whole.replace(folder / "whole")
        if (size := path.stat().st_size) > limit:
            raise too_large
        yield Received(path, name, size)


def is_multipart(request: Request) -> bool:
    return request.content_type.startswith("multipart/form-data")


def form_field(request: Request, name: str) -> str:
    return request.POST.get(name, "").strip() if is_multipart(request) else ""


def _count(request: Request, name: str) -> int:
    if not re.fullmatch("[0-9]{1,15}", typed := form_field(request, name)):
        raise ApiError(400, "bad_request", f"A piece needs its `{name}`, in bytes.")
    return int(typed)


def _spool(chunks: Iterable[bytes], path: Path, limit: int) -> None:
    with path.open("wb") as file:
        for chunk in chunks:
            if file.tell() > limit:
                return
            file.write(chunk)


def picture_response(request: Request, webp: bytes) -> HttpResponse:
    """Its headers follow from its bytes alone. Browsers keep it, but ask before each use."""
    tag = f'"{hashlib.blake2b(webp, digest_size=12).hexdigest()}"'
    headers = {"ETag": tag, "Cache-Control": "private, no-cache"}
    response = HttpResponse(webp, content_type="image/webp", headers=headers)
    return get_conditional_response(request, etag=tag, response=response) or response


def chosen(request: Request, name: str, choices: Sequence[Choice]) -> Choice | None:
    """The query's value for `name`, which must be one of `choices` if it is given."""
    if (asked := request.query_params.get(name)) is None:
        return None
    if asked not in choices:
        raise ApiError(400, "bad_request", f"`{name}` must be {' or '.join(choices)}.")
    return cast(Choice, asked)


def chosen_format(request: Request, *formats: str) -> str:
    """The query's `as`, of which the first is the default."""
    return chosen(request, "as", formats) or formats[0]


def download(
    request: Request, chunks: Iterable[bytes], name: str, suffix: str, media: str
) -> StreamingHttpResponse:
    filename = f"{slugify(name, allow_unicode=True) or 'sightline'}{suffix}"
    disposition = content_disposition_header(True, filename) or ""
    return streamed(request, chunks, media, {"Content-Disposition": disposition})


def streamed(
    request: Request,
    chunks: Iterable[bytes],
    media: str,
    headers: dict[str, str],
    status: int = 200,
) -> StreamingHttpResponse:
    # Django gathers a whole iterator into memory unless its kind suits the server's.
    content = _asynchronous(chunks) if isinstance(request._request, ASGIRequest) else chunks
    return StreamingHttpResponse(content, media, status, headers=headers)


async def _asynchronous(chunks: Iterable[bytes]) -> AsyncIterator[bytes]:
    rest = iter(chunks)
    take = sync_to_async(lambda: next(rest, None))
    while (chunk := await take()) is not None:
        yield chunk
