"""TRAIT-1: a knack as data. It may give numbers, lift a rule, and answer something that happens."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from rules.state.forms import in_order, shown
from rules.state.powers import (
    REFILLS,
    DamageOutcome,
    DamageType,
    EffectOutcome,
    HealOutcome,
    PushOutcome,
    Save,
    SummonOutcome,
    TerrainOutcome,
)
from rules.state.sheet import Amount, Bonus, DiceText, Feet, Name, Pool, Refill

Circumstance = Literal[
    "melee", "ranged", "charge", "overwatch", "brace", "opportunity",
    "bloodied", "unhurt", "holding", "hidden", "braced", "watching", "charged",
    "in_water", "in_smoke", "in_rough", "covered", "above", "beside_ally", "alone",
    "foe_held", "foe_prone", "foe_restrained", "foe_bloodied", "foe_engaged", "foe_covered",
    "foe_charged", "foe_unaware",
]  # fmt: skip
Grant = Literal["slips_past_enemies", "ignores_difficult_ground", "extra_reaction"]
Moment = Literal[
    "hit", "fells", "overpowers", "struck", "missed", "would_fall", "falls", "turn_start",
    "turn_end",
]  # fmt: skip
Immunity = Literal["prone", "grappled", "restrained", "stunned", "surprised"]
KnackOutcome = (
    DamageOutcome | HealOutcome | EffectOutcome | PushOutcome | SummonOutcome | TerrainOutcome
)

_CIRCUMSTANCES = {
    "melee": "In melee",
    "ranged": "At range",
    "charge": "On a charge",
    "overwatch": "On an Overwatch attack",
    "brace": "On a Brace attack",
    "opportunity": "On an opportunity attack",
    "bloodied": "At half Health or less",
    "unhurt": "While unhurt",
    "holding": "While holding somebody",
    "hidden": "From Stealth",
    "braced": "While Braced",
    "watching": "While on Overwatch",
    "charged": "After charging",
    "in_water": "In water",
    "in_smoke": "In smoke",
    "in_rough": "On difficult ground",
    "covered": "From cover",
    "above": "From higher up",
    "beside_ally": "Beside an ally",
    "alone": "With no ally beside it",
    "foe_held": "Against a foe that it holds",
    "foe_prone": "Against a Prone foe",
    "foe_restrained": "Against a Restrained foe",
    "foe_bloodied": "Against a bloodied foe",
    "foe_engaged": "Against a foe next to an ally",
    "foe_covered": "Against a foe in cover",
    "foe_charged": "Against a foe that has charged",
    "foe_unaware": "Against a Surprised or Reeling foe",
}
_GRANTS = {
    "slips_past_enemies": "Slips past enemies",
    "ignores_difficult_ground": "Ignores difficult ground",
    "extra_reaction": "Has a second reaction, and stays on Overwatch for it",
}
_MOMENTS = {
    "hit": "When it hits",
    "fells": "When it fells a foe",
    "overpowers": "When its Grapple or Push succeeds",
    "struck": "When it is hit",
    "missed": "When it is missed",
    "would_fall": "When it would fall",
    "falls": "When it falls",
    "turn_start": "As its turn starts",
    "turn_end": "As its turn ends",
}
_WHOM = {
    "foe": "The foe",
    "self": "Itself",
    "held": "Those that it holds",
    "enemies": "Enemies",
    "allies": "Allies",
    "everyone": "All others",
}
_IMMUNITIES = {name: f"Cannot be {name.title()}" for name in get_args(Immunity)}
_TRIGGERED = {"on": True}


class Knack(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Annotated[Name, shown(order=0)]
    text: Annotated[
        str, Meta(max_length=400), shown("In words", empty="as its figures say", order=1, fact="{}")
    ] = ""
    when: Annotated[
        tuple[Circumstance, ...], Meta(max_length=4), shown(order=2, labels=_CIRCUMSTANCES)
    ] = ()
    """All must hold, for its numbers and for its trigger."""

    attack: Annotated[Bonus, shown("To hit", order=10)] = 0
    advantage: Annotated[bool, shown("Advantage on attacks", order=11)] = False
    damage: Annotated[
        DiceText | None, shown("More damage", order=12, empty="none", fact="{} more damage")
    ] = None
    damage_type: Annotated[DamageType, shown(order=13, when={"damage": True})] = ""
    defence: Annotated[Bonus, shown("To AC", order=14)] = 0
    contest: Annotated[Bonus, shown("To Grapples and Pushes", order=15)] = 0
    """To make one, to resist one and to break free."""
    aura: Annotated[Feet, shown(unit="ft", order=16, fact="for allies within {} too")] = 0

    grants: Annotated[tuple[Grant, ...], Meta(max_length=3), shown(order=20, labels=_GRANTS)] = ()
    immune: Annotated[
        tuple[Immunity, ...], Meta(max_length=5), shown(order=21, labels=_IMMUNITIES)
    ] = ()

    on: Annotated[
        Moment | None, shown("Trigger", order=30, empty="None", labels=_MOMENTS, fact="{}")
    ] = None
    whom: Annotated[
        Literal["foe", "self", "held", "enemies", "allies", "everyone"],
        shown("Befalls", order=31, labels=_WHOM, when=_TRIGGERED, fact="{}"),
    ] = "foe"
    feet: Annotated[
        Annotated[int, Meta(ge=0, le=120)],
        shown("Within", unit="ft", order=32, when=_TRIGGERED, fact="within {}"),
    ] = 0
    """How far from its owner it reaches enemies, allies or everyone, and lays terrain."""
    save: Annotated[Save | None, shown(order=33, empty="none", when=_TRIGGERED)] = None
    holds: Annotated[bool, shown("Takes hold", order=34, when=_TRIGGERED)] = False
    outcomes: Annotated[
        tuple[KnackOutcome, ...],
        Meta(max_length=10),
        shown(
            order=90,
            labels=in_order("damage", "heal", "effect", "push", "summon", "terrain"),
            when=_TRIGGERED,
        ),
    ] = ()

    uses: Annotated[Amount | None, shown(order=40, empty="no limit", noun="use", fact="{}")] = None
    """One is spent by its trigger, by its damage, and by its second reaction."""
    refill: Annotated[
        Refill, shown("Uses come back", order=41, labels=REFILLS, when={"uses": True}, fact="{}")
    ] = "combat"

    def pool(self) -> Pool | None:
        """A second reaction and a refusal to fall are limited even where the sheet does not say."""
        if self.uses is not None:
            return Pool(self.name, self.uses, self.refill)
        if "extra_reaction" in self.grants:
            return Pool(self.name, 1, "round")
        return Pool(self.name, 1, "combat") if self.on == "would_fall" else None
