"""The Fighter and the Champion."""

from rules.systems.fifth.characters.features.parts import (
    OWN_TURN,
    SELF,
    Parts,
    always,
    attack_is,
    fixed,
    gives,
    on_self,
    one_back,
    slip_away,
    upon,
)
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.tables import at
from rules.systems.fifth.model.grants import CriticalGrant, Flag, RollGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Alter, Extra, Heal, Special


@gives("Second Wind")
def _second_wind(making: Making) -> Parts:
    shift = slip_away() if making.has("Tactical Shift") else ()
    uses = making.column("Second Wind")
    yield on_self("Second Wind", Heal(dice=f"1d10 + {making.level}"), *shift, uses=uses)
    yield one_back("Second Wind")


@gives("Action Surge")
def _action_surge(making: Making) -> Parts:
    yield on_self(
        "Action Surge",
        Special(hook="no_more_magic"),
        Extra(actions=1),
        cost="free",
        uses=at({2: 1, 17: 2}, making.level),
        refill="short_rest",
        once_a_turn=True,
        grants=(Flag(name="Action Surge"),),
    )


@gives("Indomitable")
def _indomitable(making: Making) -> Parts:
    again, uses = (
        Alter(how="reroll", dice=str(making.level)),
        at({9: 1, 13: 2, 17: 3}, making.level),
    )
    yield upon("fails_save", "Indomitable", again, aim=SELF, uses=uses)


fixed(
    "Tactical Mind",
    upon(
        "fails_check",
        "Tactical Mind",
        Alter(how="add", dice="1d10"),
        Special(hook="refund_if_failed"),
        aim=SELF,
        pool="Second Wind",
    ),
)
always("Improved Critical", CriticalGrant(on=19, needs=(attack_is("weapon", "unarmed"),)))
always("Superior Critical", CriticalGrant(on=18, needs=(attack_is("weapon", "unarmed"),)))
fixed(
    "Remarkable Athlete",
    upon(
        "hit",
        "Remarkable Athlete",
        *slip_away(),
        cost="passive",
        needs=(Need(test="critical"), OWN_TURN),
        grants=(
            RollGrant(on="initiative", edge="advantage"),
            RollGrant(on="check", only=("athletics",), edge="advantage"),
        ),
    ),
)
