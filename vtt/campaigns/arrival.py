"""What the demo and an import share: a campaign arrives whole, or leaves nothing behind."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from msgspec import Struct

from vtt.accounts.invitations import Invites
from vtt.campaigns.models import Campaign
from vtt.maps import storage
from vtt.maps.transfer import file_errors
from vtt.table import service


class Arrival(Struct):
    id: str
    invites: Invites


@contextmanager
def undone_on_failure(campaign: Campaign) -> Iterator[None]:
    """Stands in for a transaction, which on SQLite would hold up every other table."""
    with file_errors():
        try:
            yield
        except BaseException:
            _erase(campaign)
            raise


def clear_abandoned() -> None:
    """An import gets its seats last, so an old campaign with none was cut short by a crash."""
    begun_by = timezone.now() - timedelta(seconds=storage.ABANDONED_SECONDS)
    for campaign in Campaign.objects.filter(seats=None, created_at__lt=begun_by):
        _erase(campaign)
    storage.clear_abandoned_scratch()


def _erase(campaign: Campaign) -> None:
    shutil.rmtree(storage.campaign_folder(campaign.pk), ignore_errors=True)
    service.forget(campaign.pk)
    campaign.delete()
