"""What a trait, an item or an effect gives to its bearer for as long as it has it."""

from typing import Annotated, Literal

from msgspec import Meta

from rules.state.forms import in_order, shown
from rules.state.sheet import Amount, Bonus, Feet, Few, Name, Resistance
from rules.systems.fifth.model.needs import Needs
from rules.systems.fifth.model.terms import Conditions, DamageType, Formula, Names, Record

RollKind = Literal[
    "d20", "attack", "save", "check", "initiative", "death_save", "concentration", "damage",
    "healing",
]  # fmt: skip
"""`d20` is any of the next six. Initiative is also a check, and the two after it are saves."""
Affects = Literal["everyone", "others", "allies", "enemies"]
"""`allies` counts the user; `others` is everyone else."""
AFFECTS = in_order("everyone", "others", "allies", "enemies")


class BaseGrant(Record, frozen=True, kw_only=True, tag_field="gives"):
    needs: Needs = ()
    aura: Annotated[Feet, shown("As an aura of", unit="ft", order=90, fact="within {}")] = 0
    """It goes to those within this many feet, while its bearer can act."""
    aura_for: Annotated[Affects, shown(order=91, labels=AFFECTS, fact="none")] = "allies"


class RollGrant(BaseGrant, frozen=True, kw_only=True, tag="roll"):
    on: Annotated[RollKind, shown("Applies to", fact="on {}")] = "attack"
    only: Annotated[Names, shown("Only for", suggest="checks", fact="{}")] = ()
    """Abilities, as `dex`, or skills."""
    against: Annotated[bool, shown("On rolls against it", fact="against it")] = False
    amount: Annotated[Formula, shown("Adds", empty="nothing", fact="{}")] = ""
    edge: Annotated[
        Literal["advantage", "disadvantage"] | None, shown(empty="Neither", fact="{}")
    ] = None
    fails: Annotated[bool, shown("It fails without a roll", fact="fails")] = False


class ArmourGrant(BaseGrant, frozen=True, kw_only=True, tag="armour"):
    bonus: Annotated[Bonus, shown("AC bonus", fact="{+} AC")] = 0
    at_least: Annotated[Formula, shown("AC at least", empty="no change", fact="AC {}")] = ""
    """In place of a lower AC on the sheet. One that reads `@dex`, which is the bearer's, is a base
    AC: it needs its bearer to wear no armour, and a Shield adds to it."""


class SpeedGrant(BaseGrant, frozen=True, kw_only=True, tag="speed"):
    feet: Annotated[Bonus, shown("Adds", unit="ft", fact="{+}")] = 0
    percent: Annotated[Amount, shown("Then scaled to", unit="%", fact="{}")] = 100
    mode: Literal["all", "walk", "fly", "swim", "climb"] = "all"
    at_least: Annotated[Feet, shown("At least", unit="ft", fact="{}")] = 0
    at_most: Annotated[Feet | None, shown("At most", unit="ft", empty="no limit", fact="{}")] = None
    as_walking: Annotated[bool, shown("At least its walking Speed", fact="none")] = False


class ResistanceGrant(BaseGrant, frozen=True, kw_only=True, tag="resistance"):
    types: Annotated[Names, shown(suggest="damage_types", empty="all", fact="{}")] = ()
    """Empty for all damage."""
    how: Annotated[Resistance, shown(fact="{}")] = "resistant"


class ImmunityGrant(BaseGrant, frozen=True, kw_only=True, tag="immunity"):
    conditions: Conditions = ()


class DamageGrant(BaseGrant, frozen=True, kw_only=True, tag="extra_damage"):
    """On every hit with an attack roll."""

    dice: Annotated[Formula, shown(start="1d6", fact="{}")]
    type: DamageType = ""
    """Empty for that of the attack."""


class CriticalGrant(BaseGrant, frozen=True, kw_only=True, tag="critical"):
    on: Annotated[int, Meta(ge=2, le=20), shown("Critical from", fact="critical on {}+")] = 19


class QuickGrant(BaseGrant, frozen=True, kw_only=True, tag="bonus_action"):
    actions: Annotated[Names, shown("As a Bonus Action", fact="{}")] = ()
    """Commands, such as `dash`."""


class SenseGrant(BaseGrant, frozen=True, kw_only=True, tag="sense"):
    sense: Literal[
        "darkvision", "blindsight", "tremorsense", "truesight", "see_invisible", "devils_sight"
    ]
    feet: Annotated[Feet, shown(unit="ft", fact="{}")] = 60


class ForbidGrant(BaseGrant, frozen=True, kw_only=True, tag="forbids"):
    what: Annotated[Names, shown("It cannot", fact="cannot {}")] = ()
    """`react`, `take an action`, `take a Bonus Action`, `attack`, `cast`, `concentrate`, `heal`."""


class Flag(BaseGrant, frozen=True, kw_only=True, tag="flag"):
    """A trait that code asks for by name, such as `evasion`."""

    name: Annotated[Name, shown("Trait", fact="{}")]
    amount: Bonus = 0


Grant = (
    RollGrant
    | ArmourGrant
    | SpeedGrant
    | ResistanceGrant
    | ImmunityGrant
    | DamageGrant
    | CriticalGrant
    | QuickGrant
    | SenseGrant
    | ForbidGrant
    | Flag
)
_KINDS = {
    "roll": "A change to rolls",
    "armour": "Armour Class",
    "speed": "Speed",
    "resistance": "Resistance",
    "immunity": "Immunity to conditions",
    "extra_damage": "Extra damage",
    "critical": "Critical range",
    "bonus_action": "An action as a Bonus Action",
    "sense": "A sense",
    "forbids": "A ban",
    "flag": "A named trait",
}
Grants = Annotated[tuple[Grant, ...], Few, shown("Gives", order=85, labels=_KINDS, noun="grant")]
