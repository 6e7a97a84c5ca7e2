"""A character's choices, from which its sheet is worked out."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from rules.building.asking import Answers
from rules.state.sheet import Few, Label, Name
from rules.systems.fifth.model.feature import Feature
from rules.systems.fifth.model.sheet import Score
from rules.systems.fifth.model.terms import Ability, Names, Record

MOST_GEAR = 100
MOST_OF_A_THING = 9999
MOST_EXPERIENCE = 10_000_000
ClassName = Literal[
    "Barbarian", "Bard", "Cleric", "Druid", "Fighter", "Monk", "Paladin", "Ranger", "Rogue",
    "Sorcerer", "Warlock", "Wizard",
]  # fmt: skip
Choices = Annotated[dict[Name, Names], Meta(max_length=100)]


class Gear(Record, frozen=True, kw_only=True):
    """One of the SRD's things by name or, with `like` or a `feature`, a group's own."""

    name: Name
    count: Annotated[int, Meta(ge=1, le=MOST_OF_A_THING)] = 1
    equipped: bool = True
    like: Label = ""
    """The SRD's weapon, armour or magic item whose figures it has."""
    bonus: Annotated[int, Meta(ge=-5, le=5)] = 0
    """To attack and damage rolls, or to AC."""
    feature: Feature | None = None
    """What it gives or does while it is equipped."""
    used_up: bool = False
    """Each use of its feature takes one."""


class Build(Record, frozen=True, kw_only=True):
    class_name: ClassName = field(name="class")
    level: Annotated[int, Meta(ge=1, le=20)] = 1
    species: Label = ""
    background: Label = ""
    abilities: dict[Ability, Score] = {}
    """Before any increase. One that is left out is 10."""
    choices: Choices = {}
    """By the id of each question, the names that were picked."""
    gear: Annotated[tuple[Gear, ...], Meta(max_length=MOST_GEAR)] = ()
    spells: Annotated[tuple[Name, ...], Meta(max_length=100)] = ()
    """Besides those that it has chosen, from any list."""
    experience: Annotated[int, Meta(ge=0, le=MOST_EXPERIENCE)] = 0
    own: Annotated[tuple[Feature, ...], Meta(max_length=100)] = ()
    """A group's own features and spells. Each replaces any that has its name."""
    without: Annotated[tuple[Name, ...], Meta(max_length=100)] = ()
    """Features that it would have, and has not."""
    overrides: Annotated[dict[Name, Any], Few] = {}
    """Fields of the sheet, in place of what is worked out. A map overrides only its own keys."""
    shape: Label = ""
    """The Beast that it has become for now, or `Large Form`."""

    def answers(self) -> Answers:
        origins = {"species": self.species, "background": self.background}
        return self.choices | {id: (name,) if name else () for id, name in origins.items()}
