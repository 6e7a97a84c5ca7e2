"""Flags that effects give, and that the rules look for without asking any requirement."""

from rules.systems.fifth.model.creature import Creature, Effect, Game
from rules.systems.fifth.model.grants import Flag

AWAY = Flag(name="away")
"""It is on another plane, and its token only marks the place to which it will return."""
SEALED = Flag(name="sealed")
"""Nothing passes between it and anybody else."""
BODILESS = Flag(name="bodiless")
"""It gives no cover and slows nobody, unless it is `INTERPOSED`."""
INTERPOSED = Flag(name="interposed")
"""It gives Half Cover to the effect's source, and slows enemies."""
DOMINATED = Flag(name="dominated")
QUARRY = "Marked for the thrall"
"""The effect on whoever its source has told a dominated creature to attack."""
FAMILIAR = Flag(name="familiar")
STEED = "Steed"
"""The effect on a creature that its source has called with Find Steed."""
FALLS_GENTLY = Flag(name="falls_gently")
PENNED = Flag(name="penned")
"""It can charm or frighten only those who have an effect of the same name."""
SPELL_WARD = Flag(name="spell_ward")
"""Spells from outside the ward do nothing to it, up to one level below that of the ward's slot."""
TRACKED = Flag(name="tracked")
"""The side of the effect's source knows where it is."""
TRANSFORMED = Flag(name="transformed")
UNHINDERED = Flag(name="unhindered")


def effect_with(creature: Creature, flag: Flag) -> Effect | None:
    return next((one for one in creature.effects if flag in one.grants), None)


def giver_of(game: Game, creature: Creature, flag: Flag) -> Creature | None:
    """Whoever gave it the effect with that flag."""
    effect = effect_with(creature, flag) if creature.effects else None
    return game.creatures.get(effect.source or "") if effect else None
