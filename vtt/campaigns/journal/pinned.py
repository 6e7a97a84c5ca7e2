"""Which of the pages that pins lead to a seat may read."""

from collections.abc import Iterable
from typing import Any

from django.dispatch import receiver

from vtt.accounts.models import Seat
from vtt.campaigns.journal import access
from vtt.campaigns.models import Page
from vtt.table.live.pins import asking_for_reader


def readable(seat: Seat, keys: Iterable[str | None]) -> set[str]:
    pages = Page.objects.filter(campaign=seat.campaign_id, key__in=list(keys), deleted=False)
    return {page.key for page in pages if access.may_read(page, seat)}


@receiver(asking_for_reader)
def _reads_any(campaign: str, seat: int, pages: set[str], **signal: Any) -> bool:
    seats = Seat.objects.filter(campaign=campaign, number=seat)
    return any(readable(each, pages) for each in seats)
