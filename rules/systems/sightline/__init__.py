"""Sightline's own rulebook: charges, Overwatch, grapples, splash weapons, surprise and cards."""

from rules.systems.sightline.options import Options
from rules.systems.sightline.sheet import Power, Sheet, Weapon
from rules.systems.sightline.system import SYSTEM

__all__ = ["SYSTEM", "Options", "Power", "Sheet", "Weapon"]
