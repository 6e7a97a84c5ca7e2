"""What lasts on a creature for a while: a condition's timer, a blessing, the GM's bonus."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.state.sheet import Bonus, Name

Until = Literal["removed", "next_roll", "rest"]
Rounds = Annotated[int, Meta(ge=1, le=100_000)]


class Adjustment(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A number, Advantage or Disadvantage that an effect gives."""

    on: Literal["roll", "attack", "save", "check", "damage", "defence", "speed"] = "roll"
    """`roll` is every attack, save and check. On `defence`, the edge is that of attackers."""
    value: Bonus = 0
    edge: Literal["advantage", "disadvantage"] | None = None


class BaseEffect(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Name
    """One of the system's conditions, which the creature then has; or any other name."""
    adjustments: Annotated[tuple[Adjustment, ...], Meta(max_length=10)] = ()
    until: Until = "removed"
    secret: bool = False
    """Other sides are not told of it."""


class EffectTerms(BaseEffect, frozen=True, kw_only=True):
    """An effect as a power or the GM describes it."""

    rounds: Rounds | None = None


class Effect(BaseEffect, frozen=True, kw_only=True):
    """An effect on a creature."""

    source: str | None = None
    """The creature that gave it, or whose turn it was."""
    round: int | None = None
    """It ends as the turn of `source` starts in this round."""
    summons: bool = False
    """The creature leaves the board when it ends."""
