"""Commands, previews and the view, for programs that keep no socket."""

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from rules import Refusal
from rules.host import Plan, Query
from vtt.accounts.guards import SeatView
from vtt.site.api import documented, read_body
from vtt.table import service, viewpoint
from vtt.table.dispatch.previews import preview
from vtt.table.ledgers import ledger_for
from vtt.table.projection.shapes import View
from vtt.table.protocol.frames import AskPlan, Order, Reply, Result
from vtt.table.protocol.results import RATE_LIMITED, result_of
from vtt.table.roster import participant_of
from vtt.table.routes.answers import LOOKING, respond


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    query: Query | AskPlan
    scene: str | None = None


class ViewAnswer(Struct, frozen=True):
    seq: int
    view: View


class CommandsView(SeatView):
    @documented(body=Order, answer=Result)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Sends a command. The result comes once it is committed; the same `id` gets it again."""
        order = read_body(request, Order)
        if not ledger_for(campaign_id).allowances[self.seat.number].take():
            return respond(result_of(order.id, RATE_LIMITED))
        return respond(service.submit_order(self.seat, order))


class QueriesView(SeatView):
    @documented(body=Question, answer=Reply)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Asks what one of your creatures may do, at what cost and odds. It changes nothing."""
        question, ledger = read_body(request, Question), ledger_for(campaign_id)
        if not ledger.allowances[self.seat.number].take():
            return respond(result_of(None, RATE_LIMITED))
        table = ledger.present().table
        answer = preview(table, participant_of(self.seat), question.query, question.scene)
        if isinstance(answer, Refusal):
            return respond(result_of(None, answer))
        if isinstance(answer, Plan):
            return respond(Reply(id=None, ok=True, plan=answer))
        return respond(Reply(id=None, ok=True, preview=answer))


class TableView(SeatView):
    @documented(answer=ViewAnswer, query={"seq": int, **LOOKING})
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """Everything that you may know, now or at `seq`. `scene` and `side` are the GM's."""
        eyes = viewpoint.for_request(self.seat, request)
        return respond(ViewAnswer(eyes.seq, eyes.view()))
