"""Small things about the text of a page. It needs no Django."""

import re
import unicodedata

from vtt.campaigns.journal.shapes import FOLDER_LENGTH

PICTURE = re.compile(r"\]\(upload:([0-9a-f]{24})\)")
"""The end of a picture in Markdown."""


def folded(text: str) -> str:
    """Without case or accents, a character for a character, so that positions carry over."""
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFD", each)[0].lower()[0] for each in text)


def storable(text: str) -> str:
    """With Unix line ends, and without the NUL that PostgreSQL refuses."""
    return re.sub(r"\r\n?", "\n", text).replace("\0", "")


def one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", storable(text)).split())


def clean_folder(typed: str) -> str:
    names = (one_line(name) for name in re.split(r"[/\\]", typed))
    return "/".join(name for name in names if name.strip("."))[:FOLDER_LENGTH]


def escaped(text: str) -> str:
    """On one line, as Markdown that says just this."""
    return re.sub(r"([\\`*_\[\]<>|#%~&=])", r"\\\1", one_line(text))
