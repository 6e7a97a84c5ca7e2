"""A line of chat as one audience is told it."""

import re
from functools import cache
from html import escape
from typing import TYPE_CHECKING

from rules.host import PARTY
from vtt.table.happenings import Said
from vtt.table.projection.audience import Audience
from vtt.table.projection.rolls import whole_roll
from vtt.table.projection.shapes import EventView, SpeechView

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MARKUP = re.compile(r"[*_`~]|\]\(")
_PLAIN = SpeechView()


def chat_line(said: Said, channel: str, audience: Audience) -> EventView:
    voice = said.voice
    speaker = voice.name if voice else said.name
    if said.to:
        speaker += f" to {', '.join(sorted(said.to.values()))}"
    sees = voice and (audience.gm or (audience.side or PARTY) in voice.seen_by)
    speech = SpeechView(
        html=_as_html(said.text),
        portrait=voice.portrait if voice else None,
        player=said.name if voice and not voice.by_gm else None,
        token=voice.token if voice and sees else None,
        emote=said.emote,
        rolls=tuple(map(whole_roll, said.rolls)),
    )
    extras = None if speech == _PLAIN else speech
    return EventView(type="chat", text=said.text, kind=channel, speaker=speaker, speech=extras)


def _as_html(text: str) -> str | None:
    if not _MARKUP.search(text):
        return None
    html = str(_parser().renderInline(text))
    if html == escape(text, quote=False).replace('"', "&quot;"):
        return None
    return html.replace("<a href=", '<a target="_blank" rel="noopener noreferrer" href=')


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Most tables never need it.

    return MarkdownIt("zero").enable(["emphasis", "backticks", "strikethrough", "link"])
