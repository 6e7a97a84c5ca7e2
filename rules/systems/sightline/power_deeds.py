"""What a power does on average, read from its outcomes."""

from msgspec.structs import replace

from rules.engine.sheets import read_sheet
from rules.state.footprint import TOUCH
from rules.state.powers import (
    DamageOutcome,
    EffectOutcome,
    HealOutcome,
    Outcome,
    PushOutcome,
    SummonOutcome,
    TeleportOutcome,
)
from rules.systems.sightline.actions.power import UseAbility
from rules.systems.sightline.sheet import Power, Sheet
from rules.systems.sightline.state import Creature
from rules.tactics.deeds import SCARCITY, Deed
from rules.tactics.outcomes import USUAL_CHANCE, aim_of, mean_of, share_of, turns_of

_SHARES = {
    "dead": -1.5,
    "grasping": -1.5,
    "stunned": -1,
    "surprised": -1,
    "reeling": -0.5,
    "prone": -0.45,
    "restrained": -0.3,
    "grappled": -0.1,
    "charged": -0.1,
    "dodging": 0.3,
    "stealth": 0.3,
    "covering": 0.1,
    "braced": 0.1,
}
"""What each condition adds to a creature's turn, or takes from it."""
HOLD = 0.35
"""The share of an enemy's turn that a hold takes."""
_ONE_TURN = frozenset(_SHARES) - {"dead", "grasping", "stunned", "restrained", "grappled"}
"""These end by themselves, or for one Action."""


def deed_of_power(creature: Creature, power: Power) -> Deed | None:
    """None for a power that does nothing that tactics can weigh, or that nothing limits."""
    is_limited = power.uses is not None or power.recharge is not None
    if not (power.actions or power.master or is_limited):
        return None
    deed = Deed(
        name=power.name,
        command=UseAbility(actor=creature.id, power=power.name),
        aim="self",
        actions=power.actions,
        scarcity=is_limited * max(SCARCITY["combat" if power.recharge else power.refill], 0.01),
        feet=power.range,
        ranged=power.range > 2 * TOUCH,
        size=power.area.feet if power.area else 0,
        shape=power.area.shape if power.area else "",
        affects=power.affects,
        bonus=power.bonus,
        dc=power.save.dc if power.save else None,
        half=bool(power.save and power.save.half),
    )
    for outcome in power.all_outcomes():
        deed = with_outcome(deed, outcome)
    if power.holds:
        deed = replace(deed, hinders=deed.hinders + HOLD, gives=deed.gives | {"grappled"})
    if power.needs_square:
        return replace(deed, aim="square")
    harms = bool(deed.damage or deed.hinders)
    if not (harms or deed.healing or deed.helps):
        return None
    aim = aim_of(deed.shape or None, harms=harms)
    repeats = aim == "enemy" and not (is_limited or power.master or deed.hinders)
    return replace(deed, aim=aim, repeats=repeats)


def with_outcome(deed: Deed, outcome: Outcome) -> Deed:
    match outcome:
        case DamageOutcome():
            return replace(deed, damage=deed.damage + mean_of(outcome.dice))
        case HealOutcome():
            return replace(deed, healing=deed.healing + mean_of(outcome.dice))
        case EffectOutcome(effect=effect):
            name = effect.name.strip().lower()
            share = share_of(name, effect.adjustments, _SHARES)
            share *= 1 if name in _ONE_TURN else turns_of(effect.rounds, effect.until)
            gives = deed.gives | {name if name in _SHARES else effect.name}
            hinders, helps = deed.hinders + max(-share, 0), deed.helps + max(share, 0)
            return replace(deed, gives=gives, hinders=hinders, helps=helps)
        case PushOutcome():
            pushes = deed.pushes + (0 if outcome.pulls else outcome.feet)
            return replace(deed, hinders=deed.hinders + 0.15, pushes=pushes)
        case TeleportOutcome():
            return replace(deed, teleports=True)
        case SummonOutcome():
            weapons = read_sheet(Sheet, outcome.sheet).weapons
            blow = max((mean_of(one.damage) for one in weapons), default=0) * USUAL_CHANCE
            dealt = 1.8 * blow * outcome.count * turns_of(outcome.rounds)
            return replace(deed, summons=deed.summons + dealt)
    return deed
