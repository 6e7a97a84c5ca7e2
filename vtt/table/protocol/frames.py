"""What crosses the websocket, and the bodies that HTTP shares with it."""

import zlib
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType, json

from rules.host import Fault, Plan, Point, Preview, Query
from vtt.accounts.roles import Role
from vtt.table.changes import Patch
from vtt.table.projection.shapes import EventView, View
from vtt.table.state import Seq

RequestId = Annotated[str, Meta(min_length=1, max_length=128)]

as_sent = json.Encoder(order="deterministic").encode
"""Keys are sorted, since the order in which a dict was filled could tell of something unseen."""


def text_of(frame: object) -> str:
    return as_sent(frame).decode()


class Order(Struct, frozen=True, kw_only=True):
    """A command as sent. Only the GM may name a `scene` other than the one shown, or `force`."""

    id: RequestId
    command: dict[str, Any]
    scene: str | None = None
    force: bool = False
    as_of: Seq | None = None
    """The `seq` of the view in which it was given. If that turn or prompt is over, it is stale."""
    after_move: Seq | None = None
    """The `seq` of the actor's move that led up to it. One undo then takes back both."""


class CommandFrame(Order, frozen=True, kw_only=True, tag="command"):
    pass


class AskPlan(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag="plan"):
    """What the table would do if it played the creature now. The reply has a `plan`."""

    actor: str


class QueryFrame(Struct, frozen=True, kw_only=True, tag="query"):
    id: RequestId
    query: Query | AskPlan
    packed: bool = False
    """The reply is to have `packed` in place of `preview`."""


class LookFrame(Struct, frozen=True, kw_only=True, tag="look"):
    """The GM turns to another scene, or looks through a side's eyes. A snapshot follows."""

    scene: str | None = None
    side: str | None = None


class PointFrame(Struct, frozen=True, kw_only=True, tag="point"):
    """A ping. With `pull`, the GM brings everybody's camera there."""

    at: Point
    pull: bool = False


class HeartbeatFrame(Struct, frozen=True, tag="heartbeat"):
    """Answered in kind, since a browser cannot tell by itself that a socket has gone dead."""

    now: float | None = None


ClientFrame = CommandFrame | QueryFrame | LookFrame | PointFrame | HeartbeatFrame


class Result(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str | None
    ok: bool
    seq: int | None = None
    code: str | None = None
    message: str | None = None
    rule: str | None = None
    fault: Fault | None = None


class ResultFrame(Result, frozen=True, kw_only=True, tag="result"):
    pass


class Reply(Result, frozen=True, kw_only=True):
    preview: Preview | None = None
    plan: Plan | None = None


class ReplyFrame(Reply, frozen=True, kw_only=True, tag="reply"):
    packed: bytes | UnsetType = UNSET
    """The preview's JSON, compressed with zlib."""


def reply_to(frame: QueryFrame, preview: Preview) -> ReplyFrame:
    if frame.packed:
        return ReplyFrame(id=frame.id, ok=True, packed=zlib.compress(as_sent(preview), level=2))
    return ReplyFrame(id=frame.id, ok=True, preview=preview)


class Participant(Struct, frozen=True):
    seat: int
    name: str
    role: Role


class SnapshotFrame(Struct, frozen=True, kw_only=True, tag="snapshot"):
    seq: int
    view: View
    you: Participant


class UpdateFrame(Struct, frozen=True, kw_only=True, tag="update"):
    seq: int
    patch: Patch
    events: tuple[EventView, ...]


class PresenceFrame(Struct, frozen=True, kw_only=True, tag="presence"):
    seats: tuple[Participant, ...]
    """The GMs and the players, here or not."""
    online: tuple[int, ...]
    watching: int
    campaign_name: str = ""
    restored_at: float | None = None
    """When the site last came back from a backup. If it changes, forget what you were told."""
    asked_for: tuple[int, ...] = ()
    """The seat of each request that waits for the GM's answer."""


class PointedFrame(Struct, frozen=True, kw_only=True, tag="pointed"):
    at: Point
    pull: bool
    seat: int
    name: str


class AsideFrame(Struct, frozen=True, kw_only=True, tag="aside"):
    """Spectators' chat, which is not held back by their delay."""

    seq: int
    events: tuple[EventView, ...]


class HandoutsFrame(Struct, frozen=True, tag="handouts"):
    """The handouts that this player may read have changed, and should be fetched again."""


class JournalFrame(Struct, frozen=True, tag="journal", omit_defaults=True):
    """Something that this seat may read of the journal has changed: with `page`, that one."""

    page: str | None = None
    show: bool = False
    """The GM is showing it to everybody."""
    shared: str | None = None
    """Its title, if it has just been shared with this seat."""


class CharactersFrame(Struct, frozen=True, tag="characters"):
    """The characters that this seat may open have changed, and should be fetched again."""


class ErrorFrame(Struct, frozen=True, kw_only=True, tag="error"):
    code: str
    message: str


ServerFrame = (
    SnapshotFrame
    | UpdateFrame
    | ResultFrame
    | ReplyFrame
    | PresenceFrame
    | PointedFrame
    | AsideFrame
    | HandoutsFrame
    | JournalFrame
    | CharactersFrame
    | HeartbeatFrame
    | ErrorFrame
)
