"""A system's own rule of thumb for how hard an encounter is."""

from msgspec import Struct


class Budget(Struct, frozen=True, kw_only=True):
    unit: str
    spent: int
    """What the enemies are worth."""
    grades: dict[str, int]
    """By the name of a difficulty, easiest first, the most that they may be worth."""
    uncounted: tuple[str, ...] = ()
    """The names of those, on either side, whose sheets give it nothing to count."""
