"""What the journal's routes share."""

from typing import Any

from rest_framework.request import Request

from vtt.accounts.guards import SeatView
from vtt.accounts.roles import Role
from vtt.campaigns.journal import access, handouts
from vtt.campaigns.models import Page
from vtt.site.errors import ApiError, not_found


class JournalView(SeatView):
    """A route for a GM or a player, for whom the handouts' pages are up to date."""

    roles: tuple[Role, ...] = ("gm", "player")

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        handouts.catch_up(self.seat.campaign_id)

    def readable(self, key: str) -> Page:
        page = Page.objects.filter(campaign=self.seat.campaign_id, key=key).first()
        if page is None or not access.may_read(page, self.seat):
            raise not_found()
        return page

    def writable(self, key: str) -> Page:
        if not access.may_write(page := self.readable(key), self.seat):
            raise ApiError(403, "forbidden", "You may read this page, but not write in it.")
        return page

    def managed(self, key: str) -> Page:
        if not access.may_manage(page := self.readable(key), self.seat):
            raise not_found()
        return page
