"""The campaign's game system, described for whoever draws it."""

from django.http import HttpResponse
from rest_framework.request import Request

from rules.host import Manifest, manifest_of
from vtt.accounts.guards import SeatView
from vtt.site.api import documented, respond
from vtt.table import service


class ManifestView(SeatView):
    @documented(answer=Manifest)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """Describe the campaign's system: its sheet, options, conditions and actions."""
        return respond(manifest_of(service.table_of(campaign_id).rules))
