"""Finds pages by the words that one seat may read in them."""

from vtt.accounts.models import Seat
from vtt.campaigns.journal import access
from vtt.campaigns.journal.shapes import PageHeading
from vtt.campaigns.journal.words import PICTURE, folded, one_line

WORDS = 10
RESULTS = 100
_EXCERPT = 120


def search(seat: Seat, typed: str) -> list[PageHeading]:
    """The pages that hold every word, in their title, folder or text; titles first."""
    words, texts = folded(one_line(typed)).split()[:WORDS], access.texts_for(seat)
    pages = [page for page in access.pages_for(seat) if not page.deleted]
    for word in words:
        holding = set(texts.filter(folded__contains=word).values_list("page", flat=True))
        pages = [
            page
            for page in pages
            if page.pk in holding or word in folded(f"{page.folder}/{page.title}")
        ]
    pages.sort(key=lambda page: not all(word in folded(page.title) for word in words))
    pages, excerpts = pages[:RESULTS], dict[int, str]()
    for text in texts.filter(page__in=pages):
        if excerpt := _excerpt(text.markdown, words):
            excerpts.setdefault(text.page_id, excerpt)
    return [access.heading(page, seat, excerpts.get(page.pk, "")) for page in pages]


def _excerpt(markdown: str, words: list[str]) -> str:
    text = one_line(PICTURE.sub("", markdown).translate(dict.fromkeys(map(ord, "#*[]>|`"))))
    plain = folded(text)
    at = min((plain.index(word) for word in words if word in plain), default=None)
    if at is None:
        return ""
    start = text.rfind(" ", 0, max(0, at - _EXCERPT // 4)) + 1
    start = max(start, at - _EXCERPT // 2)
    end = start + _EXCERPT
    return f"{'…' * (start > 0)}{text[start:end]}{'…' * (end < len(text))}"
