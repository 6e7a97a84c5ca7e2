"""Make a new campaign of an archive."""

from functools import partial
from pathlib import Path

from django.db import IntegrityError, transaction

from vtt.accounts.models import Account, Campaign, Seat
from vtt.campaigns.archive.format import Manifest
from vtt.campaigns.archive.unpacking import batches, unpack
from vtt.campaigns.arrival import clear_abandoned, undone_on_failure
from vtt.campaigns.bestiary import store
from vtt.campaigns.founding import new_campaign
from vtt.campaigns.journal import archiving
from vtt.files import scratch, worker
from vtt.files.errors import FileError
from vtt.maps import storage
from vtt.site.names import clean_name
from vtt.table import log, service
from vtt.table.models import Entry
from vtt.table.past import opening
from vtt.table.projection.audience import GM, Audience
from vtt.table.projection.view import project


def import_campaign(account: Account, path: Path, *, bounded: bool = True) -> Campaign:
    """An upload is `bounded` in size and time, and read in the worker. The operator's is not."""
    clear_abandoned()
    with scratch.staging() as staging:
        folder, rows = staging / "campaign", staging / "rows"
        read = partial(unpack, path, folder, rows, log.SNAPSHOT_EVERY, bounded=bounded)
        manifest, system, bestiary, journal, confidants = worker.run(read) if bounded else read()
        with transaction.atomic():
            seat = new_campaign(account, clean_name(manifest.name), system)
            campaign = seat.campaign
            seat.delete()  # With no seats it is nobody's, and so unseen until it is whole.
        with undone_on_failure(campaign):
            _store_log(campaign, rows)
            if manifest.opened is not None:
                opening.keep(campaign.pk, min(manifest.opened, manifest.last))
            store.add(campaign, bestiary)
            archiving.restore(campaign.pk, journal)
            if folder.exists():
                target = storage.campaign_folder(campaign.pk)
                target.parent.mkdir(exist_ok=True)
                folder.rename(target)
            _check_views(campaign)
            Seat.objects.bulk_create(_seats(manifest, campaign, account, confidants))
    return campaign


def _store_log(campaign: Campaign, rows: Path) -> None:
    """In many short transactions, between which other tables get to write."""
    for batch in batches(rows):
        try:
            with transaction.atomic():
                Entry.objects.bulk_create(Entry(campaign=campaign, **row) for row in batch.entries)
        except IntegrityError:
            raise FileError("The archive is damaged: its log holds a command twice.") from None
        for packed in batch.snapshots:
            log.keep_packed(campaign.pk, packed)


def _check_views(campaign: Campaign) -> None:
    table = service.table_of(campaign.pk)
    try:
        for audience in (GM, *map(Audience, table.watched_sides())):
            project(table, audience)
    except Exception as error:
        raise FileError("The archive is damaged: its table cannot be shown.") from error


def _seats(
    manifest: Manifest, campaign: Campaign, account: Account, confidants: set[int]
) -> list[Seat]:
    """The importer sits where the exporter did. The rest are vacant until they are claimed."""
    seats = []
    for each in manifest.seats:
        seat = Seat(campaign=campaign, number=each.number, name=clean_name(each.name))
        if each.number == manifest.exported_by:
            seat.role, seat.user = "gm", account
        else:
            seat.role, seat.removed, seat.vacant = each.role, each.removed, True
            seat.party_only, seat.open_by_name = each.party_only, each.number not in confidants
        seats.append(seat)
    return seats
