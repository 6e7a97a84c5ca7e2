"""The campaign's choices."""

from typing import Annotated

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

    @property
    def actions_per_turn(self) -> int:
        return 1
