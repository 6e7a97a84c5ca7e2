"""What a creature is, apart from where it stands and what has happened to it."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from rules.grid.board import Terrain

Name = Annotated[str, Meta(min_length=1, max_length=80)]
Label = Annotated[str, Meta(max_length=80)]
Amount = Annotated[int, Meta(ge=0, le=100_000)]
Feet = Annotated[int, Meta(ge=0, le=5000)]
Bonus = Annotated[int, Meta(ge=-1000, le=1000)]
DiceText = Annotated[str, Meta(max_length=200)]
Size = Literal[
    "fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"
]
Mode = Literal["walk", "fly", "swim"]
MODES: tuple[Mode, ...] = get_args(Mode)
Habit = Literal["always", "never", "ask"]
ConditionName = Literal[
    "braced",
    "charged",
    "covering",
    "dead",
    "dodging",
    "grappled",
    "grappling",
    "grasping",
    "overwatch",
    "prone",
    "reeling",
    "restrained",
    "stealth",
    "stunned",
    "surprised",
]
Few = Meta(max_length=40)


class Save(Struct, frozen=True, forbid_unknown_fields=True):
    ability: Name
    dc: Bonus
    half: bool = False


class Area(Struct, frozen=True, forbid_unknown_fields=True):
    shape: Literal["burst", "cone", "line"]
    feet: Annotated[int, Meta(ge=5, le=500)]


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    kind: Literal["melee", "ranged", "splash"] = "melee"
    bonus: Bonus = 0
    damage: DiceText = "1"
    reach: Feet = 5
    range: tuple[Feet, Feet] | None = None
    harms: Name | None = None
    save: Save | None = None
    count: Amount | None = None
    """How many are left to throw."""


class Power(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    kind: Literal["ability", "voidcall"] = "ability"
    actions: Annotated[int, Meta(ge=0, le=10)] = 1
    master: bool = False
    range: Feet = 30
    uses: Amount | None = None
    """How many are left."""
    area: Area | None = None
    bonus: Bonus | None = None
    save: Save | None = None
    damage: DiceText | None = None
    healing: DiceText | None = None
    condition: ConditionName | None = None
    rounds: Amount | None = None
    terrain: Terrain | None = None


class Sheet(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: Name
    alias: Label = ""
    """What other sides call it, where that is not its name."""
    portrait: Label = ""
    """`icon:NAME` for a built-in picture, or `upload:ID`."""
    size: Size = "medium"
    tags: Annotated[tuple[Name, ...], Few] = ()
    traits: Annotated[tuple[Name, ...], Few] = ()
    minion: bool = False
    max_grapples: Amount = 1
    max_health: Annotated[int, Meta(ge=1, le=100_000)] = 10
    ac: Bonus = 10
    cmd: Bonus = 10
    speed: Feet = 30
    fly_speed: Feet = 0
    swim_speed: Feet = 0
    darkvision: Feet = 0
    torch: Feet = 0
    """How far the light that it carries reaches."""
    modifiers: Annotated[dict[Name, Bonus], Few] = {}
    weapons: Annotated[tuple[Weapon, ...], Few] = (Weapon("strike"),)
    powers: Annotated[tuple[Power, ...], Few] = ()
    reactions: Habit | None = None
    """Unset, a player's creature asks and the GM's always strikes."""
    yields: Habit | None = None
    """Unset, a player's creature asks and the GM's never yields."""
