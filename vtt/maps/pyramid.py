"""A map's picture on disk: its file, and its tiles at every zoom level.

Secrecy rests on two things here. Tiles are stored without loss, and each level is the plain
average of 2 by 2 pixels of the one below. So a pixel of level L depends on its own block of
2**L by 2**L pixels and on nothing else, and `tiles` can tell exactly which are safe to show.

Pillow is imported where it is used, since a server with no picture on show does without it.
"""

import io
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout
from msgspec import Struct

from vtt.maps.placement import TILE, Placement

if TYPE_CHECKING:
    from PIL.Image import Image

THUMBNAIL = 480
_CUT_AT_ONCE = 5_000_000
"""Up to this many pixels, cutting takes no longer than starting another process to do it."""


def level_size(width: int, height: int, level: int) -> tuple[int, int]:
    return -(-width >> level), -(-height >> level)


def top_level(width: int, height: int) -> int:
    """The first level that fits in one tile."""
    return ((max(width, height) - 1) // TILE).bit_length()


def tile_size(width: int, height: int, level: int, x: int, y: int) -> tuple[int, int] | None:
    """None where the picture has no such tile."""
    if level > top_level(width, height):
        return None
    across, down = level_size(width, height, level)
    size = min(TILE, across - x * TILE), min(TILE, down - y * TILE)
    return size if min(size) > 0 else None


class NotCutError(Exception):
    """The tiles must be made again."""


class Pyramid(Struct, frozen=True):
    """Everything in the folder but `source` can be made again from it."""

    folder: Path

    @property
    def source(self) -> Path:
        return self.folder / "source"

    @property
    def thumbnail(self) -> Path:
        return self.folder / "thumbnail.cache"

    @property
    def is_cut(self) -> bool:
        return self._tiles.exists() and self.has_thumbnail

    @property
    def has_thumbnail(self) -> bool:
        """A whole one: a WebP file states its own length."""
        with suppress(FileNotFoundError), self.thumbnail.open("rb") as file:
            return int.from_bytes(file.read(8)[4:], "little") + 8 == file.seek(0, os.SEEK_END)
        return False

    @property
    def _tiles(self) -> Path:
        return self.folder / "tiles-1.cache"

    @property
    def _unfinished(self) -> Path:
        return self.folder / "unfinished.cache"

    def placed(self, pixels: tuple[int, int], square: tuple[float, float]) -> Placement:
        return Placement(id=self.folder.name, width=pixels[0], height=pixels[1], square=square)

    def admit(self) -> "Image":
        """Prove that the source can be read, and put it on disk for good with no metadata."""
        from vtt.maps.metadata import has_metadata, save_without_metadata
        from vtt.maps.pictures import as_webp, opaque, open_picture, shrink

        picture = open_picture(self.source)
        if has_metadata(picture):
            save_without_metadata(picture, self._unfinished)
            self._unfinished.replace(self.source)
            del picture  # Two at once would double the memory that is needed.
            picture = open_picture(self.source)
        with self.source.open("r+b") as source:
            os.fsync(source.fileno())
        self._unfinished.write_bytes(as_webp(opaque(shrink(picture, THUMBNAIL))))
        self._unfinished.replace(self.thumbnail)
        return picture

    def prepare(self) -> tuple[int, int]:
        """Admit the source, cut it if that is quick, and give its upright size."""
        picture = self.admit()
        if picture.width * picture.height <= _CUT_AT_ONCE:
            self._cut(picture)
        return picture.size

    def cut(self) -> None:
        """Make the tiles, unless another process is at it. The lock dies with its holder."""
        with suppress(Timeout), FileLock(self.folder / "lock.cache", blocking=False):
            if not self.is_cut:
                self._cut(self.admit())

    def tile(self, level: int, x: int, y: int) -> "Image":
        """Raises `NotCutError` if the tiles are damaged, once it has thrown them away."""
        from PIL import Image

        address = f"{self._tiles.absolute().as_uri()}?immutable=1&mode=ro"
        try:
            with closing(sqlite3.connect(address, uri=True)) as store:
                query = "SELECT webp FROM tiles WHERE level = ? AND x = ? AND y = ?"
                (webp,) = store.execute(query, (level, x, y)).fetchone()
            return Image.open(io.BytesIO(webp), formats=["WEBP"]).copy()
        except (sqlite3.DatabaseError, TypeError, OSError) as error:
            self._tiles.unlink(missing_ok=True)
            raise NotCutError from error

    def _cut(self, picture: "Image") -> None:
        with closing(sqlite3.connect(self._unfinished)) as store:
            store.execute("PRAGMA journal_mode = OFF")
            store.execute("CREATE TABLE tiles (level, x, y, webp, PRIMARY KEY (level, x, y))")
            _cut_tile(picture, store, top_level(*picture.size), 0, 0)
            store.commit()
        self._unfinished.replace(self._tiles)


def _cut_tile(
    picture: "Image", store: sqlite3.Connection, level: int, x: int, y: int
) -> "Image | None":
    """Store a tile and all below it, depth first, so that no level is ever held whole."""
    from PIL import Image

    from vtt.maps.pictures import as_webp, opaque

    size = tile_size(picture.width, picture.height, level, x, y)
    if size is None:
        return None
    if level == 0:
        tile = opaque(picture.crop((x * TILE, y * TILE, x * TILE + size[0], y * TILE + size[1])))
    else:
        tile = Image.new("RGB", size)
        for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1)):
            if quarter := _cut_tile(picture, store, level - 1, 2 * x + dx, 2 * y + dy):
                tile.paste(quarter.reduce(2), (dx * TILE // 2, dy * TILE // 2))
    webp = as_webp(tile, lossless=True)
    store.execute("INSERT INTO tiles VALUES (?, ?, ?, ?)", (level, x, y, webp))
    return tile
