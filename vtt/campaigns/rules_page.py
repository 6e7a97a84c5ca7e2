"""The rulebook with one campaign's numbers, where every rule has an address."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from vtt.accounts import access
from vtt.table import service

RULE = r"[A-Z]+-\d+"
HOUSE = '<span class="house" role="img" aria-label="House ruling" title="House ruling">◆</span>'


@require_safe
def rules_page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.seat_for_request(request, campaign_id)
    table = service.table_of(campaign_id)
    book, chapters = _typeset(table.rules.rulebook(table.options) or "")
    context = {"seat": seat, "system": table.rules, "book": book, "chapters": chapters}
    return render(request, "rules.html", context)


def _typeset(markdown: str) -> tuple[SafeString, list[str]]:
    from markdown_it import MarkdownIt  # Most requests to a server never need it.

    # Options can hold what a GM typed, so nothing in the text may become a tag or a link.
    reader = MarkdownIt("js-default").disable(["link", "image", "autolink"])
    html = reader.render(markdown)
    html = re.sub(rf"\b{RULE}\b", r'<a href="#\g<0>">\g<0></a>', html)
    html = re.sub(
        rf'<li>\s*(<p>)?<strong>(<a href="#({RULE})">\3</a>)</strong>',
        r'<li class="rule" id="\3">\1<strong class="number">\2</strong>',
        html,
    )
    chapters = re.findall("<h2>(.*?)</h2>", html)
    for title in chapters:
        html = html.replace(f"<h2>{title}", f'<h2 id="{slugify(title)}">{title}')
    # A wide table scrolls by itself on a phone, and so must take the keyboard's focus.
    html = html.replace("<table>", '<table tabindex="0">').replace("◆", HOUSE)
    return mark_safe(html), chapters
