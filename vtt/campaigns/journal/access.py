"""The one place that decides who may read, write and manage a page."""

from django.db.models import QuerySet

from vtt.accounts.models import Seat
from vtt.campaigns.journal.shapes import GMS, PageHeading, PageSharing
from vtt.campaigns.models import Page, PageText


def owner_for(seat: Seat) -> int:
    return GMS if seat.role == "gm" else seat.number


def is_shared_with(page: Page, seat: Seat) -> bool:
    """Whether the page is the seat's own or shared with it, be it deleted or not."""
    if seat.role == "spectator":
        return False
    return (
        page.everybody
        or page.owner in (owner_for(seat), seat.number)
        or seat.number in page.readers
    )


def is_private(page: Page, seat: Seat) -> bool:
    """Whether the page is the seat's own, and shared with nobody."""
    return page.owner == owner_for(seat) and not (page.everybody or page.readers)


def may_manage(page: Page, seat: Seat) -> bool:
    """Rename, move, share, delete and restore."""
    return is_shared_with(page, seat) and (seat.role == "gm" or page.owner == seat.number)


def may_read(page: Page, seat: Seat) -> bool:
    return may_manage(page, seat) if page.deleted else is_shared_with(page, seat)


def may_write(page: Page, seat: Seat) -> bool:
    return not page.deleted and may_read(page, seat) and (page.editable or may_manage(page, seat))


def pages_for(seat: Seat) -> list[Page]:
    """Every page that the seat may read, with those in its bin, by folder and title."""
    pages = Page.objects.filter(campaign=seat.campaign_id).defer("handout", "front_matter")
    readable = (page for page in pages if may_read(page, seat))
    return sorted(readable, key=lambda page: (page.folder.casefold(), page.title.casefold()))


def texts_for(seat: Seat) -> QuerySet[PageText]:
    """The campaign's texts, less the passages for all but a GM. Narrow it to readable pages."""
    texts = PageText.objects.filter(page__campaign=seat.campaign_id).defer("state", "folded")
    return texts if seat.role == "gm" else texts.filter(passage="")


def heading(page: Page, seat: Seat, excerpt: str = "") -> PageHeading:
    manages = may_manage(page, seat)
    return PageHeading(
        id=page.key,
        title=page.title,
        folder=page.folder,
        author=page.owner,
        everybody=page.everybody,
        deleted=page.deleted,
        may_write=may_write(page, seat),
        sharing=PageSharing(tuple(page.readers), page.editable) if manages else None,
        excerpt=excerpt,
    )
