"""The log, and what is made from it."""

from typing import get_args

from django.http import HttpResponse
from rest_framework.request import Request

from vtt.accounts.guards import SeatView
from vtt.files.transfer import chosen
from vtt.site.api import documented
from vtt.site.errors import ApiError
from vtt.table import viewpoint
from vtt.table.history import lines, replay, summary, timeline
from vtt.table.history.searching import LONGEST_SEARCH, Only, search
from vtt.table.history.shapes import FightSummary, LogPage, Replay, Timeline
from vtt.table.routes.answers import LOOKING, respond
from vtt.table.viewpoint import number

PAGE = 100
LARGEST_PAGE = 500


def _limit(request: Request) -> int:
    asked = number(request, "limit")
    return PAGE if asked is None else min(asked, LARGEST_PAGE)


class LogView(SeatView):
    @documented(
        answer=LogPage,
        query={"after": int, "before": int, "limit": int, "q": str, "only": Only, **LOOKING},
    )
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """Your events, oldest first: the newest page, the page `before` a seq, or that `after`.

        With `q` or `only`, just the lines that hold those words, or are talk or rolls.
        """
        eyes = viewpoint.for_request(self.seat, request)
        after, before = number(request, "after"), number(request, "before")
        words, only = request.GET.get("q", ""), chosen(request, "only", get_args(Only))
        if len(words) > LONGEST_SEARCH:
            raise ApiError(400, "bad_request", f"A search has at most {LONGEST_SEARCH} characters.")
        if words or only:
            return respond(search(eyes, words, only, before, _limit(request)))
        return respond(lines.log_page(eyes, after, before, _limit(request)))


class TimelineView(SeatView):
    @documented(answer=Timeline, query={"after": int, **LOOKING})
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """Where each combat, round and turn that you saw begins, and the published fights."""
        eyes = viewpoint.for_request(self.seat, request)
        return respond(timeline.timeline(eyes, number(request, "after") or 0))


class ReplayView(SeatView):
    @documented(answer=Replay, query={"after": int, "limit": int, **LOOKING})
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The view at seq `after`, and the updates that followed. `side=*` hides nothing."""
        eyes = viewpoint.for_request(self.seat, request, when="after")
        return respond(replay.replay(eyes, _limit(request)))


class SummaryView(SeatView):
    @documented(answer=FightSummary, query={"seq": int, **LOOKING})
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The figures of the last fight to begin by `seq`, as far as you saw it."""
        found = summary.summarise(viewpoint.for_request(self.seat, request))
        if found is None:
            raise ApiError(404, "no_fight", "There has been no fight yet.")
        return respond(found)
