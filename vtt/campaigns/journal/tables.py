"""Random tables: Markdown tables with dice at the head of their first column."""

import hashlib
import re
from collections.abc import Iterable
from itertools import pairwise
from typing import ClassVar, NamedTuple

from rules.host import DiceError, RefusedError, roll_expression
from vtt.site.errors import ApiError
from vtt.table.commands.base import TableCommand
from vtt.table.commands.draft import Draft
from vtt.table.commands.talk import CHAT_LENGTH
from vtt.table.happenings import Rolled, Said

ROWS = 1000
DICE = re.compile(
    r"(?<![\w/])\d{0,2}d(?:[1-9]\d{0,3}|%)(?:k[hl]\d{1,2})?"
    r"(?: ?[-+−] ?(?:\d{0,2}d[1-9]\d{0,3}|\d{1,4})(?!\w))*(?!\w)",
    re.IGNORECASE,
)
"""A roll among words."""
_RANGE = r"(\d{1,4})(?:\s*(?:[-–—−]|to)\s*(\d{1,4})|(\+))?"
_NUMBERED = re.compile(rf"({_RANGE})(?:[.):]\s+|\s*[\t|,;]\s*|\s+)(?P<result>.+)")


class Row(NamedTuple):
    low: int
    high: int
    result: str


class RandomTable(NamedTuple):
    dice: str
    name: str
    rows: tuple[Row, ...]

    @property
    def key(self) -> str:
        """By what it says, since somebody may be typing above it."""
        return hashlib.blake2b(repr(self).encode(), digest_size=8).hexdigest()


def rollable(dice: str) -> str:
    return dice.lower().replace("%", "100").replace("−", "-")


def _range(text: str) -> tuple[int, int] | None:
    """As books print them, `00` is 100."""
    found = re.fullmatch(_RANGE, text.strip())
    if found is None:
        return None
    low, high = (100 if each == "00" else int(each) for each in (found[1], found[2] or found[1]))
    return low, 10**6 if found[3] else high


def read(cells: list[list[str]]) -> RandomTable | None:
    """A table's rows of cells, the heading first, if they are a random table."""
    (first, *names), *body = cells
    dice = DICE.search(first)
    ranges = [(_range(row[0]), " · ".join(filter(None, row[1:]))) for row in body]
    rows = tuple(Row(*numbers, result) for numbers, result in ranges if numbers)
    if not (dice and names and rows):
        return None
    return RandomTable(rollable(dice[0]), names[0], rows)


def as_markdown(name: str, typed: str) -> str:
    """A table from a result to a line, with or without numbers and a heading such as `2d6`."""
    lines = [line.strip().strip("|").strip() for line in typed.splitlines()]
    lines = [line for line in lines if line.strip("|-:,; \t")]
    dice = DICE.match(lines[0]) if lines else None
    if dice and (dice.end() == len(lines[0]) or _numbered(lines[1:])):
        lines = lines[1:]
    else:
        dice = None
        if len(lines) > 2 and not _NUMBERED.match(lines[0]) and _numbered(lines[1:]):
            lines = lines[1:]
    if not 2 <= len(lines) <= ROWS:
        raise ApiError(400, "bad_table", f"A random table has 2 to {ROWS:,} results, one a line.")
    rows = _numbered(lines) or [
        Row(number, number, re.sub(r"^[-*•]\s+", "", line)) for number, line in enumerate(lines, 1)
    ]
    heading = dice[0] if dice else _dice_for(rows)
    body = ((_printed(row), row.result) for row in rows)
    return "".join(_line(each) for each in ((heading, name), ("---", "---"), *body))


def _numbered(lines: list[str]) -> list[Row]:
    """Empty unless the lines' numbers rise, since `3 wolves` may be a result."""
    matches = [found for line in lines if (found := _NUMBERED.fullmatch(line))]
    rows = [Row(*numbers, each["result"]) for each in matches if (numbers := _range(each[1]))]
    if len(rows) < len(lines):
        return []
    pairs = pairwise(rows)
    gap = next((one.high for one, after in pairs if after.low != one.high + 1), None)
    if gap is not None and any(row.low != row.high for row in rows):
        raise ApiError(400, "bad_table", f"After {gap}, the next result must start at {gap + 1}.")
    return rows if gap is None else []


def _dice_for(rows: list[Row]) -> str:
    low, high = rows[0].low, rows[-1].low if rows[-1].high >= 10**6 else rows[-1].high
    if low == 0 or high % low:
        return f"d{high - low + 1}{low - 1:+}"
    return f"d{high}" if low == 1 else f"{low}d{high // low}"


def _printed(row: Row) -> str:
    if row.high >= 10**6:
        return f"{row.low}+"
    return str(row.low) if row.low == row.high else f"{row.low}–{row.high}"


def _line(cells: Iterable[str]) -> str:
    safe = (re.sub(r"\s*\t\s*", " · ", cell).replace("|", r"\|") for cell in cells)
    return f"| {' | '.join(safe)} |\n"


class RollOnTable(TableCommand, frozen=True, kw_only=True):
    """Logs the roll and its result, in which any dice are rolled too. Only the server sends it."""

    roles: ClassVar = ("gm", "player")
    is_speech: ClassVar = True
    table: RandomTable
    secret: bool

    def run(self, draft: Draft) -> None:
        def with_total(dice: re.Match[str]) -> str:
            return f"{roll_expression(rollable(dice[0]), draft.dice).total} ({dice[0]})"

        try:
            roll = roll_expression(self.table.dice, draft.dice)
            results = (row.result for row in self.table.rows if row.low <= roll.total <= row.high)
            result = DICE.sub(with_total, next(results, f"nothing is listed for {roll.total}"))
        except DiceError as error:
            raise RefusedError("bad_command", str(error)) from None
        seat, name = draft.participant.seat, draft.participant.name
        text = f"{self.table.name or 'Result'}: {result}"[:CHAT_LENGTH]
        draft.happenings += [
            Rolled(seat=seat, name=name, roll=roll, secret=self.secret),
            Said(seat=seat, name=name, text=text, to={seat: name} if self.secret else {}),
        ]
