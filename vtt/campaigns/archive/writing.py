"""Write a campaign out, a page of its log at a time, while its table plays on."""

import zlib
from collections.abc import Iterator

import msgspec

from vtt.accounts.models import Seat
from vtt.campaigns.archive import format
from vtt.campaigns.archive.format import ArchivedEntry, ArchivedSeat, Manifest
from vtt.campaigns.bestiary.files import write_json
from vtt.campaigns.bestiary.store import unread
from vtt.campaigns.journal import archiving
from vtt.files.zips import Member, chunks_of
from vtt.maps import storage
from vtt.sounds.storage import sounds
from vtt.table import log, state
from vtt.table.models import Entry, Snapshot
from vtt.table.past import opening
from vtt.table.upgrades import upgraded_patch

_PAGE = 100


def members(exporter: Seat) -> Iterator[Member]:
    """Seats and pictures are listed once the log's end is fixed, so that none is missed."""
    campaign = exporter.campaign
    opened = opening.find(campaign.pk)
    last = log.last_seq(campaign.pk)
    seats = campaign.seats.values(*ArchivedSeat.__struct_fields__)
    manifest = Manifest(
        format=format.FORMAT,
        version=format.VERSION,
        table_format=state.FORMAT,
        name=campaign.name,
        last=last,
        opened=opened,
        exported_by=exporter.number,
        seats=msgspec.convert(list(seats), list[ArchivedSeat]),
    )
    yield Member(format.MANIFEST, [msgspec.json.format(msgspec.json.encode(manifest))])
    yield Member(format.BESTIARY, [write_json(unread(campaign), campaign.system)])
    yield Member(format.START, [_start(campaign.pk)])
    yield Member(format.LOG, _log_lines(campaign.pk, last))
    yield Member(format.JOURNAL, archiving.lines(campaign.pk))
    for pyramid in storage.pyramids(campaign.pk):
        yield Member(format.PICTURES + pyramid.folder.name, chunks_of(pyramid.source), packed=False)
    for upload in storage.uploads(campaign.pk):
        yield Member(format.UPLOADS + upload.name, chunks_of(upload), packed=False)
    for sound in sounds(campaign.pk):
        yield Member(format.SOUNDS + sound.name, chunks_of(sound), packed=False)


def _start(campaign: str) -> bytes:
    """Unread where it needs no upgrade, so that the campaign's system need not be installed."""
    first = Snapshot.objects.filter(campaign_id=campaign, seq=0, format=state.FORMAT).first()
    if first and first.scenes is None:
        return zlib.decompress(first.state)
    return msgspec.json.encode(log.moment_at(campaign, 0).table)


def _log_lines(campaign: str, last: int) -> Iterator[bytes]:
    rows = Entry.objects.filter(campaign_id=campaign, seq__lte=last).order_by("seq")
    for after in range(0, last, _PAGE):
        page = rows.filter(seq__gt=after, seq__lte=after + _PAGE)
        for row in page.values("format", *ArchivedEntry.__struct_fields__):
            stored_as = row.pop("format")
            row |= {field: upgraded_patch(row[field], stored_as) for field in format.PATCH_FIELDS}
            raw = {field: msgspec.Raw(row[field]) for field in format.JSON_FIELDS}
            yield msgspec.json.encode(row | raw) + b"\n"
