"""A campaign arrives whole, or leaves nothing behind."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from msgspec import Struct

from vtt.accounts.invitations import Invites
from vtt.accounts.models import Campaign
from vtt.campaigns.erasing import erase
from vtt.files import scratch


class Arrival(Struct, omit_defaults=True):
    id: str
    invites: Invites
    warnings: list[str] = []


@contextmanager
def undone_on_failure(campaign: Campaign) -> Iterator[None]:
    """Stands in for a transaction, which on SQLite would hold up every other table."""
    try:
        yield
    except BaseException:
        erase(campaign)
        raise


def clear_abandoned() -> None:
    """An import gets its seats last, so an old campaign with none was cut short by a crash."""
    begun_by = timezone.now() - timedelta(seconds=scratch.ABANDONED_SECONDS)
    for campaign in Campaign.objects.filter(seats=None, created_at__lt=begun_by):
        erase(campaign)
    scratch.clear_abandoned_scratch()
