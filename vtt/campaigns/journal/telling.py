"""Tells a page's readers, and nobody else, that it has changed."""

from asgiref.sync import async_to_sync

from vtt.accounts.models import Seat
from vtt.campaigns.journal import access
from vtt.campaigns.models import Page
from vtt.table.live import hub
from vtt.table.protocol.frames import JournalFrame, text_of


def readers_of(page: Page) -> set[Seat]:
    seats = Seat.objects.filter(campaign=page.campaign_id, removed=False).exclude(role="spectator")
    return {seat for seat in seats if access.may_read(page, seat)}


def gms_of(page: Page) -> set[Seat]:
    return {seat for seat in readers_of(page) if seat.role == "gm"}


def tell(seats: set[Seat], frame: JournalFrame) -> None:
    """Call it once the change is committed."""
    if seats:
        numbers = [seat.number for seat in seats]
        message = {"type": "to_seats", "seats": numbers, "frame": text_of(frame)}
        async_to_sync(hub.announce)(next(iter(seats)).campaign_id, message)
