"""How a campaign begins, whether new, the demo, or imported."""

from typing import Any

from django.db import transaction

from rules.host import default_system
from vtt.accounts.models import FOUNDER, Account, Campaign, Invitation, Seat
from vtt.campaigns.arrival import undone_on_failure
from vtt.campaigns.bestiary.store import stock
from vtt.site.limits import NAME_LENGTH
from vtt.table import service

INVITED_ROLES = ("player", "spectator")


def new_campaign(account: Account, name: str, system: str) -> Seat:
    """A campaign with its invitations, its GM in seat 1, and as yet no log."""
    with transaction.atomic():
        campaign = Campaign.objects.create(name=name, system=system)
        Invitation.objects.bulk_create(Invitation(campaign=campaign, role=r) for r in INVITED_ROLES)
        return Seat.objects.create(
            campaign=campaign,
            number=FOUNDER,
            name=account.username[:NAME_LENGTH],
            role="gm",
            user=account,
        )


def found_campaign(
    account: Account,
    name: str,
    options: dict[str, Any],
    system: str | None = None,
    *,
    wait_for_gm: bool = False,
) -> Seat:
    """The same, with its table laid and its system's starter bestiary.

    Bad options raise ValueError and leave nothing behind.
    """
    seat = new_campaign(account, name, system or default_system())
    with undone_on_failure(seat.campaign):
        service.create(seat.campaign, options, seat.campaign.system, wait_for_gm=wait_for_gm)
        stock(seat.campaign)
    return seat
