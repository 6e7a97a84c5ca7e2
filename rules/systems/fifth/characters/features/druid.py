"""The Druid and the Circle of the Land."""

from rules.systems.fifth.characters.features.parts import (
    MINUTE,
    Parts,
    fixed,
    for_a_slot,
    gives,
    lasting,
    on_self,
    one_back,
)
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.tables import at
from rules.systems.fifth.characters.wild_forms import USUAL_FORMS
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.grants import ForbidGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Damage, End, Heal, Refill, Special
from rules.systems.fifth.model.terms import slot_pool
from rules.systems.fifth.model.using import Aim, Save
from rules.systems.fifth.spells.shared import FAMILIARS

SHAPE = "Wild Shape"


@gives(SHAPE)
def _wild_shape(making: Making) -> Parts:
    leave = on_self("Leave Wild Shape", End(), text="You are yourself again.")
    grants = () if making.has("Beast Spells") else (ForbidGrant(what=("cast",)),)
    rounds = making.level // 2 * 60 * MINUTE
    yield on_self(
        SHAPE,
        lasting("long_rest", *grants, rounds=rounds, ends=("incapacitated",), features=(leave,)),
        Special(hook="take_shape"),
        Heal(dice=str(making.level), temporary=True),
        uses=making.column(SHAPE),
        choices=making.chosen["forms"] or USUAL_FORMS,
    )
    yield one_back(SHAPE)


fixed(
    "Wild Companion",
    Feature(
        name="Wild Companion",
        pool=SHAPE,
        magical=True,
        aim=Aim(at="point", range=10),
        choices=FAMILIARS,
        outcomes=(Special(hook="companion"),),
    ),
)


@gives("Wild Resurgence")
def _resurgence(making: Making) -> Parts:
    none_left = (Need(test="has_left", of="self", names=(SHAPE,), unless=True),)
    yield from for_a_slot(making, "Wild Resurgence", SHAPE, needs=none_left, once_a_turn=True)
    yield on_self(
        "Wild Resurgence: Slot",
        Refill(pool=slot_pool(1), amount="1"),
        cost="free",
        uses=1,
        pool=SHAPE,
        needs=(Need(test="lacks_some", of="self", names=(slot_pool(1),)),),
        text="Spends a use of Wild Shape for a level 1 slot.",
    )


@gives("Land’s Aid")
def _lands_aid(making: Making) -> Parts:
    dice = f"{at({3: 2, 10: 3, 14: 4}, making.level)}d6"
    yield Feature(
        name="Land’s Aid",
        pool=SHAPE,
        magical=True,
        aim=Aim(at="sphere", range=60, size=10, affects="enemies"),
        save=Save(ability="con", dc=making.save_dc("wis"), half=True),
        outcomes=(
            Damage(dice=dice, type="necrotic"),
            Special(hook="heal_neediest", dice=dice, when="always", to="self"),
        ),
    )
