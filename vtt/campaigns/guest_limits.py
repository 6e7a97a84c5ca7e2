"""Holds what a guest stores through a route to the limits that their commands have."""

from vtt.accounts.models import Seat
from vtt.site.errors import ApiError
from vtt.site.limits import KB
from vtt.table import roster, service
from vtt.table.dispatch.permission import MUTED, is_muted
from vtt.table.protocol import writing

LEAST_PICTURE = 100 * KB
"""What a smaller picture counts as, or tiny ones could use up the campaign's number of them."""


def refuse_if_muted(seat: Seat) -> None:
    if is_muted(service.table_of(seat.campaign_id), roster.participant_of(seat)):
        raise ApiError(403, MUTED.code, MUTED.message)


def charge(seat: Seat, size: int, kind: writing.Stored = "words") -> None:
    """Raises `ApiError` if the seat has stored too much of that kind lately."""
    size = max(size, LEAST_PICTURE if kind == "pictures" else 0)
    if refusal := writing.charge(seat.campaign_id, roster.participant_of(seat), size, kind):
        raise ApiError(429, refusal.code, refusal.message)
