"""A creature on the board."""

from msgspec import Struct

from rules.grid.board import Square
from rules.state.sheet import Sheet
from rules.state.watch import Watch


class Hold(Struct, frozen=True):
    """A grapple, kept by the one who is held."""

    grappler: str
    result: int
    restrains: bool
    """The hold is the only reason that it is Restrained."""


class Timer(Struct, frozen=True):
    """`condition` lasts until the turn of `user` starts in `round`."""

    condition: str
    user: str
    round: int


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
    spared: bool = False
    """Grasping, it loses no turn as this round ends."""
    timers: tuple[Timer, ...] = ()
    watch: Watch | None = None
    stealth: int = 0
    """The result that a Search must reach."""
    hold: Hold | None = None
    escape_dc: int | None = None
    """Grappled with no `hold`, by a power that has a save: the DC of that save."""
    holding: tuple[str, ...] = ()
    slipped_free: bool = False
    """It has escaped a grapple since its turn last started."""
    noticed: tuple[str, ...] | None = ()
    """The hostiles that it has become aware of since it was Surprised; None for all."""
