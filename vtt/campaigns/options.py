"""What the settings form is drawn from."""

from typing import Any

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from rules.host import BaseOptions, ReadingError, option_warnings, read_options, schema_of
from vtt.accounts.guards import SeatView
from vtt.site.api import documented, read_body, respond
from vtt.site.errors import ApiError
from vtt.table import service


class Proposal(Struct):
    options: dict[str, Any]


class Warnings(Struct):
    warnings: list[str]


class OptionsForm(Warnings):
    schema: dict[str, Any]
    presets: dict[str, BaseOptions]


class OptionsView(SeatView):
    roles = ("gm",)

    @documented(answer=OptionsForm)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """Describe every option and preset, and warn of odd choices among the campaign's own."""
        table = service.table_of(campaign_id)
        system = table.rules
        # These are no part of any preset, so choosing one leaves them as they are.
        own = {key: getattr(table.options, key) for key in system.suggested}
        presets = {name: read_options(system, {"preset": name, **own}) for name in system.presets}
        return respond(
            OptionsForm(option_warnings(table.options), schema_of(system.options), presets)
        )

    @documented(body=Proposal, answer=Warnings)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Check options without storing them. The command `set_options` stores them."""
        try:
            options = read_options(
                service.table_of(campaign_id).rules, read_body(request, Proposal).options
            )
        except ReadingError as error:
            raise ApiError(400, "bad_options", str(error), error.fault) from None
        return respond(Warnings(option_warnings(options)))
