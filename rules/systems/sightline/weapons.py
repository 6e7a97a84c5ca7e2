"""Picking a weapon from a sheet, and how far it reaches."""

from rules.refusal import RefusedError
from rules.systems.sightline.options import Options
from rules.systems.sightline.sheet import Weapon
from rules.systems.sightline.state import Attempt

BOW_RANGE = (30, 60)
"""For a ranged weapon whose sheet gives none."""


def pick_weapon(attempt: Attempt, name: str | None, kind: str | None, rule: str) -> Weapon:
    """The weapon called `name`, or else the sheet's first; of one `kind`, if that is given."""
    for weapon in attempt.actor.sheet.weapons:
        if name in (None, weapon.name) and kind in (None, weapon.kind):
            return weapon
    what = f"{kind} weapon" if kind else "weapon"
    called = "" if name is None else f' called "{name[:80]}"'
    raise RefusedError("bad_command", f"{attempt.name} has no {what}{called}.", rule)


def ranges(options: Options, weapon: Weapon) -> tuple[int, int]:
    """Its normal and its long range."""
    if weapon.kind == "melee":
        return weapon.reach, weapon.reach
    return weapon.range or (options.splash_range if weapon.kind == "splash" else BOW_RANGE)


def damage_of(weapon: Weapon) -> str:
    """Such as "1d8+2 fire damage"."""
    return " ".join(filter(None, (weapon.damage, weapon.damage_type, "damage")))
