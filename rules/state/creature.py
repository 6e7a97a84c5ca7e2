"""A creature on the board."""

from msgspec import Struct

from rules.grid.board import Square
from rules.state.sheet import Sheet


class Creature(Struct, frozen=True, kw_only=True):
    id: str
    side: str
    at: Square
    sheet: Sheet
    health: int
    serial: int = 0
    """Counts up as creatures are added: the order of a dict does not survive storage."""
    turned: bool = False
    """An oblong footprint has its long side east to west."""
    hidden: bool = False
    """The GM keeps it from every other side."""
    owner: int | None = None
    """The seat that plays it; the GM's creatures have none."""
    conditions: frozenset[str] = frozenset()
    """Every condition that it has, by the names that an outcome lists."""
    has_reaction: bool = True
    death_turns: int | None = None
