"""A campaign leaves, and a campaign arrives."""

from django.http import HttpResponse, StreamingHttpResponse
from rest_framework.request import Request

from vtt.accounts.guards import AccountView, SeatView
from vtt.accounts.invitations import codes
from vtt.campaigns.archive.importing import import_campaign
from vtt.campaigns.archive.writing import members
from vtt.campaigns.arrival import Arrival
from vtt.files.transfer import download, received
from vtt.files.zips import stream_zip
from vtt.site.api import documented, respond


class CampaignExportView(SeatView):
    roles = ("gm",)

    @documented(media="application/zip")
    def get(self, request: Request, campaign_id: str) -> StreamingHttpResponse:
        """The campaign as one zip: its log, pictures, bestiary and seats, with no credentials."""
        chunks = stream_zip(members(self.seat))
        return download(request, chunks, self.seat.campaign.name, ".zip", "application/zip")


class CampaignImportView(AccountView):
    @documented(upload=True, answer=Arrival, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Open an exported campaign as a new one. Joining under a former name takes that seat."""
        with received(request) as file:
            campaign = import_campaign(self.account, file.path)
        return respond(Arrival(campaign.pk, codes(campaign)), 201)
