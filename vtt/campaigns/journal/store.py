"""The journal in the database. Whoever changes it holds `locked`."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction
from msgspec.structs import asdict

from vtt.accounts.models import Campaign
from vtt.campaigns.journal import merging, passages
from vtt.campaigns.journal.merging import Merged
from vtt.campaigns.journal.shapes import (
    ALL_PAGES,
    GMS,
    GMS_PAGES,
    PAGE_PICTURES,
    PASSAGES,
    PLAYERS_PAGES,
    STATE_BYTES,
    TEXT_LENGTH,
    FiledPage,
    FiledPassage,
)
from vtt.campaigns.journal.words import folded, storable
from vtt.campaigns.models import Page, PageText
from vtt.site.errors import ApiError


@contextmanager
def locked(campaign: str) -> Iterator[None]:
    """One writer at a time for a campaign's journal. On PostgreSQL, its log does not wait."""
    with transaction.atomic():
        Campaign.objects.select_for_update(no_key=True).filter(pk=campaign).first()
        yield


def new_key() -> str:
    return secrets.token_hex(12)


def check_room(campaign: str, owner: int, more: int = 1) -> None:
    limit = GMS_PAGES if owner == GMS else PLAYERS_PAGES
    if Page.objects.filter(campaign=campaign, owner=owner).count() + more > limit:
        advice = "Delete some for good, from the bin."
        raise ApiError(400, "too_many", f"The limit is {limit:,} pages of your own. {advice}")
    if Page.objects.filter(campaign=campaign).count() + more > ALL_PAGES:
        raise ApiError(400, "too_many", f"The limit is {ALL_PAGES:,} pages in a campaign.")


def check_passages(count: int) -> None:
    if count > PASSAGES:
        raise ApiError(400, "too_many", f"A page has at most {PASSAGES} passages for the GM.")


def add(campaign: str, filed: FiledPage) -> Page:
    check_passages(len(filed.passages))
    fields = asdict(filed)
    del fields["markdown"], fields["passages"]
    page = Page.objects.create(campaign_id=campaign, **fields)
    add_text(page, "", 0, filed.markdown)
    for passage in filed.passages:
        add_text(page, new_key(), passage.line, passage.markdown)
    return page


def add_text(page: Page, passage: str, line: int, markdown: str) -> None:
    text = PageText(page=page, passage=passage, line=line)
    _write(text, merging.rewritten(None, storable(markdown)))


def rewrite(text: PageText, markdown: str) -> None:
    _change(text, merging.rewritten(bytes(text.state), storable(markdown)))


def merge(text: PageText, update: bytes) -> bool:
    """Takes in what somebody typed. False if it was all there already."""
    new = merging.merged(bytes(text.state), update)
    if new.state == bytes(text.state):
        return False
    if len(new.text) > max(TEXT_LENGTH, len(text.markdown)):
        message = f"A page holds {TEXT_LENGTH:,} characters. Move some of this to another."
        raise ApiError(413, "too_large", message)
    if len(new.state) > STATE_BYTES:
        message = "This page has been edited more than it can keep. Copy its text to a new one."
        raise ApiError(413, "too_large", message)
    _change(text, new)
    return True


def _change(text: PageText, new: Merged) -> None:
    others = [] if text.passage else list(text.page.texts.exclude(passage="").only("line"))
    if others:
        moved = passages.following(text.markdown, new.text)
        for each in others:
            each.line = moved(each.line)
        PageText.objects.bulk_update(others, ["line"])
    _write(text, new)


def _write(text: PageText, new: Merged) -> None:
    text.state, text.markdown = new.state, storable(new.text)
    text.folded = folded(text.markdown)
    text.save()


def attach(page: Page, uploads: Iterable[str]) -> None:
    """Lets the page show these pictures, wherever its text names them."""
    pictures = list(dict.fromkeys([*page.pictures, *uploads]))
    if len(pictures) > PAGE_PICTURES:
        raise ApiError(400, "too_many", f"A page takes at most {PAGE_PICTURES} pictures.")
    if pictures != list(page.pictures):
        page.pictures = pictures
        page.save(update_fields=["pictures"])


def contents(texts: Iterable[PageText]) -> tuple[str, tuple[FiledPassage, ...]]:
    """One page's texts as its own Markdown and its passages."""
    listed = list(texts)
    own = "".join(text.markdown for text in listed if not text.passage)
    return own, tuple(FiledPassage(text.line, text.markdown) for text in listed if text.passage)


def filed(page: Page, texts: Iterable[PageText]) -> FiledPage:
    markdown, secret = contents(texts)
    names = set(FiledPage.__struct_fields__) - {"markdown", "passages"}
    fields = {name: getattr(page, name) for name in names}
    return FiledPage(markdown=markdown, passages=secret, **fields)
