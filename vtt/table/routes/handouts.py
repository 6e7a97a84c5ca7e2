"""Handouts, for the GM and the players with whom they are shared."""

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from vtt.accounts.guards import SeatView
from vtt.site.api import documented, respond
from vtt.table import roster, service
from vtt.table.projection.handouts import handouts_for
from vtt.table.projection.shapes import HandoutView


class Handouts(Struct, frozen=True):
    handouts: tuple[HandoutView, ...]


class HandoutsView(SeatView):
    @documented(answer=Handouts)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The handouts that you may read. The GM also gets their Markdown and their readers."""
        viewer = roster.viewer_of(self.seat)
        return respond(Handouts(handouts_for(service.table_of(campaign_id), viewer)))
