"""Which creatures on the board can bear on what others do. Most rolls need ask no further."""

from collections.abc import Collection

from msgspec import Struct

from rules.caching import cached_on_argument
from rules.systems.fifth.model.creature import Creature, Game


class Company(Struct, frozen=True):
    auras: dict[type, list[Creature]]
    """By kind of grant, those with an aura of it, in the order that they were added."""
    waiting: dict[str, list[Creature]]
    """By moment, those with a feature that it triggers."""


@cached_on_argument
def company_of(game: Game) -> Company:
    auras: dict[type, list[Creature]] = {}
    waiting: dict[str, list[Creature]] = {}
    for creature in game.creatures.values():
        kit = creature.sheet.kit
        if creature.effects or kit.auras or kit.triggered:
            for kind in _auras_of(creature):
                auras.setdefault(kind, []).append(creature)
            for moment in _moments_of(creature):
                waiting.setdefault(moment, []).append(creature)
    for owners in auras.values():
        owners.sort(key=lambda one: one.serial)
    return Company(auras, waiting)


def _auras_of(creature: Creature) -> Collection[type]:
    own = creature.sheet.kit.auras
    if not creature.effects:
        return own
    return own | {type(one) for effect in creature.effects for one in effect.grants if one.aura}


def _moments_of(creature: Creature) -> Collection[str]:
    own = creature.sheet.kit.triggered.keys()
    if not creature.effects:
        return own
    given = (one.trigger for effect in creature.effects for one in effect.features)
    return own | {trigger.on for trigger in given if trigger}
