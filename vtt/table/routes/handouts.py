"""Handouts, for the GM and the players with whom they are shared."""

from functools import lru_cache

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from vtt.accounts.guards import SeatView
from vtt.site.api import documented, respond
from vtt.table import service


class HandoutView(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str
    html: str
    picture: str | None
    markdown: str | None = None
    seats: tuple[int, ...] | None = None


class Handouts(Struct, frozen=True):
    handouts: tuple[HandoutView, ...]


@lru_cache(maxsize=64)
def _as_html(markdown: str) -> str:
    """Typed HTML stays text, and a picture by URL would tell another host who is reading."""
    import nh3
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"breaks": True}).disable("image")
    return nh3.clean(parser.render(markdown), set_tag_attribute_values={"a": {"target": "_blank"}})


class HandoutsView(SeatView):
    @documented(answer=Handouts)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The handouts that you may read. The GM also gets their Markdown and their readers."""
        table = service.table_of(campaign_id)
        role, seat = self.seat.role, self.seat.number
        views = [
            HandoutView(
                id=key,
                title=handout.title,
                html=_as_html(handout.markdown),
                picture=handout.picture,
                markdown=handout.markdown if role == "gm" else None,
                seats=handout.seats if role == "gm" else None,
            )
            for key, handout in table.handouts.items()
            if role == "gm" or (role == "player" and seat in handout.seats)
        ]
        return respond(Handouts(tuple(sorted(views, key=lambda view: (view.title, view.id)))))
