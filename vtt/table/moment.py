"""A table at one place in its log."""

from msgspec import Struct

from vtt.table.happenings import AnyHappening
from vtt.table.state import Table


class Moment(Struct, frozen=True):
    seq: int
    table: Table
    at: float = 0.0
    happenings: tuple[AnyHappening, ...] = ()
    """What the entry `seq` brought."""
