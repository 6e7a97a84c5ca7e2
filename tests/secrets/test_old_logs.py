"""Logs whose opening was never noted, as release 1.0.0 left them; and the cost of a long one."""

import pytest
from django.db import connection

from vtt.accounts.models import Account, Seat
from vtt.campaigns.founding import found_campaign
from vtt.table import service
from vtt.table.models import MAY_WITHDRAW, Entry
from vtt.table.past import opening

NOTE = {"type": "chat", "text": "A note to myself", "to": [1]}
WHISPER = {"type": "chat", "text": "Psst", "to": [2]}


@pytest.fixture
def founder(db):
    return found_campaign(Account.objects.create(username="gm"), "Keep", {})


def seat_unnoted(founder, **fields):
    return Seat.objects.create(campaign=founder.campaign, number=2, role="player", **fields)


@pytest.mark.parametrize("sign", ["speaks", "is spoken to", "in a batch"])
def test_it_opens_just_before_the_first_sign_of_a_guest(founder, sign):
    guest = seat_unnoted(founder)
    alone = service.perform(founder, NOTE).seq
    batch = {"type": "batch", "commands": [WHISPER]}
    signs = {"speaks": (guest, NOTE), "is spoken to": (founder, WHISPER)}
    service.perform(*signs.get(sign, (founder, batch)))
    service.perform(guest, NOTE)
    assert opening.find(founder.campaign_id) == alone


def test_with_no_sign_it_opens_when_first_asked_and_stays_there(founder):
    last = service.perform(founder, NOTE).seq
    assert opening.find(founder.campaign_id) is None
    seat_unnoted(founder)
    assert opening.find(founder.campaign_id) == last
    service.perform(founder, NOTE)
    assert opening.find(founder.campaign_id) == last


def test_an_imported_seat_that_nobody_has_taken_opens_nothing(founder):
    seat_unnoted(founder, vacant=True)
    service.perform(founder, NOTE)
    assert opening.find(founder.campaign_id) is None


def test_withdrawals_are_found_without_reading_the_whole_log(founder):
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:  # It would rightly scan so short a table.
            cursor.execute("SET LOCAL enable_seqscan = off")
    entries = Entry.objects.filter(MAY_WITHDRAW, campaign=founder.campaign, seq__gt=0, seq__lte=9)
    assert "withdrawals" in entries.order_by("seq").values_list("seq", "events").explain()
