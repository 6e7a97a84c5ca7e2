"""The bestiary's routes, all of them the GM's."""

import re
from functools import partial
from typing import Any, Literal, get_args

from django.http import HttpResponse, StreamingHttpResponse
from msgspec import Struct
from rest_framework.request import Request

from rules.host import CODE_PAGES, BaseSheet, ReadingError, system_named
from vtt.accounts.guards import SeatView
from vtt.campaigns.bestiary import store
from vtt.campaigns.bestiary.files import MAX_BYTES, read_item, read_leniently, write_json
from vtt.campaigns.bestiary.preview import BestiaryPreview, preview
from vtt.campaigns.bestiary.reading import Reading, some
from vtt.campaigns.bestiary.shapes import Abilities, BestiaryEntry, BestiaryItem, Choices
from vtt.campaigns.bestiary.spreadsheet import write_csv
from vtt.files import worker
from vtt.files.transfer import chosen, chosen_format, download, file_errors, received
from vtt.site.api import documented, read_body, respond
from vtt.site.errors import ApiError, not_found

_CHOICES: dict[str, Any] = {"abilities": Abilities, "encoding": str, "without": str}


class Bestiary(Struct):
    entries: list[BestiaryEntry]


class Published(Struct):
    title: str
    """Of their source. Empty if the system has none."""
    sheets: list[dict[str, Any]]


class BestiaryImport(Struct):
    added: int
    replaced: int
    warnings: list[str]


def _item(request: Request, system: str, stored: BaseSheet | None = None) -> BestiaryItem:
    try:
        return read_item(read_body(request, dict[str, Any]), system, stored)
    except ReadingError as error:
        raise ApiError(400, "bad_request", str(error), error.fault) from None


class BestiaryView(SeatView):
    roles = ("gm",)

    @documented(answer=Bestiary)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """Every creature in the bestiary, oldest first."""
        return respond(Bestiary(store.entries(self.seat.campaign)))

    @documented(body=BestiaryItem, answer=BestiaryEntry, status=201)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Add a creature."""
        item = _item(request, self.seat.campaign.system)
        with file_errors():
            return respond(store.add(self.seat.campaign, [item])[0], 201)


class PublishedView(SeatView):
    roles = ("gm",)

    @documented(query={"name": str}, answer=Published)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The creatures that come with the system, in brief; or the whole sheet of one `name`."""
        compendium = system_named(self.seat.campaign.system).compendium
        if "name" not in request.GET:
            listed = list(compendium.listings()) if compendium else []
            return respond(Published(compendium.title if compendium else "", listed))
        if not (compendium and (sheet := compendium.sheet(request.GET["name"][:200]))):
            raise not_found()
        return respond(Published(compendium.title, [sheet]))


class BestiaryEntryView(SeatView):
    roles = ("gm",)

    @documented(body=BestiaryItem, answer=BestiaryEntry)
    def put(self, request: Request, campaign_id: str, entry: int) -> HttpResponse:
        """Replace a creature. Copies already on a board keep their own sheets."""
        old = store.find(self.seat.campaign, entry)
        item = _item(request, self.seat.campaign.system, old.sheet if old else None)
        if not store.change(self.seat.campaign, entry, item):
            raise not_found()
        return respond(BestiaryEntry(id=entry, side=item.side, sheet=item.sheet))

    @documented(status=204)
    def delete(self, request: Request, campaign_id: str, entry: int) -> HttpResponse:
        """Remove a creature."""
        if not self.seat.campaign.bestiary.filter(pk=entry).delete()[0]:
            raise not_found()
        return respond(None)


def _choices(request: Request) -> Choices:
    asked = request.query_params
    without = asked.get("without", "")
    if not re.fullmatch(r"([0-9]{1,5}(,[0-9]{1,5})*)?", without):
        raise ApiError(400, "bad_request", "`without` must be columns' numbers, such as 0,4.")
    return Choices(
        abilities=chosen(request, "abilities", get_args(Abilities)),
        encoding=chosen(request, "encoding", tuple(CODE_PAGES)),
        without=frozenset(map(int, re.findall(r"\d+", without))),
    )


def _read(request: Request, system: str) -> Reading:
    choices = _choices(request)
    with received(request, MAX_BYTES) as file:
        read = partial(read_leniently, file.path.read_bytes(), system, choices)
        return read() if file.size <= worker.LIGHT_BYTES else worker.run(read)


class BestiaryPreviewView(SeatView):
    roles = ("gm",)

    @documented(upload=True, query=_CHOICES, answer=BestiaryPreview)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """How a file would be imported, and whom it would add or change. Nothing is kept."""
        reading = _read(request, self.seat.campaign.system)
        with file_errors():
            return respond(preview(reading, store.entries(self.seat.campaign)))


class BestiaryImportView(SeatView):
    roles = ("gm",)

    @documented(
        upload=True,
        query=_CHOICES | {"unreadable": Literal["refuse", "skip"]},
        answer=BestiaryImport,
    )
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Add the creatures of a file. A namesake takes only the fields that it gives.

        A row that cannot be read refuses the whole file, unless `unreadable` is `skip`.
        """
        skip = chosen(request, "unreadable", ("refuse", "skip")) == "skip"
        reading = _read(request, self.seat.campaign.system)
        with file_errors():
            plan = store.merge(self.seat.campaign, reading, skip_unreadable=skip)
        warnings = reading.warnings
        if plan.unreadable:
            places = some([row.where.lower() for row in plan.unreadable])
            warnings = [*warnings, f"Left out what could not be read: {places}."]
        return respond(BestiaryImport(len(plan.added), len(plan.updated), warnings))


class BestiaryExportView(SeatView):
    roles = ("gm",)

    @documented(query={"as": Literal["csv", "json"]}, answer=dict[str, Any], media="text/csv")
    def get(self, request: Request, campaign_id: str) -> StreamingHttpResponse:
        """The bestiary as a file that imports again without loss."""
        kind = chosen_format(request, "csv", "json")
        campaign = self.seat.campaign
        items, name = store.entries(campaign), f"{campaign.name} bestiary"
        if kind == "csv":
            return download(request, [write_csv(items)], name, ".csv", "text/csv")
        text = write_json(items, campaign.system)
        return download(request, [text], name, ".json", "application/json")
