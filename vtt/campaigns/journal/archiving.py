"""The journal in a campaign's archive: a line of JSON for each page."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from vtt.campaigns.journal import handouts, store
from vtt.campaigns.journal.shapes import FiledPage
from vtt.campaigns.journal.words import clean_folder, one_line, storable
from vtt.campaigns.models import Page
from vtt.files.errors import FileError


def lines(campaign: str) -> Iterator[bytes]:
    for key in list(Page.objects.filter(campaign=campaign).values_list("pk", flat=True)):
        if page := Page.objects.filter(pk=key).first():
            texts = page.texts.defer("state", "folded")
            yield msgspec.json.encode(store.filed(page, texts)) + b"\n"


def restore(campaign: str, pages: list[FiledPage]) -> None:
    for page in pages:
        try:
            handouts.followed_by(page)
        except msgspec.DecodeError:
            raise FileError("The archive is damaged: a page's handout cannot be read.") from None
        with store.locked(campaign):
            store.add(campaign, _storable(page))


def _storable(page: FiledPage) -> FiledPage:
    return replace(
        page,
        title=one_line(page.title) or "Untitled",
        folder=clean_folder(page.folder),
        aliases=tuple(map(one_line, page.aliases)),
        front_matter=storable(page.front_matter),
    )
