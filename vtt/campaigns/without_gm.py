"""A GM sits down as a player, and leaves the monsters to the table."""

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from rules.host import PARTY
from vtt.accounts import invitations
from vtt.accounts.guards import SeatView
from vtt.accounts.models import Seat
from vtt.site.api import documented, respond
from vtt.site.errors import ApiError
from vtt.table import service


class Seated(Struct):
    seat: int
    """The player's seat that requests with `?play` in their query now use."""


def sit_down_to_play(gm: Seat) -> Seat:
    """The player's seat of the GM's account, made if need be, with every hero that nobody has."""
    if gm.user is None:
        raise ApiError(403, "forbidden", "Only a GM who is signed in to an account can do that.")
    service.perform(gm, {"type": "set_autoplay", "no_gm": True, "paused": False})
    seat = gm.campaign.seats.filter(user=gm.user, role="player", removed=False).first()
    seat = seat or invitations.add_seat(
        gm.campaign, "player", gm.name, party_only=False, account=gm.user
    )
    scene = service.table_of(gm.campaign_id).scene()
    free = [
        {"type": "assign", "target": one.id, "seat": seat.number}
        for one in (scene.game.creatures.values() if scene else ())
        if one.side == PARTY and one.owner is None and not one.hidden
    ]
    if free:
        service.perform(gm, {"type": "batch", "commands": free})
    return seat


class WithoutGmView(SeatView):
    roles = ("gm",)

    @documented(answer=Seated)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Leave the GM's part to the table, and take a player's seat with the free heroes."""
        return respond(Seated(sit_down_to_play(self.seat).number))
