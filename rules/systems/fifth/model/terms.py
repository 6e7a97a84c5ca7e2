"""The game's fixed lists of words, and types for the fields that hold them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from rules.state.forms import shown
from rules.state.sheet import Few, Label, Name

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
ABILITIES: dict[Ability, str] = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}
SKILLS: dict[str, Ability] = {
    "acrobatics": "dex", "animal_handling": "wis", "arcana": "int", "athletics": "str",
    "deception": "cha", "history": "int", "insight": "wis", "intimidation": "cha",
    "investigation": "int", "medicine": "wis", "nature": "int", "perception": "wis",
    "performance": "cha", "persuasion": "cha", "religion": "int", "sleight_of_hand": "dex",
    "stealth": "dex", "survival": "wis",
}  # fmt: skip
DAMAGE_TYPES = (
    "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison",
    "psychic", "radiant", "slashing", "thunder",
)  # fmt: skip
CHOSEN = "chosen"
"""As a damage type or a condition: the `choice` that the feature was used with."""

ConditionName = Literal[
    "blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated",
    "invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned",
    "unconscious",
]  # fmt: skip
CONDITIONS: tuple[ConditionName, ...] = get_args(ConditionName)

ABILITY_LABELS: dict[str, str] = {short: name for short, name in ABILITIES.items()}  # noqa: C416
AbilityField = Annotated[Ability, shown(labels=ABILITY_LABELS, fact="{}")]
Names = Annotated[tuple[Name, ...], Few]
Conditions = Annotated[tuple[Name, ...], Few, shown(suggest="conditions", fact="{}")]
DamageType = Annotated[Label, shown("Type", suggest="damage_types", empty="none", fact="{}")]
Count = Annotated[int, Meta(ge=0, le=100)]
Level = Annotated[int, Meta(ge=0, le=9)]
Text = Annotated[str, Meta(max_length=10_000)]
Formula = Annotated[str, Meta(max_length=200)]
"""Dice or a number. It may read `@mod` (the casting modifier), `@prof`, `@level`, `@slot`,
`@steps` (see `Feature`), and the modifiers `@str` to `@cha`."""


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A part of a sheet."""


def modifier_of(score: int) -> int:
    return (score - 10) // 2


def proficiency_at(level: int) -> int:
    return 2 + max(level - 1, 0) // 4


def slot_pool(level: int) -> str:
    """The name of the pool that holds spell slots of this level."""
    return f"Level {level} slots"
