"""What the settings form is drawn from."""

from functools import cache
from typing import Any

import msgspec
from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from rules.host import BaseOptions, ReadingError, option_warnings, read_options
from vtt.accounts.guards import SeatView
from vtt.site.api import documented, read_body, respond
from vtt.site.errors import ApiError
from vtt.table import service
from vtt.table.projection.shapes import WireOptions


class Proposal(Struct):
    options: dict[str, Any]


class Warnings(Struct):
    warnings: list[str]


class OptionsForm(Warnings):
    schema: dict[str, Any]
    presets: dict[str, WireOptions]


@cache
def options_schema(kind: type[BaseOptions]) -> dict[str, Any]:
    """JSON Schema with the options' own properties at the top."""
    definitions = msgspec.json.schema(kind)["$defs"]
    return {**definitions.pop(kind.__name__), "$defs": definitions}


class OptionsView(SeatView):
    roles = ("gm",)

    @documented(answer=OptionsForm)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """Describe every option and preset, and warn of odd choices among the campaign's own."""
        table = service.table_of(campaign_id)
        system = table.rules
        presets = {name: read_options(system, {"preset": name}) for name in system.presets}
        return respond(
            OptionsForm(option_warnings(table.options), options_schema(system.options), presets)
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
