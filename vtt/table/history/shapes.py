"""The answers of the routes that read the past."""

from msgspec import Struct

from vtt.table.projection.shapes import LogEntry, View
from vtt.table.protocol.frames import UpdateFrame


class LogPage(Struct, frozen=True, omit_defaults=True):
    entries: tuple[LogEntry, ...]
    more: bool
    before: int | None = None
    """Where a search that has `more` goes on."""


class TimelineMark(Struct, frozen=True, omit_defaults=True):
    seq: int
    kind: str
    text: str
    fight: int
    """Counts from 1 the fights that the viewer knows of. The marks of two can be interleaved."""
    scene: str | None = None
    """For the GM: where it is fought."""


class Timeline(Struct, frozen=True):
    last: int
    marks: tuple[TimelineMark, ...]
    more: bool
    published: tuple[tuple[int, int], ...]


class Replay(Struct, frozen=True):
    seq: int
    view: View
    updates: tuple[UpdateFrame, ...]
    more: bool


class Tally(Struct):
    id: str
    name: str
    side: str
    given: list[int]
    taken: list[int]
    feet: int = 0
    overwatch: int = 0


class Luck(Struct, frozen=True):
    seat: int
    name: str
    rolls: int
    average: float
    expected: float


class FightSummary(Struct, frozen=True):
    first: int
    last: int
    rounds: int
    finished: bool
    creatures: tuple[Tally, ...]
    luck: tuple[Luck, ...]
