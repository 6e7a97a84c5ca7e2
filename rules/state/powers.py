"""A power as data: its cost, its aim, a roll or a save, and a list of outcomes."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rules.grid.board import Terrain
from rules.state.effects import EffectTerms, Rounds
from rules.state.sheet import Amount, Bonus, DiceText, Feet, Label, Name, Pool, Refill


class Save(Struct, frozen=True, forbid_unknown_fields=True):
    ability: Name
    dc: Bonus
    half: bool = False


class Area(Struct, frozen=True, forbid_unknown_fields=True):
    shape: Literal["burst", "cone", "line"]
    feet: Annotated[int, Meta(ge=5, le=500)]


class BaseOutcome(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="do"):
    pass


class DamageOutcome(BaseOutcome, frozen=True, kw_only=True, tag="damage"):
    dice: DiceText
    damage_type: Label = ""


class HealOutcome(BaseOutcome, frozen=True, kw_only=True, tag="heal"):
    dice: DiceText


class EffectOutcome(BaseOutcome, frozen=True, kw_only=True, tag="effect"):
    effect: EffectTerms


class PushOutcome(BaseOutcome, frozen=True, kw_only=True, tag="push"):
    """Straight away from the user, until something is in the way."""

    feet: Annotated[int, Meta(ge=5, le=500, multiple_of=5)] = 5


class TeleportOutcome(BaseOutcome, frozen=True, kw_only=True, tag="teleport"):
    """The user goes to the square that is aimed at."""


class SummonOutcome(BaseOutcome, frozen=True, kw_only=True, tag="summon"):
    """Creatures appear at the square that is aimed at, for the user's side and player."""

    sheet: dict[str, Any]
    count: Annotated[int, Meta(ge=1, le=8)] = 1
    rounds: Rounds | None = None


class TerrainOutcome(BaseOutcome, frozen=True, kw_only=True, tag="terrain"):
    terrain: Terrain


Outcome = (
    DamageOutcome
    | HealOutcome
    | EffectOutcome
    | PushOutcome
    | TeleportOutcome
    | SummonOutcome
    | TerrainOutcome
)


class BasePower(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: Name
    actions: Annotated[int, Meta(ge=0, le=10)] = 1
    range: Feet = 30
    uses: Amount | None = None
    refill: Refill | None = None
    """What brings its `uses` back."""
    recharge: Annotated[int, Meta(ge=1, le=6)] | None = None
    area: Area | None = None
    affects: Literal["everyone", "allies", "enemies"] = "everyone"
    """Of those in its area."""
    bonus: Bonus | None = None
    save: Save | None = None
    outcomes: Annotated[tuple[Outcome, ...], Meta(max_length=10)] = ()

    def all_outcomes(self) -> tuple[Outcome, ...]:
        return self.outcomes

    def pool(self) -> Pool | None:
        """The pool that counts its uses, if they are limited."""
        if self.uses is None and self.recharge is None:
            return None
        most = 1 if self.uses is None else self.uses
        return Pool(self.name, most, self.refill or "long_rest", self.recharge)

    @property
    def needs_square(self) -> bool:
        return any(isinstance(one, TeleportOutcome | SummonOutcome) for one in self.outcomes)
