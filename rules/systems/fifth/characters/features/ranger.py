"""The Ranger and the Hunter."""

from rules.systems.fifth.characters.features.parts import (
    ANY_RANGE,
    ARMED,
    Parts,
    always,
    attack_is,
    fixed,
    gives,
    lasting,
    on_self,
    partly,
    upon,
)
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import Flag, RollGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage, Heal, Special

_WEAPON = (attack_is("weapon"), ARMED)
_MARKED = Need(test="from_me", names=("Hunter’s Mark",))

fixed(
    "Colossus Slayer",
    upon(
        "hit",
        "Colossus Slayer",
        Damage(dice="1d8"),
        cost="passive",
        once_a_turn=True,
        needs=(*_WEAPON, Need(test="hurt")),
    ),
)
fixed(
    "Horde Breaker",
    Feature(
        name="Horde Breaker",
        cost="free",
        aim=ANY_RANGE,
        once_a_turn=True,
        needs=(Need(test="yet_to_attack", of="self", unless=True), Need(test="beside_the_struck")),
        outcomes=(Special(hook="attack_again"),),
        grants=(Flag(name="Horde Breaker"),),
    ),
)
fixed(
    "Hunter’s Lore",
    Feature(
        name="Hunter’s Lore",
        cost="free",
        aim=ANY_RANGE,
        needs=(_MARKED,),
        outcomes=(Special(hook="tell_defences"),),
    ),
)
always("Precise Hunter", RollGrant(edge="advantage", needs=(_MARKED,)))


@gives("Tireless")
def _tireless(making: Making) -> Parts:
    yield on_self(
        "Tireless",
        Heal(dice="1d8 + @wis", temporary=True),
        cost="action",
        uses=max(making.modifier("wis"), 1),
        **partly("Losing a level of Exhaustion on a Short Rest."),
    )


@gives("Nature’s Veil")
def _veil(making: Making) -> Parts:
    unseen = lasting("source_end", conditions=("invisible",))
    yield on_self("Nature’s Veil", unseen, uses=max(making.modifier("wis"), 1))
