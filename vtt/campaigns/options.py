"""What the settings form is drawn from."""

from functools import cache
from typing import Any

import msgspec
from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from rules.options.reading import PRESETS, read_options
from rules.options.warnings import option_warnings
from rules.reading import ReadingError
from rules.state.options import Options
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
    presets: dict[str, Options]


@cache
def options_schema() -> dict[str, Any]:
    """JSON Schema with the options' own properties at the top."""
    definitions = msgspec.json.schema(Options)["$defs"]
    return {**definitions.pop("Options"), "$defs": definitions}


class OptionsView(SeatView):
    roles = ("gm",)

    @documented(answer=OptionsForm)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """Describe every option and preset, and warn of odd choices among the campaign's own."""
        table = service.table_of(campaign_id)
        presets = {name: read_options({"preset": name}) for name in PRESETS}
        return respond(OptionsForm(option_warnings(table.options), options_schema(), presets))

    @documented(body=Proposal, answer=Warnings)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Check options without storing them. The command `set_options` stores them."""
        try:
            options = read_options(read_body(request, Proposal).options)
        except ReadingError as error:
            raise ApiError(400, "bad_options", str(error), error.fault) from None
        return respond(Warnings(option_warnings(options)))
