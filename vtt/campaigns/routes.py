"""A campaign itself: making, naming, deleting and inviting to it."""

from typing import Any

from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone
from msgspec import Struct
from rest_framework.request import Request

from rules.host import default_system
from vtt.accounts import access, invitations
from vtt.accounts.guards import AccountView, SeatView
from vtt.accounts.models import FOUNDER, Seat, new_code
from vtt.accounts.roles import Role
from vtt.accounts.seating import changing_seats
from vtt.campaigns.erasing import erase
from vtt.campaigns.founding import found_campaign
from vtt.campaigns.lost_files import lost_files
from vtt.site import addresses
from vtt.site.api import documented, read_body, respond
from vtt.site.errors import ApiError, not_found
from vtt.site.names import Name, clean_name
from vtt.site.systems import find_system, why_missing, working_blurbs


class Naming(Struct):
    name: Name


class NewCampaign(Naming):
    options: dict[str, Any] | None = None
    system: Name = default_system()
    wait_for_gm: bool = False


class InviteLinks(Struct):
    player: addresses.Link
    spectator: addresses.Link


class CampaignRow(Struct, omit_defaults=True):
    """A campaign as one seat knows it. Only a GM is told of its invitations."""

    id: str
    name: str
    seat: int
    role: Role
    deleted: bool
    system: str
    invites: invitations.Invites | None = None
    links: InviteLinks | None = None
    reach: addresses.Reach | None = None
    warnings: list[str] = []
    """Of files that the server has lost."""


class Campaigns(Struct):
    campaigns: list[CampaignRow]


def _row(seat: Seat) -> CampaignRow:
    campaign = seat.campaign
    return CampaignRow(
        campaign.pk,
        campaign.name,
        seat.number,
        seat.role,
        bool(campaign.deleted_at),
        campaign.system,
    )


def _in_full(request: Request, seat: Seat) -> CampaignRow:
    row = _row(seat)
    if seat.role == "gm":
        row.invites = invitations.codes(seat.campaign)
        row.links = InviteLinks(
            player=addresses.link(request, reverse("join", args=[row.invites.player])),
            spectator=addresses.link(request, reverse("join", args=[row.invites.spectator])),
        )
        _, row.reach = addresses.for_friends(request)
        row.warnings = lost_files(seat.campaign)
    return row


class CampaignsView(AccountView):
    @documented(answer=Campaigns)
    def get(self, request: Request) -> HttpResponse:
        """List your campaigns, newest first."""
        return respond(Campaigns([_row(seat) for seat in access.caller_of(request).tables()]))

    @documented(body=NewCampaign, answer=CampaignRow, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Begin a campaign. `options` takes a `preset` and any of its system's options."""
        body = read_body(request, NewCampaign)
        if find_system(body.system) is None:
            installed = ", ".join(blurb.name for blurb in working_blurbs())
            message = f"No campaign can play {why_missing(body.system)}. Installed: {installed}."
            raise ApiError(400, "unknown_system", message)
        try:
            name = clean_name(body.name)
            seat = found_campaign(
                self.account, name, body.options or {}, body.system, wait_for_gm=body.wait_for_gm
            )
        except ValueError as error:
            raise ApiError(400, "bad_options", str(error)) from None
        return respond(_in_full(request, seat), 201)


class CampaignView(SeatView):
    even_without_system = True

    @documented(answer=CampaignRow)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """Get a campaign, and for the GM its invitations."""
        return respond(_in_full(request, self.seat))

    @documented(body=Naming, answer=CampaignRow)
    def patch(self, request: Request, campaign_id: str) -> HttpResponse:
        """Rename a campaign."""
        self.require("gm")
        self.seat.campaign.name = clean_name(read_body(request, Naming).name)
        with changing_seats(campaign_id):
            self.seat.campaign.save(update_fields=["name"])
        return respond(_in_full(request, self.seat))

    @documented(status=204)
    def delete(self, request: Request, campaign_id: str) -> HttpResponse:
        """Delete a campaign. It is kept, so that its GM can restore it."""
        self.require("gm")
        self.seat.campaign.deleted_at = timezone.now()
        with changing_seats(campaign_id):
            self.seat.campaign.save(update_fields=["deleted_at"])
        return respond(None)


class RestoreView(SeatView):
    roles = ("gm",)
    even_if_deleted = even_without_system = True

    @documented(answer=CampaignRow)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Bring a deleted campaign back, with its seats and invitations."""
        self.seat.campaign.deleted_at = None
        with changing_seats(campaign_id):
            self.seat.campaign.save(update_fields=["deleted_at"])
        return respond(_in_full(request, self.seat))


class PurgeView(SeatView):
    roles = ("gm",)
    even_if_deleted = even_without_system = True

    @documented(status=204)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Erase a deleted campaign for good, with its log and pictures."""
        # Where a second GM has imported it, its founder may never come.
        founder = self.seat.campaign.seats.filter(number=FOUNDER, vacant=False).first()
        if founder not in (None, self.seat):
            raise ApiError(409, "founder", "Only the GM who began a campaign can erase it.")
        if not self.seat.campaign.deleted_at:
            raise ApiError(409, "not_deleted", "Delete the campaign first.")
        erase(self.seat.campaign)
        return respond(None)


class RenewView(SeatView):
    roles = ("gm",)

    @documented(answer=CampaignRow)
    def post(self, request: Request, campaign_id: str, role: str) -> HttpResponse:
        """Replace the invitation for `player` or `spectator`. Those already seated stay."""
        if not self.seat.campaign.invitations.filter(role=role).update(code=new_code()):
            raise not_found()
        return respond(_in_full(request, self.seat))
