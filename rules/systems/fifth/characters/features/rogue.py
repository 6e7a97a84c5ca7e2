"""The Rogue and the Thief."""

from collections.abc import Iterator

from rules.systems.fifth.characters.features.parts import (
    MINUTE,
    NOT_HUGE,
    PRONE,
    Parts,
    always,
    attack_is,
    chose,
    fixed,
    gives,
    is_under,
    lasting,
    on_self,
    slip_away,
    upon,
)
from rules.systems.fifth.characters.making import Making
from rules.systems.fifth.model.feature import FollowUp, Outcome, Repeat
from rules.systems.fifth.model.grants import Flag, QuickGrant, RollGrant, SpeedGrant
from rules.systems.fifth.model.needs import Need
from rules.systems.fifth.model.outcomes import Alter, Damage, End
from rules.systems.fifth.model.using import Save

_STRIKES = {choice: f"Cunning Strike: {choice}" for choice in ("Trip", "Poison", "Withdraw")}
"""Each with the effect that holds it ready for the next Sneak Attack."""
_OPENING = Need(test="any", either=(Need(test="advantage"), Need(test="ally_beside")))


@gives("Sneak Attack")
def _sneak_attack(making: Making) -> Parts:
    dice = making.column("Sneak Attack")
    outcomes = (
        _cunning(making, dice) if making.has("Cunning Strike") else [Damage(dice=f"{dice}d6")]
    )
    yield upon(
        "hit",
        "Sneak Attack",
        *outcomes,
        once_a_turn=True,
        needs=(
            attack_is("finesse", "ranged weapon"),
            _OPENING,
            Need(test="disadvantage", unless=True),
        ),
    )


def _cunning(making: Making, dice: int) -> Iterator[Outcome]:
    dc, held = making.save_dc("dex"), tuple(_STRIKES.values())
    trip, poison, withdraw = map(is_under, held)
    poisoned = lasting("removed", conditions=("poisoned",), rounds=MINUTE, repeat=Repeat())
    yield Damage(dice=f"{dice}d6", needs=(is_under(*held, unless=True),))
    yield Damage(dice=f"{dice - 1}d6", needs=(is_under(*held),))
    yield FollowUp(save=Save(ability="dex", dc=dc), outcomes=(PRONE,), needs=(trip, NOT_HUGE))
    yield FollowUp(save=Save(ability="con", dc=dc), outcomes=(poisoned,), needs=(poison,))
    yield from slip_away(withdraw)
    yield End(names=held, to="self")


fixed(
    "Cunning Strike",
    on_self(
        "Cunning Strike",
        End(names=tuple(_STRIKES.values())),
        *(lasting("source_start", name=name, needs=chose(one)) for one, name in _STRIKES.items()),
        cost="free",
        choices=tuple(_STRIKES),
    ),
)
always("Cunning Action", QuickGrant(actions=("dash", "disengage", "hide")))
fixed(
    "Steady Aim",
    on_self(
        "Steady Aim",
        lasting("this_turn", RollGrant(edge="advantage"), ends=("attacks",)),
        lasting("this_turn", SpeedGrant(percent=0), name="Standing still"),
        needs=(Need(test="moved_less_than", of="self", amount=1),),
    ),
)
fixed(
    "Uncanny Dodge",
    upon(
        "taking_damage",
        "Uncanny Dodge",
        Alter(how="halve"),
        cost="reaction",
        needs=(attack_is("melee", "ranged"), Need(test="seen")),
    ),
)
always(
    "Fast Hands",
    QuickGrant(actions=("utilize",)),
    Flag(name="Fast Hands"),
)
always("Second-Story Work", Flag(name="jumps_by_dexterity"))
