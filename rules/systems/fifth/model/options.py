"""The campaign's choices."""

from typing import Annotated, Literal

from rules.state.forms import shown
from rules.state.options import BaseOptions


class Options(BaseOptions, frozen=True, kw_only=True):
    legendary_prompts: Annotated[
        bool,
        shown(
            "Pause for legendary actions",
            "After each turn, the GM is asked. Otherwise they are taken during another's turn.",
        ),
    ] = False
    flanking: Annotated[
        bool,
        shown(
            "Flanking",
            "A house rule: a melee attack has Advantage while an ally is on the target's far side.",
            rule="FLANK-1",
        ),
    ] = False
    charge: Annotated[
        bool,
        shown(
            "Charging",
            "A house rule: run straight and attack with Advantage, for −2 AC until your next turn.",
            rule="CHARGE-1",
        ),
    ] = False
    creatures_give_cover: Annotated[
        bool, shown("Creatures give cover", "One that is in the way gives half.", rule="SIGHT-2")
    ] = True

    sunlight: Annotated[
        bool,
        shown(
            "Scenes that are not dark are in sunlight",
            "Some monsters suffer in it. Otherwise, give a creature the effect “Sunlit”.",
        ),
    ] = False

    @property
    def free_move(self) -> bool:
        return True

    @property
    def bonus_action(self) -> bool:
        return True

    @property
    def reaction_returns(self) -> Literal["round", "turn"]:
        return "turn"

    def uses(self, command: str) -> bool:
        return super().uses(command) and (self.charge or command != "charge")

    @property
    def actions_per_turn(self) -> int:
        return 1
