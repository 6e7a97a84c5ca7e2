"""Check an archive from end to end and lay it out for the database. It needs no Django."""

import pickle
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from rules.host import System
from vtt.campaigns.archive import format
from vtt.campaigns.archive.format import ArchivedEntry, Manifest, Stamp
from vtt.campaigns.archive.privacy import confided_in
from vtt.campaigns.archive.soundness import Sizes, check_table
from vtt.campaigns.bestiary import files
from vtt.campaigns.bestiary.shapes import BestiaryItem
from vtt.campaigns.journal.shapes import ALL_PAGES, FiledPage
from vtt.files.errors import FileError, LimitError
from vtt.files.zips import Unzipper, unzip
from vtt.maps.pyramid import Pyramid
from vtt.maps.storage import ID
from vtt.maps.uploads import HANDOUT_SIDE, make_upload
from vtt.site.limits import MB, UPLOAD_BYTES
from vtt.site.systems import find_system, why_missing
from vtt.sounds.reading import kind_of
from vtt.sounds.storage import FILE_NAME, SOUND_BYTES
from vtt.table import state
from vtt.table.changes import apply_patch
from vtt.table.happenings import AnyHappening
from vtt.table.snapshots import Packed, Snapshots
from vtt.table.state import Table
from vtt.table.upgrades import read_table, upgraded_patch

_LONGEST_TEXT = 64 * MB
_BATCH_BYTES = MB
_decode_entry = msgspec.json.Decoder(ArchivedEntry).decode
_decode_events = msgspec.json.Decoder(tuple[AnyHappening, ...]).decode


class _Plays(msgspec.Struct):
    """The part of a table that can be read without its system. Format 1 knew only one."""

    system: str = "sightline"


class Unpacked(NamedTuple):
    manifest: Manifest
    system: str
    bestiary: list[BestiaryItem]
    journal: list[FiledPage]
    confidants: set[int]
    """The seats that know something private."""


class Batch(NamedTuple):
    """Rows to be inserted together, with entries as the fields of `Entry`."""

    entries: list[dict[str, Any]]
    snapshots: list[Packed]


def unpack(
    path: Path, folder: Path, rows: Path, snapshot_every: int, *, bounded: bool = True
) -> Unpacked:
    """Pictures and sounds go into `folder`, laid out as a campaign's, and the log into `rows`."""
    with unzip(path, format.MANIFEST) as archive:
        _check_size(archive.unpacked_bytes, bounded=bounded)
        manifest, system = _manifest(archive), _system(archive)
        with _part(format.BESTIARY):
            text = archive.read(format.BESTIARY, _LONGEST_TEXT)
            bestiary = files.read_bestiary(text, system.name).items
        pictures = _pictures(archive, folder)
        _sounds(archive, folder)
        with _part(format.JOURNAL):
            journal = _journal(archive)
        private = (page for page in journal if page.deleted or not page.everybody)
        confidants = {seat for page in private for seat in (page.owner, *page.readers)}
        with rows.open("wb") as out:
            for batch in _replay(archive, manifest, pictures, snapshot_every, confidants):
                pickle.dump(batch, out)
                _check_size(out.tell(), bounded=bounded)
    return Unpacked(manifest, system.name, bestiary, journal, confidants)


def batches(rows: Path) -> Iterator[Batch]:
    with rows.open("rb") as file:
        while file.peek(1):
            yield pickle.load(file)


def _check_size(size: int, *, bounded: bool) -> None:
    if bounded and size > format.MAX_UNPACKED:
        limit = f"the limit of {format.MAX_UNPACKED >> 30} GB"
        raise LimitError(f"Unpacked, the archive is over {limit}. {format.FOR_LARGER}")


@contextmanager
def _part(name: str) -> Iterator[None]:
    try:
        yield
    except (LimitError, MemoryError, OSError):
        raise
    except Exception as error:  # A patch that fits no table fails in any number of ways.
        cause = str(error) if isinstance(error, FileError | ValueError) else "it makes no sense"
        raise FileError(f"The archive is damaged, in {name}: {cause[:300]}") from None


def _manifest(archive: Unzipper) -> Manifest:
    foreign = FileError("This zip is not a campaign that Sightline exported.")
    if format.MANIFEST not in archive.members:
        raise foreign
    text = archive.read(format.MANIFEST, 16 * MB)
    with _part(format.MANIFEST):
        stamp = msgspec.json.decode(text, type=Stamp)
    if stamp.format != format.FORMAT:
        raise foreign
    if stamp.version > format.VERSION or stamp.table_format > state.FORMAT:
        raise FileError("This campaign was exported by a newer Sightline. Upgrade to open it.")
    with _part(format.MANIFEST):
        manifest = msgspec.json.decode(text, type=Manifest)
        numbers = {seat.number for seat in manifest.seats}
        if len(numbers) < len(manifest.seats) or manifest.exported_by not in numbers:
            raise ValueError("its seats do not add up")
    return manifest


def _system(archive: Unzipper) -> System:
    with _part(format.START):
        name = msgspec.json.decode(archive.read(format.START, _LONGEST_TEXT), type=_Plays).system
    if system := find_system(name):
        return system
    raise FileError(
        f"This campaign plays {why_missing(name)}. Import the same file once the system is there."
    )


def _journal(archive: Unzipper) -> list[FiledPage]:
    """Release 1.0.0 had none."""
    if format.JOURNAL not in archive.members:
        return []
    lines = islice(archive.lines(format.JOURNAL, _LONGEST_TEXT), ALL_PAGES + 1)
    pages = [msgspec.json.decode(line, type=FiledPage) for line in lines]
    if len(pages) > ALL_PAGES:
        raise LimitError(f"The archive's journal is over the limit of {ALL_PAGES:,} pages.")
    if len({page.key for page in pages}) < len(pages):
        raise ValueError("it holds a page twice")
    return pages


def _pictures(archive: Unzipper, folder: Path) -> Sizes:
    sizes = {}
    for name in archive.members:
        if re.fullmatch(format.PICTURES + ID.pattern, name):
            pyramid = Pyramid(folder / name)
            archive.extract(name, pyramid.source)
            with _part(name):
                sizes[pyramid.folder.name] = pyramid.admit().size
        elif re.fullmatch(rf"{format.UPLOADS}{ID.pattern}\.webp", name):
            archive.extract(name, folder / name, UPLOAD_BYTES)
            with _part(name):  # These are served whole, so are encoded afresh like any upload.
                (folder / name).write_bytes(make_upload(folder / name, None, HANDOUT_SIDE)[0])
    return sizes


def _sounds(archive: Unzipper, folder: Path) -> None:
    for name in archive.members:
        if match := re.fullmatch(format.SOUNDS + FILE_NAME.pattern, name):
            archive.extract(name, folder / name, SOUND_BYTES)
            with _part(name):
                if kind_of(folder / name) != match[1]:
                    raise ValueError("it is not the kind of sound that its name says")


def _replay(
    archive: Unzipper,
    manifest: Manifest,
    pictures: Sizes,
    snapshot_every: int,
    confidants: set[int],
) -> Iterator[Batch]:
    """Adds to `confidants`. Snapshots are made again from the log, so the two cannot disagree."""
    players = {each.number for each in manifest.seats if each.role == "player" and not each.removed}
    stored_as = max(manifest.table_format, 1)
    with _part(format.START):
        table = read_table(archive.read(format.START, _LONGEST_TEXT), stored_as)
        check_table(table, Table(), pictures)
    batch, snapshots = Batch([], []), Snapshots()
    snapshots.pack(0, table, batch.snapshots.append)
    seq, at, now, held = 0, 0.0, time.time(), 0
    for seq, line in enumerate(archive.lines(format.LOG, _LONGEST_TEXT), 1):
        with _part(f"{format.LOG}, entry {seq}"):
            entry = _upgraded(_decode_entry(line), stored_as)
            table = _apply(table, entry, seq, pictures)
            confidants |= confided_in(_decode_events(entry.events), table, players)
        # The other server's clock may run ahead, and the log's times may never go back.
        at = max(at, min(entry.at, now))
        raw = {field: bytes(getattr(entry, field)) for field in format.JSON_FIELDS}
        batch.entries.append(msgspec.structs.asdict(entry) | raw | {"at": at})
        held += len(line)
        if seq % snapshot_every == 0:
            snapshots.pack(seq, table, batch.snapshots.append)
        if batch.snapshots or held > _BATCH_BYTES:
            yield batch
            batch, held = Batch([], []), 0
    if seq != manifest.last:
        raise FileError(f"The archive is damaged: its log has {seq} of {manifest.last} entries.")
    yield batch


def _upgraded(entry: ArchivedEntry, stored_as: int) -> ArchivedEntry:
    patches = {
        name: upgraded_patch(getattr(entry, name), stored_as) for name in format.PATCH_FIELDS
    }
    return msgspec.structs.replace(entry, **{name: msgspec.Raw(p) for name, p in patches.items()})


def _apply(before: Table, entry: ArchivedEntry, seq: int, pictures: Sizes) -> Table:
    if entry.seq != seq:
        raise ValueError("it is out of order")
    table = apply_patch(before, msgspec.json.decode(entry.change))
    undone = apply_patch(table, msgspec.json.decode(entry.reverse))
    if not before.system == table.system == undone.system:
        raise ValueError("it changes the campaign's system")
    check_table(table, before, pictures)
    check_table(undone, table, pictures)
    if not all(0 < each <= seq for each in (table.undo, table.redo, entry.reverts) if each):
        raise ValueError("it refers to an entry that does not exist")
    return table
