"""The opening: the log's last `seq` when a guest first had a seat. All before it is preparation.

A guest is anybody but the founder, since every other seat was taken by invitation.
"""

from typing import Any

import msgspec
from django.dispatch import receiver

from vtt.accounts.models import FOUNDER, Seat
from vtt.accounts.seating import seats_changed
from vtt.table import log
from vtt.table.models import Entry, Opening


def find(campaign: str) -> int | None:
    """None while there has been no guest. One that was never noted is worked out from the log."""
    noted = Opening.objects.filter(campaign=campaign).values_list("seq", flat=True).first()
    if noted is not None:
        return noted
    guests = Seat.objects.filter(campaign=campaign).exclude(number=FOUNDER)
    if not guests.exists():
        return None
    last = log.last_seq(campaign)
    sign = _first_sign_of_a_guest(campaign)
    if sign is not None:
        return keep(campaign, sign - 1)
    return keep(campaign, last) if guests.filter(vacant=False).exists() else None


def keep(campaign: str, seq: int) -> int:
    """Notes the opening unless there is one already, and returns that which stands."""
    return Opening.objects.get_or_create(campaign_id=campaign, defaults={"seq": seq})[0].seq


@receiver(seats_changed)
def _note(campaign_id: str, **signal: Any) -> None:
    find(campaign_id)


def _first_sign_of_a_guest(campaign: str) -> int | None:
    entries = Entry.objects.filter(campaign_id=campaign).order_by("seq")
    for seq, seat, order in entries.values_list("seq", "seat", "command").iterator(200):
        if seat != FOUNDER or _names_a_guest(msgspec.json.decode(order)):
            return seq
    return None


def _names_a_guest(part: Any) -> bool:
    """Whether an order, or a command within it, is one that is refused for an empty seat."""
    match part:
        case {"type": "assign", "seat": int(seat)}:
            return seat != FOUNDER
        case {"type": "chat", "to": [*seats]}:
            return any(seat != FOUNDER for seat in seats)
        case {"type": "batch", "commands": [*commands]}:
            return any(map(_names_a_guest, commands))
        case {"command": command}:
            return _names_a_guest(command)
    return False
