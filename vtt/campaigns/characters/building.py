"""What the guided form asks, in a system that builds characters. Nothing here changes the table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from django.http import HttpResponse
from msgspec import Meta, Struct
from rest_framework.request import Request

from rules.host import Builder, BuildOption, BuildPlan, Name, ReadingError, ReadyCharacter
from vtt.accounts.guards import SeatView
from vtt.site.api import documented, read_body, respond
from vtt.site.errors import ApiError
from vtt.table import service

MOST_FOUND = 60


class PlanRequest(Struct, frozen=True, forbid_unknown_fields=True):
    sheet: dict[str, Any]
    fill: Annotated[tuple[Name, ...], Meta(max_length=100)] = ()


class BuildSearch(Struct, frozen=True):
    found: tuple[BuildOption, ...]
    total: int


class ReadyCharacters(Struct, frozen=True):
    characters: tuple[ReadyCharacter, ...]


@contextmanager
def _builder(campaign_id: str) -> Iterator[Builder]:
    system = service.table_of(campaign_id).rules
    if system.builder is None:
        raise ApiError(400, "bad_request", f"{system.title} does not build characters by choices.")
    try:
        yield system.builder
    except ReadingError as error:
        raise ApiError(400, "bad_request", str(error)) from None


class PlanView(SeatView):
    roles = ("gm", "player")

    @documented(body=PlanRequest, answer=BuildPlan)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """A sheet worked out from its build, with every choice that the build has."""
        asked = read_body(request, PlanRequest)
        with _builder(campaign_id) as builder:
            return respond(builder.plan(asked.sheet, asked.fill))


class SearchView(SeatView):
    roles = ("gm", "player")

    @documented(query={"kind": str, "q": str, "class": str, "level": str}, answer=BuildSearch)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The first 60 spells or pieces of gear that match, with their text."""
        asked = {key: request.GET.get(key, "")[:80] for key in ("kind", "q", "class", "level")}
        with _builder(campaign_id) as builder:
            found = builder.search(asked.pop("kind"), asked.pop("q"), asked)
        return respond(BuildSearch(tuple(found[:MOST_FOUND]), len(found)))


class ReadyView(SeatView):
    roles = ("gm", "player")

    @documented(query={"level": int}, answer=ReadyCharacters)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The system's ready characters, at the first level or at `level`."""
        level = request.GET.get("level", "1")
        if not (level.isascii() and level.isdecimal() and len(level) < 5):
            raise ApiError(400, "bad_request", "`level` must be a whole number.")
        with _builder(campaign_id) as builder:
            return respond(ReadyCharacters(tuple(builder.ready(int(level)))))
