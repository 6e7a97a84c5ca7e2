"""A power as a sentence or two, for its button."""

from rules.conditions import CONDITIONS
from rules.state.sheet import Power

_LAID = {
    ".": "open ground",
    "~": "difficult ground",
    "w": "water",
    "o": "obstacles",
    "s": "smoke",
    "_": "a chasm",
    "#": "solid ground",
}


def describe_power(power: Power) -> str:
    where = f"One creature within {power.range} ft"
    if power.area:
        where = f"A {power.area.feet}-ft {power.area.shape}"
        where += f" within {power.range} ft" if power.area.shape == "burst" else ""
    lasting = f" for {power.rounds} round{'s' * (power.rounds != 1)}" if power.rounds else ""
    effects = (
        power.bonus is not None and f"{power.bonus:+} to hit",
        power.damage and f"{power.damage} damage",
        power.healing and f"heals {power.healing}",
        power.condition and f"leaves it {CONDITIONS[power.condition].label}{lasting}",
        power.terrain and f"lays {_LAID[power.terrain]}",
    )
    kind = "VoidCall. " if power.kind == "voidcall" else ""
    text = f"{kind}{where}: {', '.join(effect for effect in effects if effect) or 'no set effect'}."
    if save := power.save:
        outcome = "halves the damage" if save.half and power.damage else "avoids it"
        text += f" A DC {save.dc} {save.ability.title()} save {outcome}."
    return text
