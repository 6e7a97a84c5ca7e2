"""A power as a sentence or two, for its button."""

from collections.abc import Iterable

from rules.engine.system import System
from rules.state.effects import Adjustment
from rules.state.powers import (
    BasePower,
    DamageOutcome,
    EffectOutcome,
    HealOutcome,
    Outcome,
    PushOutcome,
    SummonOutcome,
    TeleportOutcome,
    TerrainOutcome,
)

_LAID = {
    ".": "open ground",
    "~": "difficult ground",
    "w": "water",
    "o": "obstacles",
    "s": "smoke",
    "_": "a chasm",
    "#": "solid ground",
}


_REFILLS = {
    "turn": "each turn",
    "round": "each round",
    "combat": "after each fight",
    "short_rest": "with any rest",
    "long_rest": "with a long rest",
}
_ADJUSTED = {
    "roll": "rolls",
    "attack": "attacks",
    "save": "saves",
    "check": "checks",
    "damage": "damage",
    "defence": "AC",
    "speed": "speed",
}


def describe_power(system: System, power: BasePower) -> str:
    where = f"One {'square' if power.needs_square else 'creature'} within {power.range} ft"
    if power.area:
        where = f"A {power.area.feet}-ft {power.area.shape}"
        where += f" within {power.range} ft" if power.area.shape == "burst" else ""
        where += "" if power.affects == "everyone" else f", {power.affects} only"
    outcomes = power.all_outcomes()
    parts = [] if power.bonus is None else [f"{power.bonus:+} to hit"]
    parts += (_describe(system, outcome) for outcome in outcomes)
    text = f"{where}: {', '.join(parts) or 'no set effect'}."
    if save := power.save:
        halves = save.half and any(isinstance(one, DamageOutcome) for one in outcomes)
        result = "halves the damage" if halves else "avoids it"
        text += f" A DC {save.dc} {save.ability.title()} save {result}."
    if pool := power.pool():
        text += f" It recharges on a d6 of {pool.recharge} or more." if pool.recharge else ""
        text += f" Uses come back {_REFILLS[pool.refill]}." if power.refill in _REFILLS else ""
    return text


def describe_adjustments(adjustments: Iterable[Adjustment]) -> str:
    """Such as "+2 to attacks, Advantage on saves"."""
    parts = []
    for one in adjustments:
        rolls = "attacks against it" if one.on == "defence" else _ADJUSTED[one.on]
        parts += [f"{one.value:+} to {_ADJUSTED[one.on]}"] if one.value else []
        parts += [f"{one.edge.title()} on {rolls}"] if one.edge else []
    return ", ".join(parts)


def _describe(system: System, outcome: Outcome) -> str:
    match outcome:
        case DamageOutcome():
            return " ".join(filter(None, (outcome.dice, outcome.damage_type, "damage")))
        case HealOutcome():
            return f"heals {outcome.dice}"
        case EffectOutcome(effect=effect):
            name = system.condition_name(effect.name)
            text = f"leaves it {system.condition(name).label}" if name else f"gives {effect.name}"
            text += f" ({describe_adjustments(effect.adjustments)})" if effect.adjustments else ""
            return text + _lasting(effect.rounds)
        case PushOutcome():
            return f"{'pulls' if outcome.pulls else 'pushes'} it {outcome.feet} ft"
        case TeleportOutcome():
            return "takes you there"
        case SummonOutcome():
            many = f"{outcome.count} × " if outcome.count > 1 else ""
            return f"summons {many}{outcome.sheet['name']}{_lasting(outcome.rounds)}"
        case TerrainOutcome():
            return f"lays {_LAID[outcome.terrain]}"


def _lasting(rounds: int | None) -> str:
    return f" for {rounds} round{'s' * (rounds != 1)}" if rounds else ""
