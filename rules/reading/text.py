"""Bytes into text, in whichever encoding they were saved."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.reading.fields import ReadingError

CODE_PAGES = {
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp932": "Japanese (Shift-JIS)",
    "cp949": "Korean (EUC-KR)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "big5hkscs": "Traditional Chinese (Big5)",
}
"""What spreadsheets save in where they do not use Unicode: each codec, and what people call it."""
_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)


class Decoded(NamedTuple):
    text: str
    code_page: str | None
    """None for Unicode, which is certain. A code page is only the likeliest."""


def decode_text(data: bytes, code_pages: Iterable[str] = ("cp1252",)) -> Decoded:
    """`data` as Unicode or in one of `code_pages`, or a `ReadingError` if it is neither."""
    import chardet  # Slow to import, and most JSON never needs it.

    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        include_encodings=(*_UNICODE, *code_pages),
        max_bytes=len(data) + 1,
        compat_names=False,
        no_match_encoding=None,
    )
    # A few Western names fit Windows-1250 about as well, and are far the commoner.
    encoding = max(guesses, key=lambda g: g["confidence"] * (1 + (g["encoding"] == "cp1252")))[
        "encoding"
    ]
    if encoding is None:
        raise ReadingError("this file is not text: save it in UTF-8")
    text = data.decode(encoding, errors="replace").lstrip("\ufeff")
    return Decoded(text, None if encoding in _UNICODE else encoding)
