"""One cell of a spreadsheet, as people type it and as it is safe to write."""

import re
import unicodedata
from contextlib import suppress
from typing import Any

import msgspec

from rules.host import ReadingError, read_json

_NOTHING = {"", "-", "--", "–", "—", "n/a", "na", "null", "none"}
_FORMULA = tuple("=+-@＝＋－＠")
_DASHES = str.maketrans("−–—‑", "----")
_NUMBER = re.compile(
    r"([+-]?) ?(\d{1,3}(?:[, '’]\d{3})+|\d{1,9})(?:[.,]00?)? ?(?:ft\.?|feet|foot|['’′]|hp)?"
    r"(?: ?\([^()]*\))?"
)
_BESIDE_A_SCORE = re.compile(r"\d{1,4} ?\( ?([+-] ?\d{1,4}|0) ?\)")
_SCIENTIFIC = re.compile(r"-?\d(\.\d{1,9})?e\+?0?\d")
_METRES = re.compile(r"\d ?(m|met(re|er)s?)\b")
_TOTALS = {"total", "totals", "subtotal", "grand total", "sum", "average"}
_TRUE = {"yes", "y", "true", "t", "1", "x", "✓", "on", "wahr", "vrai"}
_FALSE = {"no", "n", "false", "f", "0", "off", "falsch", "faux"}


def protect(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run, or that `unwrap` would change."""
    return f"'{text}" if text and _needs_apostrophe(text) else text


def unwrap(cell: str) -> str | None:
    """The text that a cell stands for, or None if it was left blank."""
    if cell.startswith("'") and cell[1:] and _needs_apostrophe(cell[1:]):
        return cell[1:]
    text = cell.strip()
    if forced := re.fullmatch(r'="([^"]*)"', text):
        text = forced[1]
    return None if text.casefold() in _NOTHING else text


def _needs_apostrophe(text: str) -> bool:
    bare = text.lstrip("'")
    special = text.casefold() in _NOTHING or is_total(text)
    return special or bare.startswith(_FORMULA) or bare != bare.strip()


def is_total(cell: str) -> bool:
    """Whether it labels a row of sums."""
    return cell.strip(" :").casefold() in _TOTALS


def plain(text: str) -> str:
    """Lower case, with ordinary digits, spaces and minus signs."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).casefold().split())


def whole_number(text: str) -> int:
    """`30 ft`, `+5`, `15 (leather)`, `22 (4d8+4)`: what is in brackets is a remark."""
    text = plain(text).removeprefix("'")
    if _SCIENTIFIC.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    found = _NUMBER.fullmatch(text)
    if not found:
        raise ValueError("is not in feet" if _METRES.search(text) else "is not a whole number")
    return int(found[1] + re.sub(r"\D", "", found[2])[:12])


def modifier(text: str) -> int:
    """`+3`, `3`, or a score with its modifier: `16 (+3)`."""
    beside = _BESIDE_A_SCORE.fullmatch(plain(text))
    return int(beside[1].replace(" ", "")) if beside else whole_number(text)


def unsigned(text: str) -> int | None:
    """The number in a cell that does not say whether it is a score or a modifier."""
    with suppress(ValueError):
        if plain(text)[:1].isdecimal() and not _BESIDE_A_SCORE.fullmatch(plain(text)):
            return whole_number(text)
    return None


def score(text: str) -> int:
    """The modifier of a score such as `14`. A cell that states its modifier is believed."""
    number = unsigned(text)
    return modifier(text) if number is None else (number - 10) // 2


def yes_or_no(text: str) -> bool:
    word = plain(text)
    if word not in _TRUE | _FALSE:
        raise ValueError("is neither yes nor no")
    return word in _TRUE


def as_json(value: object) -> str:
    return protect(msgspec.json.encode(value).decode())


def from_json(text: str) -> Any:
    try:
        return read_json(text.encode())
    except ReadingError:
        raise ValueError("is not JSON") from None


def two_ranges(text: str) -> tuple[int, int]:
    """`80/320 ft`, or one figure for both."""
    parts = text.split("/")
    if len(parts) > 2:
        raise ValueError("is not a range such as 80/320 ft")
    return whole_number(parts[0]), whole_number(parts[-1])
