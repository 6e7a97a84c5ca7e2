"""Pages as the table shows them: through pins, and held up to everybody."""

from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from vtt.accounts.guards import SeatView
from vtt.accounts.models import Seat
from vtt.campaigns.journal import handouts, pinned
from vtt.campaigns.journal.words import PICTURE
from vtt.campaigns.models import Page
from vtt.campaigns.scenes.uploads import upload_response
from vtt.site.api import documented, respond
from vtt.site.errors import not_found
from vtt.table import viewpoint
from vtt.table.projection.stage import PinView, pins_in_view

_WHEN = {"side": str, "seq": int}


class PagePins(Struct, frozen=True):
    pins: tuple[PinView, ...]


class ExhibitedPage(Struct, frozen=True):
    title: str
    html: str


class PinsView(SeatView):
    @documented(answer=PagePins, query={"scene": str, **_WHEN})
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The pins in view that lead to pages that you may read. The view has the others."""
        seen = viewpoint.for_request(self.seat, request)
        pins = pins_in_view(seen.scene, seen.audience.side, to_pages=True)
        if pins:
            handouts.catch_up(campaign_id)
        pages = pinned.readable(self.seat, (pin.page for pin in pins))
        return respond(PagePins(tuple(pin for pin in pins if pin.page in pages)))


def _exhibited(seat: Seat, request: Request) -> Page:
    exhibit = viewpoint.for_request(seat, request).table.exhibit
    handouts.catch_up(seat.campaign_id)
    pages = Page.objects.filter(campaign=seat.campaign_id, everybody=True, deleted=False)
    if page := pages.filter(key=exhibit.page).first() if exhibit else None:
        return page
    raise not_found()


class ExhibitView(SeatView):
    @documented(answer=ExhibitedPage, query=_WHEN)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The page that is held up, while it is everybody's, with no GM's passage or link."""
        from vtt.campaigns.journal.rendering import plain_html  # Its libraries are slow to load.

        page = _exhibited(self.seat, request)
        query = request.GET.urlencode()
        address = f"/api/v1/campaigns/{campaign_id}/exhibit/{{}}/?{query}"
        return respond(ExhibitedPage(page.title, plain_html(page, address.format)))


class ExhibitPictureView(SeatView):
    @documented(media="image/webp", query=_WHEN)
    def get(self, request: Request, campaign_id: str, upload_id: str) -> HttpResponse:
        """A picture in the page that is held up."""
        page = _exhibited(self.seat, request)
        in_text = PICTURE.findall(page.texts.get(passage="").markdown)
        if upload_id in page.pictures and upload_id in in_text:
            return upload_response(request, campaign_id, upload_id)
        raise not_found()
