"""Handouts, for the GM and the players with whom they are shared."""

from functools import lru_cache

from django.http import HttpResponse
from rest_framework.request import Request

from vtt.site.api import SeatView, documented, respond
from vtt.table import service
from vtt.table.history.shapes import Handouts, HandoutView


@lru_cache(maxsize=64)
def _as_html(markdown: str) -> str:
    """Typed HTML stays text, and a picture by URL would tell another host who is reading."""
    import nh3
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"breaks": True}).disable("image")
    return nh3.clean(parser.render(markdown), set_tag_attribute_values={"a": {"target": "_blank"}})


class HandoutList(SeatView):
    @documented(answer=Handouts)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The handouts that you may read. The GM also gets their Markdown and their readers."""
        _, table = service.current(campaign_id)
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
