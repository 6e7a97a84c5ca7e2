"""Zip files, written as a stream and read with suspicion."""

import io
import re
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from vtt.files.errors import FileError, LimitError
from vtt.site.limits import CHUNK, MB

_INDEX_BYTES = 32 * MB
_LEADS_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")


class Member(NamedTuple):
    name: str
    chunks: Iterable[bytes]
    packed: bool = True
    """Pictures are not worth compressing again."""


class _Pipe(io.RawIOBase):
    """It cannot seek, so `zipfile` never goes back to what has been sent."""

    def __init__(self) -> None:
        self.held = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.held += data
        return len(data)

    def take(self) -> bytes:
        taken, self.held = bytes(self.held), bytearray()
        return taken


def stream_zip(members: Iterable[Member]) -> Iterator[bytes]:
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w") as archive:
        for member in members:
            info = zipfile.ZipInfo(member.name, time.localtime()[:6])
            info.compress_type = zipfile.ZIP_DEFLATED if member.packed else zipfile.ZIP_STORED
            with archive.open(info, "w", force_zip64=True) as out:
                for chunk in member.chunks:
                    out.write(chunk)
                    if len(pipe.held) >= CHUNK:
                        yield pipe.take()
    yield pipe.take()


def chunks_of(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while chunk := file.read(CHUNK):
            yield chunk


class _Wary(io.FileIO):
    def read(self, size: int | None = -1, /) -> bytes:
        # All else is read in small pieces, but `zipfile` takes the list of members in one.
        if size is not None and size > _INDEX_BYTES:
            raise LimitError(f"The archive's list of files is over {_INDEX_BYTES // MB} MB.")
        return super().read(size)


class Unzipper:
    """The members that lie beside a manifest, by their names from there."""

    def __init__(self, archive: zipfile.ZipFile, manifest: str) -> None:
        self._archive = archive
        named = {info.filename.replace("\\", "/"): info for info in archive.infolist()}
        for name, info in named.items():
            if _LEADS_OUTSIDE.search(name):
                raise FileError(f"The archive holds a path that leads outside it: {name[:80]}")
            if info.flag_bits & 1:
                raise FileError("The archive is protected by a password. Zip it again without.")
            if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise FileError("The archive is packed by an unusual method. Zip it again.")
        # Somebody who unpacks it and zips the folder again puts everything one level down.
        found = (name for name in named if name.rpartition("/")[2] == manifest)
        root = min(found, key=len, default="").removesuffix(manifest)
        self.members = {
            name.removeprefix(root): info
            for name, info in named.items()
            if name.startswith(root) and not name.endswith("/")
        }
        self.unpacked_bytes = sum(info.file_size for info in named.values())

    def open(self, name: str, limit: int | None = None) -> IO[bytes]:
        """`zipfile` gives no more of a member than its stated size, and checks its CRC."""
        if name not in self.members:
            raise FileError(f"The archive is damaged: it has no {name}.")
        if limit is not None and self.members[name].file_size > limit:
            raise LimitError(f"The archive's {name} is over the limit of {limit // MB} MB.")
        return self._archive.open(self.members[name])

    def chunks(self, name: str, limit: int | None = None) -> Iterator[bytes]:
        with _damage(), self.open(name, limit) as file:
            while chunk := file.read(CHUNK):
                yield chunk

    def read(self, name: str, limit: int) -> bytes:
        return b"".join(self.chunks(name, limit))

    def lines(self, name: str, longest: int) -> Iterator[bytes]:
        with _damage(), io.BufferedReader(self.open(name)) as file:  # type: ignore[type-var]
            while line := file.readline(longest + 1):
                if len(line) > longest:
                    raise LimitError(f"A line of {name} is over {longest // MB} MB.")
                if not line.isspace():
                    yield line

    def extract(self, name: str, target: Path, limit: int | None = None) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("wb") as out:
            out.writelines(self.chunks(name, limit))


@contextmanager
def unzip(path: Path, manifest: str) -> Iterator[Unzipper]:
    with _Wary(path) as file:
        if file.read(2) != b"PK":
            raise FileError("This is not a zip file.")
        with _damage():
            archive = zipfile.ZipFile(file)
        yield Unzipper(archive, manifest)


@contextmanager
def _damage() -> Iterator[None]:
    faults = (zipfile.BadZipFile, zlib.error, EOFError, OSError, OverflowError, ValueError)
    try:
        yield
    except (*faults, NotImplementedError) as error:
        raise FileError(f"The archive is damaged or cut short ({error}).") from None
