"""Typing in a page, its passages for the GM, and its pictures."""

from django.http import HttpResponse
from rest_framework.request import Request

from vtt.accounts import quota
from vtt.accounts.models import Seat
from vtt.campaigns import guest_limits
from vtt.campaigns.journal import access, merging, store, telling
from vtt.campaigns.journal.guards import JournalView
from vtt.campaigns.journal.shapes import PutPassage, TextSync
from vtt.campaigns.journal.words import PICTURE
from vtt.campaigns.models import Page
from vtt.campaigns.scenes.uploads import NewUpload, check_room_for_uploads, upload_response
from vtt.files import worker
from vtt.files.transfer import received
from vtt.maps import storage
from vtt.maps.uploads import HANDOUT_SIDE, make_upload
from vtt.site.api import documented, read_body, respond
from vtt.site.errors import ApiError, not_found
from vtt.site.limits import KB, MB
from vtt.table.protocol.frames import JournalFrame

PICTURE_BYTES = 50 * MB
QUOTA_EVERY_BYTES = 8 * KB
"""Adding up a GM's campaigns is slow, so a text is held to the quota each time it grows by this."""
_KEY_LENGTH = 40


def _pages_showing(seat: Seat, upload: str) -> list[Page]:
    """Those in which the seat can see the picture. Typing its id is not enough."""
    texts = access.texts_for(seat).filter(markdown__contains=f"](upload:{upload})")
    pages = (text.page for text in texts.select_related("page"))
    return [page for page in pages if upload in page.pictures and access.may_read(page, seat)]


def _attach_copied(page: Page, seat: Seat, before: str, after: str) -> None:
    new = set(PICTURE.findall(after)) - set(PICTURE.findall(before)) - set(page.pictures)
    store.attach(
        page, (key for key in sorted(new) if seat.role == "gm" or _pages_showing(seat, key))
    )


def _check_growth(seat: Seat, before: int, after: int) -> None:
    """Raises `ApiError`, which rolls the change back, if a text may not grow by these bytes."""
    if after > before:
        guest_limits.charge(seat, after - before)
    if after // QUOTA_EVERY_BYTES > before // QUOTA_EVERY_BYTES:
        quota.check_room(quota.founder_of(seat.campaign_id))


class PageTextView(JournalView):
    @documented(body=TextSync, answer=TextSync, query={"passage": str})
    def post(self, request: Request, campaign_id: str, page_id: str) -> HttpResponse:
        """Merges what you typed into the page or a `passage`, and gives what you lack.

        The answer comes once it is committed. Sending the same again does no harm.
        """
        page = self.writable(page_id)
        sent, passage = read_body(request, TextSync), request.GET.get("passage", "")
        if sent.update is not None and not access.is_private(page, self.seat):
            guest_limits.refuse_if_muted(self.seat)
        with store.locked(campaign_id):
            page = self.writable(page_id)
            texts = access.texts_for(self.seat).defer(None).filter(page=page)
            text = next((each for each in texts if each.passage == passage), None)
            if text is None:
                raise not_found()
            before, size = text.markdown, len(text.state)
            changed = sent.update is not None and store.merge(text, sent.update)
            _check_growth(self.seat, size, len(text.state))
            _attach_copied(page, self.seat, before, text.markdown)
            vector, update = merging.missing_from(bytes(text.state), sent.vector)
        if changed:
            readers = telling.gms_of(page) if passage else telling.readers_of(page)
            telling.tell(readers, JournalFrame(page=page.key))
        return respond(TextSync(vector=vector, update=update))


class PassageView(JournalView):
    roles = ("gm",)

    @documented(body=PutPassage, status=204)
    def put(self, request: Request, campaign_id: str, page_id: str, passage: str) -> HttpResponse:
        """Makes a passage that only GMs are sent, after so many lines of the page, or moves one."""
        put = read_body(request, PutPassage)
        if len(passage) > _KEY_LENGTH:
            raise ApiError(400, "bad_request", f"An id has at most {_KEY_LENGTH} characters.")
        with store.locked(campaign_id):
            page = self.writable(page_id)
            if not page.texts.filter(passage=passage).update(line=put.line):
                store.check_passages(page.texts.exclude(passage="").count() + 1)
                quota.check_room(quota.founder_of(campaign_id))
                store.add_text(page, passage, put.line, put.markdown)
                _attach_copied(page, self.seat, "", put.markdown)
        telling.tell(telling.gms_of(page), JournalFrame(page=page.key))
        return respond(None)

    @documented(status=204)
    def delete(
        self, request: Request, campaign_id: str, page_id: str, passage: str
    ) -> HttpResponse:
        """Deletes a passage."""
        with store.locked(campaign_id):
            page = self.writable(page_id)
            page.texts.filter(passage=passage).delete()
        telling.tell(telling.gms_of(page), JournalFrame(page=page.key))
        return respond(None)


class PagePicturesView(JournalView):
    @documented(upload=True, answer=NewUpload, status=201)
    def post(self, request: Request, campaign_id: str, page_id: str) -> HttpResponse:
        """Keeps a picture, which the page shows once its text has `![](upload:ID)`."""
        self.writable(page_id)
        guest_limits.refuse_if_muted(self.seat)
        with received(request, PICTURE_BYTES) as file:
            check_room_for_uploads(campaign_id)
            webp, size = worker.run(make_upload, file.path, None, HANDOUT_SIDE)
            guest_limits.charge(self.seat, len(webp), "pictures")
            upload = storage.keep_upload(campaign_id, webp)
        try:
            with store.locked(campaign_id):
                store.attach(self.writable(page_id), [upload])
        except ApiError:
            storage.upload_path(campaign_id, upload).unlink()
            raise
        return respond(NewUpload(upload, *size), 201)


class PagePictureView(JournalView):
    @documented(media="image/webp")
    def get(self, request: Request, campaign_id: str, page_id: str, upload_id: str) -> HttpResponse:
        """A picture that stands in what you may read of the page."""
        if self.readable(page_id) in _pages_showing(self.seat, upload_id):
            return upload_response(request, campaign_id, upload_id)
        raise not_found()
