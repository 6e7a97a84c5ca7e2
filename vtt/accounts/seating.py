"""Changes to who sits at a campaign, of which its open sockets must learn."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal

from vtt.accounts.models import Campaign

seats_changed = Signal()
"""Sent with the `campaign_id`, once the change is committed."""
stopped_playing = Signal()
"""Sent with the `number` of a seat that is removed or no longer a player's, and the `gm`'s seat."""


def note_change(campaign_id: str) -> None:
    Campaign.objects.filter(pk=campaign_id).update(seating=F("seating") + 1)
    transaction.on_commit(lambda: seats_changed.send(Campaign, campaign_id=campaign_id))


@contextmanager
def changing_seats(campaign_id: str) -> Iterator[None]:
    """A transaction that counts the change. Changes at the same moment queue for the counter."""
    with transaction.atomic():
        note_change(campaign_id)
        yield
