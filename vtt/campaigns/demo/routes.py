"""The routes that make the demo campaigns."""

from django.http import HttpResponse
from rest_framework.request import Request

from rules.host import system_named
from vtt.accounts.guards import AccountView
from vtt.accounts.invitations import codes
from vtt.campaigns.arrival import Arrival, undone_on_failure
from vtt.campaigns.demo import adventure, shrine
from vtt.campaigns.demo.depths.cast import SYSTEM
from vtt.campaigns.demo.fight import set_up
from vtt.campaigns.founding import found_campaign
from vtt.files.transfer import file_errors
from vtt.site.api import documented, respond


class DemoView(AccountView):
    @documented(answer=Arrival, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Make a campaign with a map, heroes and monsters, in the first turn of a fight."""
        seat = found_campaign(self.account, shrine.NAME, {}, SYSTEM)
        with file_errors(), undone_on_failure(seat.campaign):
            set_up(seat)
        return respond(Arrival(seat.campaign_id, codes(seat.campaign)), 201)


class FifthDemoView(AccountView):
    @documented(answer=Arrival, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Make a fifth-edition campaign: four characters, and an adventure on two scenes."""
        options = dict(system_named(adventure.SYSTEM).suggested)
        seat = found_campaign(self.account, adventure.NAME, options, adventure.SYSTEM)
        with file_errors(), undone_on_failure(seat.campaign):
            adventure.set_up(seat)
        return respond(Arrival(seat.campaign_id, codes(seat.campaign)), 201)
