"""The spells that turn a creature into another."""

from rules.systems.fifth.model.outcomes import End
from rules.systems.fifth.monsters import monster_listings
from rules.systems.fifth.spells.shared import beasts
from rules.systems.fifth.spells.writing import (
    ANY_NUMBER,
    FAR,
    ROOTED,
    SEEN,
    SELF,
    again,
    caster_gets,
    chose,
    creatures,
    hook,
    lasting,
    need,
    save,
    seen,
    spell,
)
from rules.systems.fifth.srd.source import records

_SMALL_BEASTS = tuple(
    name for name in beasts() if records("creatures")[name]["size"] not in ("Huge", "Gargantuan")
)
_SHAPED = need("from_me", "Animal Shapes")
_REVERT = again("Return to your own form", "bonus", SELF, End())
ANIMAL_SHAPES = spell(
    seen(ANY_NUMBER),
    need("hostile", unless=True),
    hook("transform", amount=4, text="mind"),
    lasting(_REVERT, when="miss"),
    caster_gets(
        again(
            "Change their forms",
            "action",
            creatures(ANY_NUMBER, feet=FAR),
            _SHAPED,
            hook("reshape", amount=4, text="mind"),
            choices=_SMALL_BEASTS,
        ),
        name="Shaping animals",
    ),
    caster_gets(
        again(
            "Give some a different form",
            "free",
            creatures(ANY_NUMBER, feet=FAR),
            _SHAPED,
            hook("first_shape", amount=4, text="mind"),
            choices=_SMALL_BEASTS,
        ),
        name="Choosing forms",
        until="this_turn",
    ),
    choices=_SMALL_BEASTS,
)

_SINGLE = [one for one in monster_listings() if "Swarm" not in one.name]
_LIVING = tuple(one.name for one in _SINGLE if one.type not in ("construct", "undead"))
_SHIFT = again("Change form", "action", SELF, hook("reshape", text="training"), choices=_LIVING)
SHAPECHANGE = spell(
    SELF, hook("transform", text="training"), lasting(_SHIFT, when="miss"), choices=_LIVING
)

_OBJECT = "an object"
_FOR_GOOD = again(
    "Keep it up for the hour", "long", SELF, hook("make_permanent", text="True Polymorph")
)
TRUE_POLYMORPH = spell(
    SEEN,
    save("wis", unwilling=True),
    hook("transform", text="outlasts", needs=(need("choice", _OBJECT, unless=True),)),
    lasting(
        "incapacitated", ROOTED, needs=(*chose(_OBJECT), need("flag", "immutable", unless=True))
    ),
    caster_gets(_FOR_GOOD, name="Holding a form", when="hit"),
    choices=(_OBJECT, *(one.name for one in _SINGLE)),
    left="An object's statistics, and an object that becomes a creature.",
)
