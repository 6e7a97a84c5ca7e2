"""The codes by which people take a seat without an account."""

from datetime import timedelta

from django.db.models import Max, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from msgspec import Struct

from vtt.accounts import access, guessing
from vtt.accounts.models import Account, Campaign, Entrance, Invitation, Seat
from vtt.accounts.seating import changing_seats
from vtt.site import limits
from vtt.site.errors import ApiError
from vtt.site.names import clean_name


class Invites(Struct, frozen=True):
    player: str
    spectator: str


def codes(campaign: Campaign) -> Invites:
    return Invites(**dict(campaign.invitations.values_list("role", "code")))


def find(request: HttpRequest, code: str) -> Invitation:
    live = Invitation.objects.filter(campaign__deleted_at=None).select_related("campaign")
    invitation = guessing.attempt(request, live.filter(code=code).first)
    if invitation is None:
        raise ApiError(
            404, "not_found", "This invitation does not work. Ask your GM for a new link."
        )
    return invitation


def vacant_seats(campaign: Campaign, role: str) -> QuerySet[Seat]:
    return campaign.seats.filter(role=role, vacant=True, removed=False)


def namesake(campaign: Campaign, name: str) -> Seat | None:
    """The player's seat of that name, whatever its case, or else a GM's. A vacant one first."""
    seats = campaign.seats.filter(removed=False).exclude(role="spectator")
    return _named(seats.order_by("-role", "-vacant", "number"), name)


def join(
    request: HttpRequest,
    invitation: Invitation,
    role: str,
    typed_name: str,
    account: Account | None = None,
) -> Seat:
    """The vacant seat of that name if it holds nothing private, or else a new seat."""
    campaign, name = invitation.campaign, clean_name(typed_name)
    with changing_seats(campaign.pk):
        _count_entrance(request, campaign)
        vacant = vacant_seats(campaign, role)
        free = vacant if role == "spectator" else vacant.filter(open_by_name=True)
        seat = _named(free, name) or _new_seat(campaign, role, name)
        seat.vacant, seat.user = False, account
        seat.party_only = (role, invitation.role) == ("spectator", "player")
        seat.save()
    return seat


def add_seat(
    campaign: Campaign, role: str, name: str, *, party_only: bool, account: Account | None = None
) -> Seat:
    """A new seat that nobody's invitation asked for."""
    with changing_seats(campaign.pk):
        seat = _new_seat(campaign, role, name)
        seat.party_only, seat.user = party_only, account
        seat.save()
    return seat


def admit_as_spectator(seat: Seat) -> None:
    """Its holder has shown the spectators' link, so may see whatever that shows."""
    if seat.party_only:
        with changing_seats(seat.campaign_id):
            Seat.objects.filter(pk=seat.pk).update(party_only=False)


def _count_entrance(request: HttpRequest, campaign: Campaign) -> None:
    """Refuses an address that has taken too many seats today. The GM's own programs may."""
    own = access.caller_of(request).seat_at(campaign.pk)
    if own and own.role == "gm":
        return
    address = guessing.address_of(request)
    Entrance.objects.filter(at__lt=timezone.now() - timedelta(days=1)).delete()
    if campaign.entrances.filter(address=address).count() >= limits.SEATS_AN_ADDRESS:
        raise ApiError(
            429,
            "too_many_seats",
            f"One address may take {limits.SEATS_AN_ADDRESS} seats at this table in a day. "
            "If everybody comes through one proxy, its host can name it with --trusted-proxy.",
        )
    campaign.entrances.create(address=address)


def _named(seats: QuerySet[Seat], name: str) -> Seat | None:
    return next((seat for seat in seats if seat.name.casefold() == name.casefold()), None)


def _new_seat(campaign: Campaign, role: str, name: str) -> Seat:
    number = campaign.seats.aggregate(last=Max("number", default=0))["last"] + 1
    if number > limits.SEATS:
        raise ApiError(409, "table_full", f"A campaign may have at most {limits.SEATS:,} seats.")
    return Seat(campaign=campaign, number=number, name=name, role=role)
