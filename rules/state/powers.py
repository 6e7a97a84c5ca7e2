"""A power as data: its cost, its aim, a roll or a save, and a list of outcomes."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rules.grid.board import Terrain
from rules.state.effects import EffectTerms, Rounds
from rules.state.forms import in_order, shown
from rules.state.sheet import Amount, Bonus, DiceText, Feet, Label, Name, Pool, Refill

DamageType = Annotated[Label, shown(suggest="damage_types", empty="none", fact="{}")]
TERRAINS = {
    "s": "Smoke",
    "~": "Difficult ground",
    "w": "Water",
    "o": "Obstacles",
    "_": "A chasm",
    "#": "Solid ground",
    ".": "Open ground",
}
REFILLS = {
    "turn": "Each turn",
    "round": "Each round",
    "combat": "After a combat",
    "short_rest": "On a short rest",
    "long_rest": "On a long rest",
}
_OUTCOMES = in_order("damage", "heal", "effect", "push", "teleport", "summon", "terrain")


class Save(Struct, frozen=True, forbid_unknown_fields=True):
    ability: Annotated[Name, shown(suggest="saves", fact="{}")]
    dc: Annotated[Bonus, shown("Save DC", start=12, fact="DC {}")]
    half: Annotated[bool, shown("Half on a save", fact="for half")] = False


class Area(Struct, frozen=True, forbid_unknown_fields=True):
    shape: Annotated[Literal["burst", "cone", "line"], shown(fact="{}")]
    feet: Annotated[int, Meta(ge=5, le=500), shown("Area", unit="ft", start=10, fact="of {}")]


class BaseOutcome(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="do"):
    pass


class DamageOutcome(BaseOutcome, frozen=True, kw_only=True, tag="damage"):
    dice: Annotated[DiceText, shown(start="1d6", fact="{}")]
    damage_type: DamageType = ""


class HealOutcome(BaseOutcome, frozen=True, kw_only=True, tag="heal"):
    dice: Annotated[DiceText, shown(start="1d6", fact="{}")]


class EffectOutcome(BaseOutcome, frozen=True, kw_only=True, tag="effect"):
    effect: EffectTerms


class PushOutcome(BaseOutcome, frozen=True, kw_only=True, tag="push"):
    """Straight away from the user, until something is in the way."""

    feet: Annotated[
        int, Meta(ge=5, le=500, multiple_of=5), shown("Distance", unit="ft", fact="{}")
    ] = 5
    pulls: Annotated[bool, shown("Towards the user", fact="towards it")] = False


class TeleportOutcome(BaseOutcome, frozen=True, kw_only=True, tag="teleport"):
    """The user goes to the square that is aimed at."""


class SummonOutcome(BaseOutcome, frozen=True, kw_only=True, tag="summon"):
    """Creatures appear at the square that is aimed at, for the user's side and player."""

    sheet: Annotated[dict[str, Any], shown(widget="sheet", order=90, start={"name": ""})]
    count: Annotated[int, Meta(ge=1, le=8), shown("How many", fact="{}")] = 1
    rounds: Annotated[
        Rounds | None, shown("For rounds", empty="for good", noun="round", fact="for {}")
    ] = None


class TerrainOutcome(BaseOutcome, frozen=True, kw_only=True, tag="terrain"):
    terrain: Annotated[Terrain, shown("Lays", labels=TERRAINS, fact="{}")]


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
    name: Annotated[Name, shown(order=0)]
    actions: Annotated[int, Meta(ge=0, le=10), shown(order=10, noun="Action", fact="{}")] = 1
    range: Annotated[Feet, shown(unit="ft", order=20, fact="{}")] = 30
    uses: Annotated[Amount | None, shown(order=11, empty="no limit", noun="use", fact="{}")] = None
    refill: Annotated[
        Refill | None,
        shown(
            "Uses come back",
            order=12,
            empty="Never",
            labels=REFILLS,
            when={"uses": True},
            fact="none",
        ),
    ] = None
    """What brings its `uses` back."""
    recharge: Annotated[
        Annotated[int, Meta(ge=1, le=6)] | None,
        shown("Recharge on a d6", order=13, empty="never", fact="recharges on {}+"),
    ] = None
    area: Annotated[Area | None, shown("Aimed at", order=30, empty="One creature")] = None
    affects: Annotated[
        Literal["everyone", "allies", "enemies"],
        shown(
            order=31,
            labels=in_order("everyone", "allies", "enemies"),
            when={"area": True},
            fact="{} only",
        ),
    ] = "everyone"
    """Of those in its area."""
    bonus: Annotated[
        Bonus | None,
        shown("To hit", order=40, empty="no roll", when={"save": False}, fact="{+} to hit"),
    ] = None
    save: Annotated[Save | None, shown(order=41, empty="none", when={"bonus": False})] = None
    outcomes: Annotated[
        tuple[Outcome, ...], Meta(max_length=10), shown(order=90, labels=_OUTCOMES)
    ] = ()

    def all_outcomes(self) -> tuple[Outcome, ...]:
        return self.outcomes

    def damage_type_dealt(self) -> str:
        """That of its first damage."""
        harms = (one for one in self.all_outcomes() if isinstance(one, DamageOutcome))
        return next((one.damage_type for one in harms), "")

    def pool(self) -> Pool | None:
        """The pool that counts its uses, if they are limited."""
        if self.uses is None and self.recharge is None:
            return None
        most = 1 if self.uses is None else self.uses
        return Pool(self.name, most, self.refill or "long_rest", self.recharge)

    @property
    def needs_square(self) -> bool:
        return any(isinstance(one, TeleportOutcome | SummonOutcome) for one in self.outcomes)
