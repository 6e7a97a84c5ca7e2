"""A page as HTML for one seat. Typed HTML stays text, and no picture comes from another host."""

import re
from collections.abc import Callable, Sequence
from html import escape
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from vtt.campaigns.journal import access, passages, store, tables
from vtt.campaigns.journal.links import WIKILINK, Links
from vtt.campaigns.journal.tables import DICE, RandomTable
from vtt.campaigns.models import Page

EMBEDS = 20
_KIND = re.compile(r"^(?:character|monster|scene)\s*:\s*", re.IGNORECASE)
_ROLL_PREFIX = re.compile(r"^(?:dice:|/r(?:oll)?)\s*")
_CALLOUT = re.compile(r"\[!(\w+)][+-]? *(.*)")
_TASKS = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}
_ATTRIBUTES = {
    "a": {"href", "title"},
    "aside": {"aria-label"},
    "img": {"src", "alt", "loading"},
    "ol": {"start"},
    "button": {"type", "data-kind", "data-id", "data-roll", "data-table", "data-secret"},
}


def _wikilink(state: StateInline, silent: bool) -> bool:
    found = WIKILINK.match(state.src, state.pos, state.posMax)
    if found and not silent:
        state.push("wikilink", "", 0).meta = found.groupdict()
    state.pos = found.end() if found else state.pos
    return bool(found)


_parser = MarkdownIt("js-default", {"breaks": True})
_parser.inline.ruler.before("link", "wikilink", _wikilink)


def _label(link: dict[str, Any]) -> str:
    return str(link["label"] or _KIND.sub("", link["target"]).replace("#", " › ").strip(" ›"))


def _plain(inline: Token) -> str:
    children = inline.children or ()
    return "".join(_label(one.meta) if one.type == "wikilink" else one.content for one in children)


def _random_table(tokens: Sequence[Token], start: int) -> RandomTable | None:
    cells: list[list[str]] = []
    for index in range(start, len(tokens)):
        if tokens[index].type == "table_close":
            break
        if tokens[index].type == "tr_open":
            cells.append([])
        elif tokens[index].type == "inline":
            cells[-1].append(_plain(tokens[index]))
    return tables.read(cells)


def _roll_button(dice: str) -> str:
    attribute = escape(tables.rollable(dice))
    return f'<button type="button" data-roll="{attribute}">{escape(dice)}</button>'


def _with_rolls(text: str) -> str:
    marked = re.sub(r"==(\S[^=]*)==", r"<mark>\1</mark>", escape(text, quote=False))
    return DICE.sub(lambda found: _roll_button(found[0]), marked)


class Rendering:
    """`html` is the page, and `tables` its random tables by key, those of embedded pages too."""

    def __init__(self, links: Links, page: Page) -> None:
        self._links, self._top, self._embeds = links, page, 0
        self.tables: dict[str, RandomTable] = {}
        self.html = nh3.clean(
            self._page(page),
            tags=nh3.ALLOWED_TAGS | {"button", "section"},
            attributes=_ATTRIBUTES,
            set_tag_attribute_values={"a": {"target": "_blank"}},
        )

    def _page(self, page: Page) -> str:
        texts = access.texts_for(self._links.seat).filter(page=page)
        passage = '<aside aria-label="Only for the GM">{}</aside>'
        return "".join(
            (passage if secret else "{}").format(self._blocks(markdown, page))
            for markdown, secret in passages.in_order(*store.contents(texts))
        )

    def _blocks(self, markdown: str, page: Page) -> str:
        tokens = _parser.parse(markdown)
        for index, token in enumerate(tokens):
            if token.type == "inline":
                _mark_up_opening(token, tokens[index - 2].type)
                self._inline(token.children or [], page)
            elif token.type == "table_open" and (table := _random_table(tokens, index)):
                self.tables[table.key] = table
                button = f'<button type="button" data-table="{table.key}"'
                _replace(
                    token,
                    f"<table><caption>{button}>Roll {escape(table.dice)}</button> "
                    f'{button} data-secret="">Roll in secret</button></caption>',
                )
                _replace(tokens[index + 4], escape(table.dice))
        return str(_parser.renderer.render(tokens, _parser.options, {}))

    def _inline(self, tokens: list[Token], page: Page) -> None:
        in_a_link = False
        for token in tokens:
            in_a_link = token.type == "link_open" or (in_a_link and token.type != "link_close")
            if token.type == "image":
                folder = f"/api/v1/campaigns/{page.campaign_id}/journal/{page.key}/pictures/"
                _replace(token, _picture(token, page, f"{folder}{{}}/".format))
            elif token.type == "wikilink":
                _replace(token, self._link(token.meta, page))
            elif token.type == "text" and not in_a_link:
                _replace(token, _with_rolls(token.content))
            elif token.type == "code_inline":
                dice = _ROLL_PREFIX.sub("", token.content)
                if DICE.fullmatch(dice):
                    _replace(token, _roll_button(dice))

    def _link(self, link: dict[str, Any], page: Page) -> str:
        if DICE.fullmatch(dice := _ROLL_PREFIX.sub("", link["target"])):
            return _roll_button(dice)
        target, label = self._links.find(link["target"]), escape(_label(link))
        if target is None:
            return label
        attributes = f'data-kind="{target.kind}" data-id="{escape(target.id)}"'
        button = f'<button type="button" {attributes}>{label}</button>'
        embedded = self._links.page(link["target"]) if link["embed"] else None
        if embedded is None or embedded == page or page != self._top or self._embeds >= EMBEDS:
            return button
        self._embeds += 1
        return f"<section>{button}{self._page(embedded)}</section>"


def plain_html(page: Page, address_of: Callable[[str], str]) -> str:
    """The page's own text, with nothing to press, for those who may have no journal."""
    tokens = _parser.parse(page.texts.get(passage="").markdown)
    for index, block in enumerate(tokens):
        _mark_up_opening(block, tokens[index - 2].type)
        for token in block.children or ():
            if token.type == "image":
                _replace(token, _picture(token, page, address_of))
            elif token.type == "wikilink":
                _replace(token, escape(_label(token.meta)))
    html = _parser.renderer.render(tokens, _parser.options, {})
    return nh3.clean(html, tags=nh3.ALLOWED_TAGS - {"a"}, attributes=_ATTRIBUTES)


def _replace(token: Token, html: str) -> None:
    token.type, token.content, token.children = "html_inline", html, None


def _mark_up_opening(inline: Token, parent: str) -> None:
    """A task's box, and a callout's title."""
    first = inline.children[0] if inline.children else None
    if first is None or first.type != "text":
        return
    if parent == "list_item_open" and first.content[:4] in _TASKS:
        first.content = _TASKS[first.content[:4]] + first.content[4:]
    elif parent == "blockquote_open" and (callout := _CALLOUT.fullmatch(first.content)):
        _replace(first, f"<strong>{escape(callout[2] or callout[1].capitalize())}</strong>")


def _picture(token: Token, page: Page, address_of: Callable[[str], str]) -> str:
    upload, words = str(token.attrGet("src")).removeprefix("upload:"), escape(token.content)
    if upload not in page.pictures:
        return words
    return f'<img src="{escape(address_of(upload))}" alt="{words}" loading="lazy">'
