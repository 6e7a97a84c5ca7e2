"""The journal's limits, what its routes take and give, and a page as files hold it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from vtt.site.limits import MB, SEATS
from vtt.table.staging import UploadId
from vtt.table.state import SeatNumber

GMS = 0
"""The owner of a page that a GM made."""
GMS_PAGES = 2000
PLAYERS_PAGES = 200
ALL_PAGES = 10_000
TEXT_LENGTH = 50_000
STATE_BYTES = 2 * MB
PASSAGES = 50
PAGE_PICTURES = 200
ALIASES = 20
TITLE_LENGTH = 80
FOLDER_LENGTH = 200
FRONT_MATTER_LENGTH = 10_000

Key = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,40}\Z")]
Title = Annotated[str, Meta(min_length=1, max_length=TITLE_LENGTH)]
Folder = Annotated[str, Meta(max_length=FOLDER_LENGTH)]
Markdown = Annotated[str, Meta(max_length=TEXT_LENGTH)]
Readers = Annotated[tuple[SeatNumber, ...], Meta(max_length=200)]
Line = Annotated[int, Meta(ge=0, le=2 * TEXT_LENGTH)]


class NewPage(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    title: Title
    folder: Folder = ""
    markdown: Markdown = ""
    table: Markdown = ""
    """A random table, a result to a line, which is put after `markdown`."""
    id: Key | None = None
    """With one, a retry makes no second page."""


class PageChange(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    title: Title | None = None
    folder: Folder | None = None
    everybody: bool | None = None
    readers: Readers | None = None
    editable: bool | None = None
    deleted: bool | None = None


class PageSharing(Struct, frozen=True):
    readers: tuple[int, ...]
    editable: bool


class PageHeading(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    folder: str
    author: int
    """A player's seat, or 0 for the GMs."""
    everybody: bool
    deleted: bool
    may_write: bool
    sharing: PageSharing | None
    """Only for those who may change it."""
    excerpt: str = ""
    """In a search, the words round the first match."""


class JournalPages(Struct, frozen=True):
    pages: tuple[PageHeading, ...]


class PassagePlace(Struct, frozen=True):
    id: str
    line: int


class PageView(Struct, frozen=True, kw_only=True):
    heading: PageHeading
    html: str
    passages: tuple[PassagePlace, ...]
    """Empty for a player."""
    linked_from: tuple[PageHeading, ...]


class TextSync(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Both are Yjs's encodings of version 1, for a document whose text is named `text`."""

    vector: bytes = b"\0"
    """What the sender has."""
    update: bytes | None = None
    """What the other may lack."""


class PutPassage(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    line: Line
    markdown: Markdown = ""
    """Read only when the passage is new."""


class TableRoll(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    table: Key
    secret: bool = False


class TableResult(Struct, frozen=True):
    text: str


class LinkTarget(Struct, frozen=True):
    kind: Literal["page", "character", "monster", "scene"]
    id: str
    name: str


class LinkTargets(Struct, frozen=True):
    targets: tuple[LinkTarget, ...]


class VaultImported(Struct, frozen=True):
    pages: int
    warnings: tuple[str, ...]


class FiledPassage(Struct, frozen=True):
    line: Line
    markdown: Markdown


class FiledPage(Struct, frozen=True, kw_only=True):
    """A page apart from the database: a line of an archive's `journal.jsonl`, or a vault's note."""

    key: Key
    title: Title
    owner: Annotated[int, Meta(ge=GMS, le=SEATS)] = GMS
    folder: Folder = ""
    everybody: bool = False
    readers: Readers = ()
    editable: bool = False
    deleted: bool = False
    aliases: Annotated[tuple[Title, ...], Meta(max_length=ALIASES)] = ()
    pictures: Annotated[tuple[UploadId, ...], Meta(max_length=PAGE_PICTURES)] = ()
    front_matter: Annotated[str, Meta(max_length=FRONT_MATTER_LENGTH)] = ""
    handout: str = ""
    markdown: Annotated[str, Meta(max_length=TEXT_LENGTH + 200)] = ""
    """A handout of the greatest length has its picture besides."""
    passages: Annotated[tuple[FiledPassage, ...], Meta(max_length=PASSAGES)] = ()
