"""Reading and changing a weapon's attack."""

import re

from msgspec.structs import replace

from rules.systems.fifth.model.creature import Creature
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.outcomes import Damage
from rules.systems.fifth.resolving.chances import mean

_VALUE = re.compile(r"@\{?\w+\}?")


def reach_of(feature: Feature) -> int:
    return feature.attack.reach if feature.attack else 0


def own_damage(feature: Feature) -> Damage | None:
    return next((one for one in feature.outcomes if isinstance(one, Damage)), None)


def mean_damage(feature: Feature) -> float:
    """Roughly, for ranking attacks: what it reads from the sheet counts as 0."""
    parts = (one for one in feature.outcomes if isinstance(one, Damage) and not one.needs)
    return sum(mean(_VALUE.sub("0", one.dice)) for one in parts)


def modifier_for(wielder: Creature, feature: Feature) -> int:
    """That of the ability with which it attacks."""
    ability = feature.attack and feature.attack.ability
    return wielder.sheet.modifier(ability) if ability else 0


def without_modifier(wielder: Creature, feature: Feature) -> Feature:
    """The attack, with no ability modifier on its damage unless that is negative."""
    damage, modifier = own_damage(feature), modifier_for(wielder, feature)
    if damage is None or modifier <= 0:
        return feature
    dice, found = re.subn(rf"\s*\+\s*(?:{modifier}|@str|@dex)\s*$", "", damage.dice)
    bare = replace(damage, dice=dice if found else f"{dice} - {modifier}")
    return replace(
        feature, outcomes=tuple(bare if one is damage else one for one in feature.outcomes)
    )


def has_property(feature: Feature, name: str) -> bool:
    return feature.attack is not None and name in feature.attack.properties


def has_mastery(feature: Feature, name: str) -> bool:
    return feature.attack is not None and feature.attack.mastery == name
