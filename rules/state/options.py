"""The options that every system has."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.state.forms import shown
from rules.state.scale import IN_FEET, Scale

ESSENTIAL = ("answer", "end_turn", "set_options")
"""Commands that cannot be `disabled`: play could not go on, or they could never be restored."""


class BaseOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A system adds its own, each with a default, and may make any property here a field."""

    preset: Annotated[str, Meta(max_length=40)] = "standard"
    disabled: Annotated[
        tuple[Annotated[str, Meta(max_length=40)], ...],
        Meta(max_length=100),
        shown("Actions not used", widget="actions"),
    ] = ()
    diagonals: Annotated[
        Literal["equal", "alternating"],
        Meta(title="Diagonals", description="Each is one square, or every second one is two."),
    ] = "equal"

    @property
    def footprints(self) -> Literal["listed", "square"]:
        return "square"

    @property
    def actions_per_turn(self) -> int:
        return 2

    @property
    def free_move(self) -> bool:
        """A turn comes with one move, and moving never takes an Action by itself."""
        return False

    @property
    def bonus_action(self) -> bool:
        """A turn comes with a Bonus Action."""
        return False

    @property
    def reaction_returns(self) -> Literal["round", "turn"]:
        """As each round ends, or as the creature's own turn starts."""
        return "round"

    @property
    def randomiser(self) -> Literal["d20", "cards"]:
        return "d20"

    @property
    def deck(self) -> tuple[int, ...]:
        """The value of each card, where checks are made with cards."""
        return ()

    @property
    def difficult_cost(self) -> int:
        """What the cost of a step onto difficult terrain is multiplied by."""
        return 2

    @property
    def door_reach(self) -> float:
        """In squares, from the centre of one's own."""
        return 1.5

    @property
    def height(self) -> bool:
        """Whether heights count. Without it the map is flat, and low walls are walls."""
        return True

    @property
    def climb_cost(self) -> int:
        """The feet of movement that each foot of a climb takes."""
        return 2

    @property
    def jump_feet(self) -> int:
        return 15

    @property
    def chasm_feet(self) -> int:
        """The depth of a chasm that has no height painted."""
        return 30

    @property
    def cover_bonus(self) -> int:
        return 2

    @property
    def scale(self) -> Scale:
        """The unit in which distances are shown."""
        return IN_FEET

    @property
    def lowest_goes_first(self) -> bool:
        """In the turn order."""
        return False

    def uses(self, command: str) -> bool:
        return command not in self.disabled or command in ESSENTIAL

    def faults(self) -> Iterable[tuple[str, str]]:
        """The place and the problem of each fault that the fields' types cannot catch."""
        return ()

    def warnings(self) -> Iterable[str]:
        """A sentence for each choice that is allowed, but may not work as the GM expects."""
        return ()
