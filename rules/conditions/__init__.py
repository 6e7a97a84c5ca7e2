"""Conditions. Each states its own effects, and the rest of the rules ask them here."""

from rules.conditions.catalogue import CONDITIONS
from rules.conditions.condition import Ability, Blow, Condition, Effect
from rules.state.creature import Creature

__all__ = [
    "CONDITIONS",
    "VISIBLE",
    "Ability",
    "Blow",
    "Condition",
    "Effect",
    "can",
    "conditions_of",
    "forbidding",
]

VISIBLE = frozenset(name for name, condition in CONDITIONS.items() if condition.visible)
"""The conditions that an enemy may be shown."""


def conditions_of(creature: Creature) -> list[Condition]:
    return [CONDITIONS[name] for name in sorted(creature.conditions)]


def forbidding(creature: Creature, ability: Ability) -> Condition | None:
    """The condition that keeps the creature from doing this, if there is one."""
    if not creature.conditions:
        return None
    return next((one for one in conditions_of(creature) if ability in one.forbids), None)


def can(creature: Creature, ability: Ability) -> bool:
    return forbidding(creature, ability) is None
