"""Where the package's monsters differ from the SRD's own pages: the figures as printed there."""

from collections.abc import Mapping
from typing import Any

_MEDIUM = (
    *("Mummy", "Mummy Lord", "Vampire", "Vampire Spawn", "Wraith"),
    *("Werebear", "Wereboar", "Wererat", "Weretiger", "Werewolf"),
)
FIGURES: Mapping[str, Mapping[str, Any]] = {
    **{name: {"size": "Medium"} for name in _MEDIUM},
    **{
        name: {"size": "Medium", "speed": {"walk": 30}}
        for name in ("Werebear", "Wereboar", "Weretiger", "Werewolf")
    },
    "Swarm of Bats": {"size": "Large"},
}
"""By monster, the fields that replace the package's. Other swarms and all Humanoids are Medium."""

LEGENDARY_RESISTANCES = 3
GREATER_RESISTANCES = 4
"""Uses a day, which the package leaves out. Ancient dragons and those below have the greater."""
MORE_RESISTANT = ("Kraken", "Lich")

_HANDED = "Humanoid or Hybrid"
_FORMS = {
    "Mimic": {"Adhesive": "Object"},
    "Vampire": {"Multiattack": "Vampire", "Grave Strike": "Vampire", "Bite": "Bat or Vampire"},
    "Werebear": {"Bite": "Bear or Hybrid", "Rend": "Bear or Hybrid", "Handaxe": _HANDED},
    "Wereboar": {"Gore": "Boar or Hybrid", "Tusk": "Boar or Hybrid", "Javelin": _HANDED},
    "Wererat": {"Bite": "Rat or Hybrid"},
    "Weretiger": {"Bite": "Tiger or Hybrid", "Prowl": "Tiger or Hybrid", "Longbow": _HANDED},
    "Werewolf": {"Bite": "Wolf or Hybrid", "Longbow": _HANDED},
}
BRACKETS: Mapping[tuple[str, str], str] = {
    ("Cloaker", "Phantasms"): "Recharge after a Short or Long Rest",
    ("Erinyes", "Entangling Rope"): "Requires Magic Rope",
    **{
        (monster, entry): f"{forms} Form Only"
        for monster, entries in _FORMS.items()
        for entry, forms in entries.items()
    },
}
"""By monster and entry, what the package has dropped from the brackets after its name."""
