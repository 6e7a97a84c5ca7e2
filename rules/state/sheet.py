"""What a creature is, apart from where it stands and what has happened to it."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Literal, get_args

from msgspec import Meta, Struct

from rules.state.forms import in_order, shown

Name = Annotated[str, Meta(min_length=1, max_length=80)]
Label = Annotated[str, Meta(max_length=80)]
MostHealth = Annotated[int, Meta(ge=1, le=100_000)]
Amount = Annotated[int, Meta(ge=0, le=100_000)]
Feet = Annotated[int, Meta(ge=0, le=5000)]
Bonus = Annotated[int, Meta(ge=-1000, le=1000)]
DiceText = Annotated[str, Meta(max_length=200)]
Size = Literal[
    "fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"
]
Habit = Literal["always", "never", "ask"]
"""How a creature answers a kind of prompt."""
Mode = Literal["walk", "fly", "swim"]
MODES: tuple[Mode, ...] = get_args(Mode)
Few = Meta(max_length=40)
SENSES = "Senses and habits"
"""The last heading of the sheet's form."""
Temperament = Literal["brute", "skirmisher", "guard", "coward", "plain"]
Tactics = Annotated[
    Temperament | None,
    shown(
        "Tactics",
        "How it fights when the table plays it.",
        group=SENSES,
        order=86,
        empty="As suits its figures",
        labels=in_order(*get_args(Temperament)),
        fact="none",
    ),
]

Refill = Literal["turn", "round", "combat", "short_rest", "long_rest", "never"]
Resistance = Literal["resistant", "vulnerable", "immune"]


class Pool(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something that is spent and comes back, such as uses, slots or mana."""

    name: Name
    most: Amount
    refill: Refill = "long_rest"
    """The least that refills it. Whatever comes later in `Refill` does too."""
    recharge: Annotated[int, Meta(ge=1, le=6)] | None = None
    """It also refills when a d6, rolled as its owner's turn starts, shows this or more."""


class BaseSheet(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What the engine needs of any sheet. A system adds its own fields, each with a default."""

    system: ClassVar[Any]
    """The `System` that this kind of sheet belongs to, which sets it."""

    name: Name
    alias: Annotated[Label, shown("What enemies call it", empty="its name")] = ""
    """What other sides call it, where that is not its name."""
    portrait: Label = ""
    """`icon:NAME` for a built-in picture, or `upload:ID`."""
    size: Annotated[Size, shown(labels=in_order(*get_args(Size)))] = "medium"
    max_health: Annotated[MostHealth, shown("Health", order=10, fact="none")] = 10
    speed: Annotated[Feet, shown("Speed", unit="ft", order=30)] = 30
    fly_speed: Annotated[Feet, shown("Flying", unit="ft", order=30)] = 0
    swim_speed: Annotated[Feet, shown("Swimming", unit="ft", order=30)] = 0
    darkvision: Annotated[Feet, shown(unit="ft", group=SENSES, order=80, fact="Darkvision {}")] = 0
    torch: Annotated[
        Feet, shown("Carried light", unit="ft", group=SENSES, order=80, fact="Light {}")
    ] = 0
    """How far the light that it carries reaches."""

    def named_numbers(self) -> Mapping[str, int]:
        """The numbers that a check can add, and that `@name` reads in a roll."""
        return {}

    def declared_pools(self) -> Iterable[Pool]:
        return ()

    def armour_class(self) -> int:
        """What an attack roll must reach."""
        return 10

    def resistance_to(self, damage_type: str) -> Resistance | None:
        return None

    def faults(self) -> Iterable[tuple[str, str]]:
        """The place and the problem of each fault that the fields' types cannot catch."""
        return ()

    @classmethod
    def tidied(cls, data: dict[str, Any]) -> dict[str, Any]:
        """A sheet as somebody wrote it, in the form that its types expect."""
        return data
