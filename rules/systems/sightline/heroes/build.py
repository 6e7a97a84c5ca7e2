"""A hero's choices, from which its sheet is worked out."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from rules.building.asking import Answers
from rules.state.sheet import Few, Label, Name
from rules.systems.sightline.knacks.model import Knack
from rules.systems.sightline.sheet import Power, Weapon

MOST_RANK = 10
Rank = Annotated[int, Meta(ge=1, le=MOST_RANK)]
Names = Annotated[tuple[Name, ...], Few]
Choices = Annotated[dict[Name, Names], Few]


class Build(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    calling: Name
    rank: Rank = 1
    earned: Rank = 1
    """The rank to which the GM has let it advance."""
    background: Label = ""
    choices: Choices = {}
    """By the id of each question, the names that were picked."""
    finds: Names = ()
    """Treasures and supplies that it has come by in play."""
    weapons: Annotated[tuple[Weapon, ...], Few] = ()
    powers: Annotated[tuple[Power, ...], Few] = ()
    knacks: Annotated[tuple[Knack, ...], Few] = ()
    """These three are written by hand. Each entry replaces any that has its name."""
    without: Annotated[tuple[Name, ...], Meta(max_length=120)] = ()
    """Weapons, powers and traits that it would have, and has not."""
    overrides: Annotated[dict[Name, Any], Few] = {}
    """Fields of the sheet, in place of what is worked out. A map overrides only its own keys."""

    def answers(self) -> Answers:
        background = (self.background,) if self.background else ()
        return self.choices | {"calling": (self.calling,), "background": background}
