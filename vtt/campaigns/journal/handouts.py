"""Handouts as pages.

`put_handout` and `remove_handout` change the table, where undo reaches them. A handout's page
takes over each such change when the journal is next opened, and is what everybody reads.
"""

import hashlib

import msgspec
from msgspec.structs import replace

from vtt.accounts.models import Seat
from vtt.campaigns.journal import store
from vtt.campaigns.journal.shapes import FiledPage
from vtt.campaigns.journal.words import PICTURE, one_line, storable
from vtt.campaigns.models import Page, PageText
from vtt.maps.storage import ID
from vtt.table import service
from vtt.table.state import Handout

FOLDER = "Handouts"


class Followed(msgspec.Struct, frozen=True):
    """What `Page.handout` holds."""

    id: str
    handout: Handout
    removed: bool = False


def followed_by(page: Page | FiledPage) -> Followed | None:
    return msgspec.json.decode(page.handout, type=Followed) if page.handout else None


def key_of(handout_id: str) -> str:
    return f"handout-{hashlib.blake2b(handout_id.encode(), digest_size=12).hexdigest()}"


def _text_of(handout: Handout) -> str:
    picture = f"![](upload:{handout.picture})\n\n" if ID.fullmatch(handout.picture or "") else ""
    return picture + storable(handout.markdown)


def _differences(campaign: str) -> list[tuple[Page | None, Followed]]:
    now = service.table_of(campaign).handouts
    pages = {page.key: page for page in Page.objects.filter(campaign=campaign).exclude(handout="")}
    wanted = [(pages.pop(key_of(id), None), Followed(id, each)) for id, each in now.items()]
    for page in pages.values():
        if was := followed_by(page):
            wanted.append((page, replace(was, removed=True)))
    return [(page, new) for page, new in wanted if page is None or followed_by(page) != new]


def catch_up(campaign: str) -> None:
    """Brings the pages into line with the table's handouts."""
    if _differences(campaign):
        with store.locked(campaign):
            for page, new in _differences(campaign):
                _follow(campaign, page, new)


def _follow(campaign: str, page: Page | None, new: Followed) -> None:
    handout, was = new.handout, followed_by(page) if page else None
    if page is None:
        page = store.add(campaign, FiledPage(key=key_of(new.id), title="", folder=FOLDER))
    if was is None or _text_of(was.handout) != _text_of(handout):
        store.rewrite(page.texts.get(passage=""), _text_of(handout))
        page.pictures = PICTURE.findall(_text_of(handout))[:1]
    page.title, page.deleted = one_line(handout.title) or "Handout", new.removed
    page.readers, page.everybody = list(handout.seats), False
    page.handout = msgspec.json.encode(new).decode()
    page.save()


def pass_on(page: Page, gm: Seat) -> None:
    """Gives the table a page's new title and readers, by which its log and picture are guarded."""
    was = followed_by(page)
    if was is None or was.removed:
        return
    handout = replace(was.handout, title=page.title, seats=() if page.deleted else readers(page))
    if handout != was.handout:
        command = {"type": "put_handout", "id": was.id, "handout": msgspec.to_builtins(handout)}
        service.perform(gm, msgspec.json.decode(msgspec.json.encode(command)))
        # The rest too, in case another request has caught up meanwhile.
        page.handout = msgspec.json.encode(Followed(was.id, handout)).decode()
        page.save(update_fields=["handout", "everybody", "readers", "deleted"])


def readers(page: Page) -> tuple[int, ...]:
    if not page.everybody:
        return tuple(page.readers)
    players = Seat.objects.filter(campaign=page.campaign_id, role="player", removed=False)
    return tuple(players.order_by("number").values_list("number", flat=True))


def remove(page: Page, gm: Seat) -> None:
    """Takes the handout of a page that is to be deleted for good off the table."""
    if (was := followed_by(page)) and not was.removed:
        service.perform(gm, {"type": "remove_handout", "id": was.id})


def as_handouts(campaign: str) -> dict[str, Handout]:
    """The table's handouts as their pages now are, less the passages for the GM."""
    catch_up(campaign)
    texts = PageText.objects.filter(page__campaign=campaign, page__deleted=False, passage="")
    found = {}
    for text in texts.exclude(page__handout="").select_related("page").defer("state", "folded"):
        was = followed_by(text.page)
        if was is None or was.removed:
            continue
        handout = replace(was.handout, seats=readers(text.page))
        if text.markdown != _text_of(handout):
            markdown = text.markdown.removeprefix(_text_of(replace(handout, markdown="")))
            picture = None if markdown == text.markdown else handout.picture
            handout = replace(handout, markdown=markdown, picture=picture)
        found[was.id] = handout
    return found
