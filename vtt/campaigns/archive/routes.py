"""A campaign leaves, and a campaign arrives."""

from django.http import HttpResponse, StreamingHttpResponse
from rest_framework.request import Request

from vtt.accounts.guards import AccountView, SeatView
from vtt.accounts.invitations import codes
from vtt.campaigns.archive.format import FOR_LARGER
from vtt.campaigns.archive.importing import import_campaign
from vtt.campaigns.archive.writing import members
from vtt.campaigns.arrival import Arrival
from vtt.campaigns.lost_files import lost_files, warn
from vtt.files.transfer import download, received
from vtt.files.zips import stream_zip
from vtt.maps.cutting import ensure_cut
from vtt.maps.storage import pyramid_of
from vtt.site.api import documented, respond
from vtt.table import service


class CampaignExportView(SeatView):
    roles = ("gm",)
    even_without_system = True

    @documented(media="application/zip")
    def get(self, request: Request, campaign_id: str) -> StreamingHttpResponse:
        """The campaign as one zip: its log, pictures, bestiary and seats, with no credentials."""
        chunks = stream_zip(members(self.seat))
        response = download(request, chunks, self.seat.campaign.name, ".zip", "application/zip")
        warn(response, lost_files(self.seat.campaign))
        return response


class CampaignImportView(AccountView):
    @documented(upload=True, for_larger=FOR_LARGER, answer=Arrival, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Open an exported campaign as a new one. Its players claim their seats by name."""
        with received(request, for_larger=FOR_LARGER) as file:
            campaign = import_campaign(self.account, file.path)
        if (scene := service.table_of(campaign.pk).scene()) and scene.picture:
            ensure_cut(pyramid_of(campaign.pk, scene.picture.id))
        return respond(Arrival(campaign.pk, codes(campaign), lost_files(campaign)), 201)
