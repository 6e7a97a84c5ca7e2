"""The experience that an encounter's monsters may be worth, for a party."""

from collections.abc import Sequence

from rules.engine.budget import Budget
from rules.systems.fifth.model.creature import Creature

_FOR_A_CHARACTER = {
    "Low": (
        *(50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600),
        *(1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500, 6400),
    ),
    "Moderate": (
        *(75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300),
        *(2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700, 10700, 13200),
    ),
    "High": (
        *(100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100),
        *(4100, 4700, 5400, 6200, 7800, 9800, 11700, 14200, 17200, 22000),
    ),
}
"""By level, from 1 to 20."""


def experience_budget(party: Sequence[Creature], foes: Sequence[Creature]) -> Budget | None:
    """Monsters that fight for the party add nothing, so a party of monsters has no budget."""
    levels = [min(one.sheet.level, 20) for one in party if not one.sheet.challenge]
    if not levels:
        return None
    allies = [one for one in party if one.sheet.challenge]
    unrated = [one for one in foes if not (one.sheet.xp or one.sheet.challenge == "0")]
    return Budget(
        unit="XP",
        spent=sum(one.sheet.xp for one in foes),
        grades={
            grade: sum(amounts[level - 1] for level in levels)
            for grade, amounts in _FOR_A_CHARACTER.items()
        },
        uncounted=tuple(one.sheet.name for one in allies + unrated),
    )
