"""The bestiary's routes, all of them the GM's."""

from typing import Any, Literal

from django.http import HttpResponse, StreamingHttpResponse
from msgspec import Struct
from rest_framework.request import Request

from rules.host import ReadingError
from vtt.accounts.guards import SeatView
from vtt.campaigns.bestiary import store
from vtt.campaigns.bestiary.files import MAX_BYTES, read_bestiary, read_item, write_json
from vtt.campaigns.bestiary.shapes import BestiaryEntry, BestiaryItem
from vtt.campaigns.bestiary.spreadsheet import write_csv
from vtt.files import worker
from vtt.files.transfer import chosen_format, download, file_errors, received
from vtt.site.api import documented, read_body, respond
from vtt.site.errors import ApiError, not_found


class Bestiary(Struct):
    entries: list[BestiaryEntry]


class BestiaryImport(Struct):
    added: int
    replaced: int
    warnings: list[str]


def _item(request: Request) -> BestiaryItem:
    try:
        return read_item(read_body(request, dict[str, Any]))
    except ReadingError as error:
        raise ApiError(400, "bad_request", str(error)) from None


class BestiaryView(SeatView):
    roles = ("gm",)

    @documented(answer=Bestiary)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """Every creature in the bestiary, oldest first."""
        return respond(Bestiary(store.entries(self.seat.campaign)))

    @documented(body=BestiaryItem, answer=BestiaryEntry, status=201)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Add a creature."""
        with file_errors():
            return respond(store.add(self.seat.campaign, [_item(request)])[0], 201)


class BestiaryEntryView(SeatView):
    roles = ("gm",)

    @documented(body=BestiaryItem, answer=BestiaryEntry)
    def put(self, request: Request, campaign_id: str, entry: int) -> HttpResponse:
        """Replace a creature. Copies already on a board keep their own sheets."""
        item = _item(request)
        if not store.change(self.seat.campaign, entry, item):
            raise not_found()
        return respond(BestiaryEntry(id=entry, side=item.side, sheet=item.sheet))

    @documented(status=204)
    def delete(self, request: Request, campaign_id: str, entry: int) -> HttpResponse:
        """Remove a creature."""
        if not self.seat.campaign.bestiary.filter(pk=entry).delete()[0]:
            raise not_found()
        return respond(None)


class BestiaryImportView(SeatView):
    roles = ("gm",)

    @documented(upload=True, answer=BestiaryImport)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Add the creatures of a CSV or JSON file, each in place of any of the same name."""
        with received(request, MAX_BYTES) as file:
            data = file.path.read_bytes()
            light = file.size <= worker.LIGHT_BYTES
            reading = read_bestiary(data) if light else worker.run(read_bestiary, data)
            replaced = store.merge(self.seat.campaign, reading.items)
        return respond(BestiaryImport(len(reading.items) - replaced, replaced, reading.warnings))


class BestiaryExportView(SeatView):
    roles = ("gm",)

    @documented(query={"as": Literal["csv", "json"]}, answer=dict[str, Any], media="text/csv")
    def get(self, request: Request, campaign_id: str) -> StreamingHttpResponse:
        """The bestiary as a file that imports again without loss."""
        kind = chosen_format(request, "csv", "json")
        write, media = (
            (write_csv, "text/csv") if kind == "csv" else (write_json, "application/json")
        )
        items = store.entries(self.seat.campaign)
        name = f"{self.seat.campaign.name} bestiary"
        return download(request, [write(items)], name, f".{kind}", media)
