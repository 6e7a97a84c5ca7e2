"""What lasts on a creature for a while: a condition's timer, a blessing, the GM's bonus."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.state.forms import shown
from rules.state.sheet import Bonus, Name

Until = Literal["removed", "next_roll", "rest"]
Rounds = Annotated[int, Meta(ge=1, le=100_000)]
_ON = {
    "roll": "Every roll",
    "attack": "Attacks",
    "save": "Saves",
    "check": "Checks",
    "damage": "Damage",
    "defence": "Defence",
    "speed": "Speed",
}
_UNTIL = {"removed": "Until removed", "next_roll": "For one roll", "rest": "Until a rest"}


class Adjustment(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A number, Advantage or Disadvantage that an effect gives."""

    on: Annotated[
        Literal["roll", "attack", "save", "check", "damage", "defence", "speed"],
        shown("Applies to", labels=_ON, fact="on {}", order=60),
    ] = "roll"
    """`roll` is every attack, save and check. On `defence`, the edge is that of attackers."""
    value: Annotated[Bonus, shown("Bonus", fact="{+}")] = 0
    edge: Annotated[
        Literal["advantage", "disadvantage"] | None, shown(empty="Neither", fact="{}")
    ] = None


class BaseEffect(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Annotated[Name, shown("Effect", suggest="conditions", empty="Blessed", fact="{}")]
    """One of the system's conditions, which the creature then has; or any other name."""
    adjustments: Annotated[tuple[Adjustment, ...], Meta(max_length=10), shown(order=90)] = ()
    until: Annotated[Until, shown("Lasts", labels=_UNTIL, fact="{}")] = "removed"
    secret: Annotated[bool, shown("Hidden from enemies", order=60, fact="in secret")] = False
    """Other sides are not told of it."""


class EffectTerms(BaseEffect, frozen=True, kw_only=True):
    """An effect as a power or the GM describes it."""

    rounds: Annotated[
        Rounds | None, shown("For rounds", empty="no limit", noun="round", fact="for {}")
    ] = None


class Effect(BaseEffect, frozen=True, kw_only=True):
    """An effect on a creature."""

    source: str | None = None
    """The creature that gave it, or whose turn it was."""
    round: int | None = None
    """It ends as the turn of `source` starts in this round."""
    summons: bool = False
    """The creature leaves the board when it ends."""
