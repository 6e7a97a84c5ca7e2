"""The Monk and the Warrior of the Open Hand."""

from rules.state.sheet import Pool
from rules.systems.fifth.characters.armour import unburdened
from rules.systems.fifth.characters.features.parts import (
    PHYSICAL,
    PRONE,
    SELF,
    Parts,
    always,
    attack_is,
    chose,
    fixed,
    gives,
    is_under,
    lasting,
    on_self,
    passive,
    upon,
)
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.characters.weapons import UNARMED
from rules.systems.fifth.model.feature import FollowUp
from rules.systems.fifth.model.grants import Flag, ForbidGrant, QuickGrant, RollGrant, SpeedGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Alter, Damage, Extra, Heal, Push, Refill, Special
from rules.systems.fifth.model.using import Aim, Save

FOCUS = "Focus Points"


def _die(making: Making) -> str:
    return f"d{making.column('Martial Arts')}"


@gives("Martial Arts")
def _martial_arts(making: Making) -> Parts:
    if unburdened(making):
        strike = Extra(attacks=1, using=(UNARMED,))
        yield on_self("Martial Arts", strike, grants=(Flag(name="dexterous_attacks"),))
    else:
        yield passive("Martial Arts")


@gives("Monk’s Focus")
def _focus(making: Making) -> Parts:
    is_heightened = making.has("Heightened Focus")
    guard = [Heal(dice=f"2{_die(making)}", temporary=True)] if is_heightened else []
    disengage, dodge, dash = (
        Special(hook="take", text=one) for one in ("disengage", "dodge", "dash")
    )
    yield Pool(FOCUS, making.column(FOCUS), "short_rest")
    yield passive("Monk’s Focus", QuickGrant(actions=("dash", "disengage")))
    yield on_self(
        "Flurry of Blows",
        Extra(attacks=2 + is_heightened, using=(UNARMED,)),
        lasting("this_turn"),
        pool=FOCUS,
        text=f"Make {2 + is_heightened} Unarmed Strikes.",
    )
    yield on_self(
        "Patient Defense", disengage, dodge, *guard, pool=FOCUS, text="Disengage and Dodge."
    )
    yield on_self("Step of the Wind", disengage, dash, pool=FOCUS, text="Disengage and Dash.")


@gives("Uncanny Metabolism")
def _metabolism(making: Making) -> Parts:
    spent = Need(test="lacks_some", of="self", names=(FOCUS,))
    yield upon(
        "initiative",
        "Uncanny Metabolism",
        Refill(pool=FOCUS),
        Heal(dice=f"1{_die(making)} + {making.level}"),
        aim=SELF,
        uses=1,
        needs=(Need(test="any", either=(spent, Need(test="bloodied", of="self"))),),
    )


@gives("Deflect Attacks")
def _deflect(making: Making) -> Parts:
    physical = [] if making.has("Deflect Energy") else [Need(test="damage_type", names=PHYSICAL)]
    yield upon(
        "taking_damage",
        "Deflect Attacks",
        Alter(how="subtract", dice=f"1d10 + @dex + {making.level}"),
        Special(hook="offer_redirect", to="self"),
        cost="reaction",
        needs=(attack_is("melee", "ranged"), *physical),
    )
    yield upon(
        "deflected",
        "Redirect Attack",
        Damage(dice=f"2{_die(making)} + @dex", type="chosen"),
        aim=Aim(range=60, sight=True),
        pool=FOCUS,
        save=Save(ability="dex", dc=making.save_dc("wis")),
        text="Sends an attack that you have wholly deflected at an enemy.",
    )


@gives("Open Hand Technique")
def _open_hand(making: Making) -> Parts:
    dc = making.save_dc("wis")
    yield upon(
        "hit",
        "Open Hand Technique",
        FollowUp(save=Save(ability="dex", dc=dc), outcomes=(PRONE,), needs=chose("Topple")),
        FollowUp(save=Save(ability="str", dc=dc), outcomes=(Push(feet=15),), needs=chose("Push")),
        lasting(
            "target_start",
            ForbidGrant(what=("make Opportunity Attacks",)),
            name="Addled",
            needs=chose("Addle"),
        ),
        choices=("Topple", "Push", "Addle"),
        needs=(attack_is("unarmed"), is_under("Flurry of Blows")),
    )


@gives("Stunning Strike")
def _stunning_strike(making: Making) -> Parts:
    exposed = RollGrant(edge="advantage", against=True)
    outcomes = (
        lasting("source_start", conditions=("stunned",)),
        lasting("source_start", SpeedGrant(percent=50), name="Slowed by a strike", when="miss"),
        lasting("source_start", exposed, name="Reeling", ends=("attacked",), when="miss"),
    )
    yield upon(
        "hit",
        "Stunning Strike",
        FollowUp(save=Save(ability="con", dc=making.save_dc("wis")), outcomes=outcomes),
        pool=FOCUS,
        once_a_turn=True,
        needs=(attack_is("monk"),),
    )


@gives("Slow Fall")
def _slow_fall(making: Making) -> Parts:
    less, falling = Alter(how="subtract", dice=str(5 * making.level)), Need(test="falling")
    yield upon("taking_damage", "Slow Fall", less, cost="reaction", aim=SELF, needs=(falling,))


@gives("Wholeness of Body")
def _wholeness(making: Making) -> Parts:
    healing = Heal(dice=f"1{_die(making)} + @wis")
    yield on_self("Wholeness of Body", healing, uses=max(making.modifier("wis"), 1))


fixed(
    "Disciplined Survivor",
    upon("fails_save", "Disciplined Survivor", Alter(how="reroll"), aim=SELF, pool=FOCUS),
)
always("Evasion", Flag(name="evasion"))
