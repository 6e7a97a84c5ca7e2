"""What potions and magic items do. Those that are not here show their text."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.systems.fifth.characters.build import Gear
from rules.systems.fifth.characters.catalogue import HEALING, Thing, thing_of
from rules.systems.fifth.characters.features.parts import MINUTE, lasting, passive
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.texts import mended
from rules.systems.fifth.model.feature import Feature, FollowUp, Outcome
from rules.systems.fifth.model.grants import (
    ArmourGrant,
    Grant,
    ImmunityGrant,
    ResistanceGrant,
    RollGrant,
    SenseGrant,
    SpeedGrant,
)
from rules.systems.fifth.model.outcomes import Damage, Heal, Special
from rules.systems.fifth.model.using import Save

_HOUR = 60 * MINUTE
_BLESSED = RollGrant(on="attack", amount="1d4"), RollGrant(on="save", amount="1d4")
_PROTECTED = ArmourGrant(bonus=1), RollGrant(on="save", amount="1")
_POTIONS: dict[str, tuple[Outcome, ...]] = {
    **{name: (Heal(dice=dice),) for name, dice in HEALING.items()},
    "Potion of Climbing": (lasting("rest", SpeedGrant(mode="climb", at_least=30), rounds=_HOUR),),
    "Potion of Flying": (lasting("rest", SpeedGrant(mode="fly", at_least=30), rounds=_HOUR),),
    "Potion of Heroism": (
        Heal(dice="10", temporary=True),
        lasting("rest", *_BLESSED, rounds=_HOUR),
    ),
    "Potion of Invisibility": (
        lasting(
            "rest",
            conditions=("invisible",),
            rounds=_HOUR,
            ends=("attacks", "deals_damage", "casts"),
        ),
    ),
    "Potion of Poison": (
        Damage(dice="4d6", type="poison"),
        FollowUp(
            save=Save(ability="con", dc=13),
            outcomes=(lasting("rest", conditions=("poisoned",), rounds=_HOUR),),
        ),
    ),
}
_WORN: dict[str, tuple[Grant, ...]] = {
    "Cloak of Protection": _PROTECTED,
    "Ring of Protection": _PROTECTED,
    "Goggles of Night": (SenseGrant(sense="darkvision"),),
    "Periapt of Proof against Poison": (
        ResistanceGrant(types=("poison",), how="immune"),
        ImmunityGrant(conditions=("poisoned",)),
    ),
    "Ring of Swimming": (SpeedGrant(mode="swim", at_least=40),),
    "Stone of Good Luck (Luckstone)": (
        RollGrant(on="check", amount="1"),
        RollGrant(on="save", amount="1"),
    ),
}
SETS_A_SCORE = {
    "Amulet of Health": "con",
    "Gauntlets of Ogre Power": "str",
    "Headband of Intellect": "int",
}
"""Each makes that score 19."""


def is_judged(thing: Thing) -> bool:
    return thing.kind != "magic_items" or thing.name in (*_POTIONS, *_WORN, *SETS_A_SCORE)


def item_features(making: Making) -> Iterator[Feature]:
    """Potions need not be equipped."""
    for gear in making.build.gear:
        thing = thing_of(gear)
        if gear.feature and (gear.equipped or gear.used_up):
            own = replace(gear.feature, kind="item")
            yield _used_up(own, gear) if gear.used_up else own
        elif thing and thing.kind == "magic_items":
            name, text = gear.name if gear.like else thing.name, mended(thing.record["description"])
            marks = {"kind": "item", "text": text, "judged": "full" if is_judged(thing) else "not"}
            if thing.record["category"] == "Potion":
                outcomes = _POTIONS.get(thing.name, ())
                potion = replace(Feature(name=name, cost="bonus", outcomes=outcomes), **marks)
                yield _used_up(potion, gear)
            elif gear.equipped:
                yield passive(name, *_WORN.get(thing.name, ()), **marks)


def _used_up(feature: Feature, gear: Gear) -> Feature:
    gone = Special(hook="consume", text=gear.name, to="self", when="always")
    return replace(feature, outcomes=(*feature.outcomes, gone))
