"""Reads and writes the log. Nothing here runs the rules: it applies stored changes."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any, NamedTuple

import msgspec
from django.db import connection
from django.db.models import Q

from rules import Refusal
from vtt.table.changes import Patch, apply_patch
from vtt.table.happenings import AnyHappening, Played
from vtt.table.models import MAY_WITHDRAW, Entry, Refused, Snapshot, StoredScene
from vtt.table.moment import Moment
from vtt.table.snapshots import Packed, Snapshots
from vtt.table.state import FORMAT, Table
from vtt.table.upgrades import read_patch

SNAPSHOT_EVERY = 100
REFUSALS_KEPT_SECONDS = 7 * 24 * 3600
_PAGE = 200

encode = msgspec.json.Encoder().encode
_decode_happenings = msgspec.json.Decoder(tuple[AnyHappening, ...]).decode
_one_writer = threading.Lock()


class Row(NamedTuple):
    """An entry on its way in."""

    seq: int
    at: float
    seat: int
    key: str
    command: bytes
    dice: bytes
    events: bytes
    change: bytes
    reverse: bytes
    reverts: int | None
    milestone: int


class Standing(NamedTuple):
    """The log's last `seq`, and what became of one command id, read at one instant."""

    last: int
    accepted: int | None
    refusal: Refusal | None


class Line(NamedTuple):
    seq: int
    happenings: tuple[AnyHappening, ...]

    @property
    def undone_as(self) -> int:
        """The entry that an undo of this one names."""
        earlier = (each.part_of for each in self.happenings if isinstance(each, Played))
        return next(earlier, None) or self.seq


# The ORM takes longer to build these statements than the database takes to run them.
_LAST = "SELECT COALESCE(MAX(seq), 0) FROM table_entry WHERE campaign_id = %s"
_STANDING = """SELECT
    (SELECT COALESCE(MAX(seq), 0) FROM table_entry WHERE campaign_id = %s),
    (SELECT seq FROM table_entry WHERE campaign_id = %s AND seat = %s AND "key" = %s),
    (SELECT refusal FROM table_refused WHERE campaign_id = %s AND seat = %s AND "key" = %s)"""
_APPEND = """INSERT INTO table_entry (campaign_id, format, seq, at, seat, "key", command, dice,
    events, change, reverse, reverts, milestone)
    SELECT %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s WHERE NOT EXISTS
    (SELECT 1 FROM table_refused WHERE campaign_id = %s AND seat = %s AND "key" = %s)
    ON CONFLICT DO NOTHING"""


def last_seq(campaign: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(_LAST, [campaign])
        return int(cursor.fetchone()[0])


def standing(campaign: str, seat: int, key: str) -> Standing:
    with connection.cursor() as cursor:
        cursor.execute(_STANDING, [campaign, campaign, seat, key, campaign, seat, key])
        last, accepted, refusal = cursor.fetchone()
    return Standing(last, accepted, refusal and msgspec.json.decode(refusal, type=Refusal))


def append(campaign: str, row: Row) -> bool:
    """Commits the entry. False where its `seq` is taken, or its id has had an answer."""
    with _writing(), connection.cursor() as cursor:
        cursor.execute(_APPEND, [campaign, FORMAT, *row, campaign, row.seat, row.key])
        return bool(cursor.rowcount)


def keep_refusal(campaign: str, seat: int, key: str, refusal: Refusal, at: float) -> None:
    row = Refused(campaign_id=campaign, seat=seat, key=key, at=at, refusal=encode(refusal))
    with _writing():
        Refused.objects.bulk_create([row], ignore_conflicts=True)


def keep_snapshot(campaign: str, moment: Moment, snapshots: Snapshots | None = None) -> None:
    (snapshots or Snapshots()).pack(moment.seq, moment.table, partial(keep_packed, campaign))
    with _writing():
        stale = moment.at - REFUSALS_KEPT_SECONDS
        Refused.objects.filter(campaign_id=campaign, at__lt=stale).delete()


def keep_packed(campaign: str, packed: Packed) -> None:
    """Scenes go in first, so that no snapshot is ever without them."""
    scenes = [StoredScene(campaign_id=campaign, **each) for each in packed.scenes]
    with _writing():
        StoredScene.objects.bulk_create(scenes, ignore_conflicts=True)
        row = Snapshot(campaign_id=campaign, **packed.snapshot)
        Snapshot.objects.bulk_create([row], ignore_conflicts=True)


def _stored_scenes(campaign: str, digests: list[str]) -> Iterable[tuple[str, Any, int]]:
    rows = StoredScene.objects.filter(campaign_id=campaign, digest__in=digests)
    return rows.values_list("digest", "state", "format")


def _writing() -> AbstractContextManager[Any]:
    # SQLite makes a second writer sleep and try again; a lock wakes it as soon as it may go on.
    return _one_writer if connection.vendor == "sqlite" else nullcontext()


def moment_at(campaign: str, seq: int, snapshots: Snapshots | None = None) -> Moment:
    """`snapshots` spares it reading again the scenes that it has met."""
    earlier = Snapshot.objects.filter(campaign_id=campaign, seq__lte=seq).order_by("-seq")
    start, table = 0, Table()
    found: Any = earlier.values_list("seq", "state", "scenes", "format").first()
    if found:
        start, state, listed, format = found
        fetch = partial(_stored_scenes, campaign)
        table = (snapshots or Snapshots()).unpack(start, state, listed, format, fetch)
    entries = Entry.objects.filter(campaign_id=campaign, seq__gte=start, seq__lte=seq)
    at = 0.0
    rows = entries.order_by("seq").values_list("seq", "at", "change", "format")
    for number, when, change, format in rows:
        at = when
        if number > start:
            table = apply_patch(table, read_patch(change, format))
    return Moment(seq, table, at)


def moments_after(campaign: str, moment: Moment, until: int) -> Iterator[Moment]:
    while moment.seq < until:
        end = min(until, moment.seq + _PAGE)
        entries = Entry.objects.filter(campaign_id=campaign, seq__gt=moment.seq, seq__lte=end)
        rows = list(entries.order_by("seq").values_list("seq", "at", "change", "events", "format"))
        if not rows:
            return
        for seq, at, change, events, format in rows:
            moment = moment_from(moment, seq, at, change, events, format)
            yield moment


def moment_from(
    before: Moment, seq: int, at: float, change: Any, events: Any, format: int = FORMAT
) -> Moment:
    table = apply_patch(before.table, read_patch(change, format))
    return Moment(seq, table, at, _decode_happenings(events))


def lines(
    campaign: str,
    after: int,
    until: int,
    *,
    backwards: bool = False,
    milestone: int = 0,
    holding: str = "",
) -> Iterator[Line]:
    """The events of the entries in a range, read a page at a time, and no state.

    With `holding`, only of those in whose stored JSON that text occurs.
    """
    entries = Entry.objects.filter(campaign_id=campaign).order_by("-seq" if backwards else "seq")
    if milestone:
        entries = entries.filter(milestone__gt=0, milestone__gte=milestone)
    if holding:
        entries = entries.filter(Q(events__holds=holding.encode()))
    while after < until:
        page = entries.filter(seq__gt=after, seq__lte=until)[:_PAGE]
        rows = list(page.values_list("seq", "events"))
        for seq, events in rows:
            yield Line(seq, _decode_happenings(events))
        if len(rows) < _PAGE:
            return
        after, until = (after, rows[-1][0] - 1) if backwards else (rows[-1][0], until)


def withdrawals(campaign: str, after: int, until: int) -> Iterator[tuple[Line, int | None]]:
    """The entries in a range that revert another, which is given too, or may reset the fog."""
    entries = Entry.objects.filter(
        MAY_WITHDRAW, campaign_id=campaign, seq__gt=after, seq__lte=until
    )
    for seq, events, reverts in entries.order_by("seq").values_list("seq", "events", "reverts"):
        yield Line(seq, _decode_happenings(events)), reverts


def undone(campaign: str, first: int, last: int) -> set[int]:
    """The entries that an undo in this range took back, and no redo in it restored."""
    indexed = Entry.objects.filter(MAY_WITHDRAW, campaign_id=campaign, seq__range=(first, last))
    reverting = indexed.filter(reverts__gt=0)
    taken_back: set[int] = set()
    reverted: dict[Any, Any] = dict(reverting.values_list("seq", "reverts"))
    for reverts in reverted.values():
        root = reverts
        while reverted.get(root, root) < root:
            root = reverted[root]
        taken_back ^= {root}
    return taken_back


def reverse_of(campaign: str, seq: int) -> Patch:
    entry = Entry.objects.filter(campaign_id=campaign, seq=seq)
    return read_patch(*entry.values_list("reverse", "format").get())


def last_seq_by(campaign: str, at: float) -> int:
    entries = Entry.objects.filter(campaign_id=campaign, at__lte=at).order_by("-at", "-seq")
    return entries.values_list("seq", flat=True).first() or 0
