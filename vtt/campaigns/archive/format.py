"""What an archive holds. docs/files.md describes it for people."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from rules.host import Name
from vtt.accounts.roles import Role
from vtt.site.limits import MB, SEATS
from vtt.table.state import SeatNumber, Seq

FORMAT = "sightline-campaign"
VERSION = 1
MAX_UNPACKED = 5 * 1024 * MB
FOR_LARGER = "Whoever runs the server can open a larger campaign with `vtt import FILE`."

MANIFEST = "campaign.json"
START = "start.json"
LOG = "log.jsonl"
BESTIARY = "bestiary.json"
JOURNAL = "journal.jsonl"
PICTURES = "pictures/"
UPLOADS = "uploads/"
SOUNDS = "sounds/"


class Stamp(Struct, kw_only=True):
    """The part of the manifest that every version has."""

    format: str
    version: int
    table_format: int = 0


class ArchivedSeat(Struct, kw_only=True):
    number: SeatNumber
    name: Name
    role: Role
    removed: bool = False
    party_only: bool = False


class Manifest(Stamp, kw_only=True):
    name: Name
    last: Seq
    """The log's last `seq`, by which a log that was cut short is noticed."""
    opened: Seq | None = None
    """The last `seq` when a guest first had a seat. Left out, it is worked out from the log."""
    exported_by: SeatNumber
    seats: Annotated[list[ArchivedSeat], Meta(max_length=SEATS)]


class ArchivedEntry(Struct, kw_only=True):
    """One line of the log: a row of `vtt.table.models.Entry`."""

    seq: Seq
    at: float
    seat: SeatNumber
    key: Annotated[str, Meta(pattern=r"^[\w-]{1,32}\Z")]
    command: Raw
    dice: Raw
    events: Raw
    change: Raw
    reverse: Raw
    reverts: Seq | None
    milestone: Annotated[int, Meta(ge=0, le=100)]


PATCH_FIELDS = "change", "reverse"
JSON_FIELDS = "command", "dice", "events", *PATCH_FIELDS
