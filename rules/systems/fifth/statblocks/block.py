"""A stat block as it is printed, before any of its text is understood.

The SRD's monsters, pasted text and imported files all become one of these first.
"""

from typing import Literal

from msgspec import Struct

from rules.state.sheet import Size

Section = Literal["trait", "action", "bonus", "reaction", "legendary"]


class Entry(Struct, frozen=True):
    """One named paragraph."""

    section: Section
    title: str
    """Its name with whatever follows in brackets, such as "Web (Recharge 5–6)"."""
    text: str


class StatBlock(Struct, frozen=True, kw_only=True):
    name: str
    ac: int
    health: int
    scores: dict[str, int]
    """Under `str`, `dex`, `con`, `int`, `wis` and `cha`."""
    size: Size = "medium"
    type: str = ""
    """In lower case, such as "undead"."""
    tags: str = ""
    """What follows the type in brackets."""
    alignment: str = ""
    initiative: int | None = None
    hit_dice: str = ""
    speeds: dict[str, int] = {}
    """Under `walk`, `fly`, `swim`, `climb` and `burrow`."""
    hovers: bool = False
    saves: dict[str, int] = {}
    """Whole bonuses, by ability."""
    skills: dict[str, int] = {}
    """Whole bonuses, by a name such as `sleight_of_hand`."""
    resistances: tuple[str, ...] = ()
    """Damage types in lower case. One that has a proviso is kept as its whole phrase."""
    vulnerabilities: tuple[str, ...] = ()
    immunities: tuple[str, ...] = ()
    """The same, and conditions too."""
    senses: dict[str, int] = {}
    """Feet, under `darkvision`, `blindsight`, `tremorsense` and `truesight`."""
    languages: str = ""
    gear: str = ""
    challenge: str = "0"
    """Such as "1/4" or "17"."""
    xp: int | None = None
    legendary_uses: int = 3
    """For each round, if it has legendary actions."""
    entries: tuple[Entry, ...] = ()
