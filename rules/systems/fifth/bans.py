"""What a creature cannot be given, and what its effects keep it from doing."""

from rules.engine.conditions import Ability, Condition, Marker
from rules.systems.fifth.granted import granted, grants_of
from rules.systems.fifth.model.case import Case
from rules.systems.fifth.model.creature import Creature, Game
from rules.systems.fifth.model.grants import ForbidGrant, ImmunityGrant


def is_immune(game: Game, creature: Creature, condition: str) -> bool:
    if condition in (name.lower() for name in creature.sheet.immunities):
        return True
    if condition == "poisoned" and "petrified" in creature.conditions:
        return True
    return any(condition in one.conditions for one in grants_of(creature, ImmunityGrant, game))


def ban_on(creature: Creature, ability: Ability) -> Condition | None:
    """The effect that forbids this, in the shape of a condition."""
    given = (grant for effect in creature.effects for grant in effect.grants)
    if any(type(grant) is ForbidGrant and ability in grant.what for grant in given):
        for grant, name, _ in granted(Case(None, creature), ForbidGrant):
            if ability in grant.what:
                return Marker(f"under {name}")
    return None
