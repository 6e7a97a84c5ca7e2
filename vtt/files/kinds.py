"""Tell what a file is from its first bytes, since its name may say anything."""

import re
from collections.abc import Mapping
from pathlib import Path

_SAVE_AS = "Save it as PNG, JPEG or WebP and try again."
# With a comment or a Markdown fence on top it is broken JSON, and the reader names the line.
_JSON = re.compile(rb"\s*(\{|\[\s*([\[\]{\"\d]|$)|//[^\n]*\n\s*[{\[]|/\*|```)")
_OTHER_PROGRAMS = (
    (
        {"walls", "width", "height"},
        "This is a Foundry VTT scene. Add it as a map, under Scenes.",
    ),
    (
        {"header", "world"},
        "This is Dungeondraft's own file, which is not read. Open it in Dungeondraft, and export "
        "it as Universal VTT.",
    ),
    (
        {"rects", "doors"},
        "This is a One Page Dungeon. Add it as a map, under Scenes.",
    ),
    *(
        (
            {"name", "type", "items", statistics},
            "This is a Foundry VTT actor. A fifth-edition campaign imports those of its game’s "
            "release 3 or later, under Bestiary or Characters. Otherwise put its statistics in a "
            "spreadsheet, and import that into the bestiary as CSV.",
        )
        for statistics in ("system", "data")
    ),
)


def looks_like_json(head: bytes) -> bool:
    return bool(_JSON.match(_as_ascii(head)))


def _as_ascii(head: bytes) -> bytes:
    """Near enough, for UTF-8 or UTF-16 with or without a byte order mark."""
    return head[:2048].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")


def is_picture(head: bytes) -> bool:
    """Whether a file that starts with these bytes claims to be a kind of picture that is read."""
    return (
        head.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"))
        or (head.startswith(b"RIFF") and head[8:12] == b"WEBP")
        or (head[4:8] == b"ftyp" and (b"avif" in head[:64] or b"avis" in head[:64]))
    )


def advice(head: bytes) -> str | None:
    """What to save instead, for the kinds of file that people take for pictures."""
    text = _as_ascii(head).lower()
    if head.startswith(b"%PDF"):
        return "This is a PDF. Save the page as a PNG or JPEG picture and try again."
    if text.startswith(b"<") and b"<svg" in text:
        return f"This is an SVG drawing. {_SAVE_AS}"
    if head[4:8] == b"ftyp" and head[8:12] in (b"heic", b"heix", b"mif1"):
        return f"This is a HEIC photo. {_SAVE_AS}"
    if head[4:8] == b"ftyp" or head[8:12] == b"AVI " or head.startswith(b"\x1aE\xdf\xa3"):
        return "This is a video. Save one frame as a PNG, JPEG or WebP picture and try again."
    if head.startswith((b"II*\0", b"MM\0*", b"BM", b"8BPS", b"gimp xcf")):
        return f"This kind of picture (TIFF, BMP or an editor's own) is not read. {_SAVE_AS}"
    return None


def other_programs_json(data: Mapping[str, object]) -> str | None:
    """What a JSON object is and what to bring instead, if it is another program's own file."""
    return next((said for keys, said in _OTHER_PROGRAMS if data.keys() >= keys), None)


def head_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(2048)
