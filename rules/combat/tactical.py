"""What a creature keeps in a system that has readied responses, holds and hiding."""

from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from rules.combat.triggers import Watch
from rules.engine.attempt import Attempt as AnySystemAttempt
from rules.engine.play import Play as AnySystemPlay
from rules.state.creature import Creature
from rules.state.footprint import TOUCH
from rules.state.game import Game as AnySystemGame


class Hold(Struct, frozen=True, omit_defaults=True):
    """A grapple, kept by the one who is held."""

    grappler: str
    result: int
    """What an escape must reach."""
    restrains: bool
    """The hold is the only reason that it is Restrained."""
    feet: int = TOUCH
    """It breaks when the two are farther apart than this."""


class TacticalCreature(Creature, frozen=True, kw_only=True):
    watch: Watch | None = None
    stealth: int = 0
    """The result that a Search must reach."""
    hold: Hold | None = None
    escape_dc: int | None = None
    """Grappled with no `hold`, by something that has a save: the DC of that save."""
    holding: tuple[str, ...] = ()

    def renamed(self, ids: Mapping[str, str]) -> Self:
        hold = self.hold and replace(self.hold, grappler=ids[self.hold.grappler])
        holding = tuple(ids[held] for held in self.holding)
        return replace(super().renamed(ids), hold=hold, holding=holding)


Game = AnySystemGame[Any, TacticalCreature]
Play = AnySystemPlay[Any, TacticalCreature]
Attempt = AnySystemAttempt[Any, TacticalCreature]
