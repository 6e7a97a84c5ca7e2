"""What a condition can do to the creature that has it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rules.events import Edge, Modifier
from rules.state.creature import Creature
from rules.state.options import Options

Ability = Literal[
    "act",
    "react",
    "move",
    "charge",
    "dodge",
    "stand up",
    "keep Overwatch",
    "take a Master Action",
    "hold",
    "see",
    "bar the way",
    "take up space",
]
"""Each finishes the sentence "It cannot …"."""
Ending = Literal["turn", "round", "combat", "move", "fall"]
Effect = Modifier | Edge


class Blow(NamedTuple):
    options: Options
    attacker: Creature
    target: Creature
    ranged: bool


class Condition:
    name: str
    label: str
    rule: str
    visible = True
    forbids: tuple[Ability, ...] = ()
    needs: Ability | None = None
    """It ends as soon as the creature cannot do this."""
    ends: tuple[Ending, ...] = ()
    """It ends as the creature's turn starts, with the round or combat, or as it moves or falls."""

    def speed(self, options: Options, feet: int) -> int:
        return feet

    def actions(self, options: Options, actions: int) -> int:
        return actions

    def cover(self, options: Options, bonus: Modifier) -> Modifier:
        return bonus

    def attacking(self, blow: Blow) -> Iterable[Effect]:
        return ()

    def attacked(self, blow: Blow) -> Iterable[Effect]:
        return ()

    def throwing(self) -> Iterable[Effect]:
        return ()

    def saving(self, ability: str) -> Iterable[Effect]:
        return ()

    def defence(self, options: Options) -> Iterable[Modifier]:
        """Changes to AC, CMD, and rolls to resist a Grapple or a Push."""
        return ()
