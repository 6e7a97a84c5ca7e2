"""Listing, making, reading, sharing and deleting pages."""

from django.http import HttpResponse
from msgspec import Struct
from msgspec.structs import asdict, replace
from rest_framework.request import Request

from vtt.accounts.guards import SeatView
from vtt.accounts.models import Seat
from vtt.campaigns import guest_limits
from vtt.campaigns.journal import access, handouts, passages, recap, store, tables, telling
from vtt.campaigns.journal.guards import JournalView
from vtt.campaigns.journal.links import Links
from vtt.campaigns.journal.searching import search
from vtt.campaigns.journal.shapes import (
    ALIASES,
    GMS,
    TEXT_LENGTH,
    FiledPage,
    JournalPages,
    LinkTarget,
    LinkTargets,
    NewPage,
    PageChange,
    PageHeading,
    PageView,
    PassagePlace,
    TableResult,
    TableRoll,
)
from vtt.campaigns.journal.words import PICTURE, clean_folder
from vtt.campaigns.models import Page
from vtt.site.api import documented, read_body, respond
from vtt.site.errors import ApiError
from vtt.site.names import clean_name
from vtt.table import log, roster, service
from vtt.table.happenings import Said
from vtt.table.ledgers import ledger_for
from vtt.table.projection.handouts import handouts_for
from vtt.table.projection.shapes import HandoutView
from vtt.table.protocol.frames import JournalFrame
from vtt.table.protocol.results import RATE_LIMITED

PARTY_NOTES = FiledPage(key="party-notes", title="Party notes", everybody=True, editable=True)


class PagesView(JournalView):
    @documented(answer=JournalPages, query={"search": str})
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The pages that you may read, with your bin; or those that hold the words of `search`."""
        shared = Page.objects.filter(campaign=campaign_id, key=PARTY_NOTES.key)
        if not shared.exists():
            with store.locked(campaign_id):
                if not shared.exists():
                    store.add(campaign_id, PARTY_NOTES)
        if typed := request.GET.get("search", "").strip():
            return respond(JournalPages(tuple(search(self.seat, typed))))
        pages = access.pages_for(self.seat)
        return respond(JournalPages(tuple(access.heading(page, self.seat) for page in pages)))

    @documented(body=NewPage, answer=PageHeading, status=201)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Makes a private page. A GM's `%%comments%%` and `> [!gm]` callouts become passages."""
        return respond(_make(self.seat, read_body(request, NewPage)), 201)


def _make(seat: Seat, new: NewPage) -> PageHeading:
    title, owner, key = clean_name(new.title), access.owner_for(seat), new.id or store.new_key()
    text = new.markdown
    if new.table:
        text = f"{text}\n\n{tables.as_markdown(title, new.table)}".lstrip("\n")
    if len(text) > TEXT_LENGTH:
        raise ApiError(413, "too_large", f"A page holds {TEXT_LENGTH:,} characters.")
    markdown, secret = passages.split(text) if owner == GMS else (text, ())
    folder = clean_folder(new.folder)
    with store.locked(seat.campaign_id):
        page = Page.objects.filter(campaign=seat.campaign_id, key=key).first()
        if key in _ROUTES or key.startswith("handout-") or (page and page.owner != owner):
            raise ApiError(409, "taken", "That id cannot be used. Choose another, at random.")
        if page is None:
            store.check_room(seat.campaign_id, owner)
            guest_limits.charge(seat, len(text.encode()))
            filed = FiledPage(key=key, title=title, owner=owner, folder=folder)
            page = store.add(seat.campaign_id, replace(filed, markdown=markdown, passages=secret))
            store.attach(page, PICTURE.findall(text) if owner == GMS else ())
    telling.tell(telling.readers_of(page), JournalFrame())
    return access.heading(page, seat)


_ROUTES = ("links", "recap", "import", "export", PARTY_NOTES.key)


class OnePageView(JournalView):
    @documented(answer=PageView)
    def get(self, request: Request, campaign_id: str, page_id: str) -> HttpResponse:
        """The page as HTML, with only the passages and links that are yours to see."""
        from vtt.campaigns.journal.rendering import Rendering  # Its libraries are slow to load.

        page, links = self.readable(page_id), Links(self.seat)
        secret = access.texts_for(self.seat).filter(page=page).exclude(passage="")
        view = PageView(
            heading=access.heading(page, self.seat),
            html=Rendering(links, page).html,
            passages=tuple(PassagePlace(*each) for each in secret.values_list("passage", "line")),
            linked_from=tuple(access.heading(each, self.seat) for each in links.leading_to(page)),
        )
        return respond(view)

    @documented(body=PageChange, answer=PageHeading)
    def patch(self, request: Request, campaign_id: str, page_id: str) -> HttpResponse:
        """Renames, moves or shares a page, puts it in the bin (`deleted`) or takes it out."""
        page, change = self.managed(page_id), read_body(request, PageChange)
        before, is_shared = telling.readers_of(page), not access.is_private(page, self.seat)
        shows_words = change.title or change.folder or change.deleted is False
        if change.everybody or change.readers or (is_shared and shows_words):
            guest_limits.refuse_if_muted(self.seat)
        page = _change(self, page_id, change)
        if change.deleted is None and not page.handout:  # The log tells of a handout.
            frame = JournalFrame(page=page.key, shared=page.title)
            telling.tell(telling.readers_of(page) - before, frame)
        return respond(access.heading(page, self.seat))

    @documented(status=204)
    def delete(self, request: Request, campaign_id: str, page_id: str) -> HttpResponse:
        """Deletes for good a page that is in the bin."""
        page = self.managed(page_id)
        if not page.deleted:
            raise ApiError(409, "not_in_bin", "Put the page in the bin first.")
        if page.key == PARTY_NOTES.key:
            raise ApiError(
                409, "kept", "The shared page stays in the bin, and cannot be deleted for good."
            )
        if self.seat.role != "gm" and page.texts.exclude(passage="").exists():
            # The player is told nothing of the GM's passages, and cannot destroy them.
            page.owner, page.readers, page.everybody = GMS, [], False
            page.title, page.folder, page.aliases = "Passages of a deleted page", "", []
            with store.locked(campaign_id):
                store.rewrite(page.texts.get(passage=""), "")
                page.save()
            readers = {self.seat, *telling.readers_of(page)}
        else:
            readers = telling.readers_of(page)
            handouts.remove(page, self.seat)
            page.delete()
        telling.tell(readers, JournalFrame())
        return respond(None)


def _change(view: JournalView, key: str, change: PageChange) -> Page:
    fields = {name: value for name, value in asdict(change).items() if value is not None}
    with store.locked(view.seat.campaign_id):
        page = view.managed(key)
        before = telling.readers_of(page)
        if change.title is not None:
            fields["title"] = clean_name(change.title)
            if fields["title"] != page.title:
                page.aliases = list(dict.fromkeys([*page.aliases, page.title]))[-ALIASES:]
        if change.folder is not None:
            fields["folder"] = clean_folder(change.folder)
        for name, value in fields.items():
            setattr(page, name, value)
        page.save()
    handouts.pass_on(page, view.seat)
    telling.tell(before | telling.readers_of(page), JournalFrame())
    return page


class ShowPageView(JournalView):
    roles = ("gm",)

    @documented(status=204)
    def post(self, request: Request, campaign_id: str, page_id: str) -> HttpResponse:
        """Makes the page everybody's, and holds it up to all who are here, spectators too."""
        page = _change(self, page_id, PageChange(everybody=True, deleted=False))
        service.perform(self.seat, {"type": "set_exhibit", "exhibit": {"page": page.key}})
        players = telling.readers_of(page) - telling.gms_of(page)
        telling.tell(players, JournalFrame(page=page.key, show=True))
        return respond(None)


class RollTableView(JournalView):
    @documented(body=TableRoll, answer=TableResult)
    def post(self, request: Request, campaign_id: str, page_id: str) -> HttpResponse:
        """Rolls on the random table that a button of the page names, and logs the result."""
        from vtt.campaigns.journal.rendering import Rendering

        page, asked = self.readable(page_id), read_body(request, TableRoll)
        if not ledger_for(campaign_id).allowances[self.seat.number].take():
            raise ApiError(429, RATE_LIMITED.code, RATE_LIMITED.message)
        table = Rendering(Links(self.seat), page).tables.get(asked.table)
        if table is None:
            raise ApiError(409, "stale", "That table has just been changed. Roll again.")
        command = tables.RollOnTable(table=table, secret=asked.secret)
        seq = service.perform(self.seat, {"type": "roll_on_table"}, command).seq or 0
        (line,) = log.lines(campaign_id, seq - 1, seq)
        return respond(TableResult(next(e.text for e in line.happenings if isinstance(e, Said))))


class LinkTargetsView(JournalView):
    @documented(answer=LinkTargets)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """All that you can link to."""
        links = Links(self.seat)
        pages = (LinkTarget("page", key, page.title) for key, page in links.pages.items())
        return respond(LinkTargets((*pages, *links.others)))


class RecapView(JournalView):
    @documented(body=NewPage, answer=PageHeading, status=201)
    def post(self, request: Request, campaign_id: str) -> HttpResponse:
        """Makes a private page that tells of the last evening, from what the party was told."""
        new = read_body(request, NewPage)
        return respond(_make(self.seat, replace(new, markdown=recap.draft(campaign_id))), 201)


class Handouts(Struct, frozen=True):
    handouts: tuple[HandoutView, ...]


class HandoutsView(SeatView):
    @documented(answer=Handouts)
    def get(self, request: Request, campaign_id: str) -> HttpResponse:
        """The handouts that you may read. The GM also gets their Markdown and their readers."""
        viewer = roster.viewer_of(self.seat)
        return respond(Handouts(handouts_for(handouts.as_handouts(campaign_id), viewer)))
