"""Who is against whom, and what each side calls the others."""

from rules.state.creature import Creature

PARTY = "party"
"""The side that a player with no creature follows."""
NEUTRAL = "neutral"


def hostile(one: Creature, other: Creature) -> bool:
    return one.side != other.side and NEUTRAL not in (one.side, other.side)


def name_for(side: str, creature: Creature) -> str:
    """What `side` calls the creature."""
    sheet = creature.sheet
    return sheet.alias if sheet.alias and creature.side != side else sheet.name
