"""What this system keeps on a creature, and the engine's types as they are with it."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.attempt import Attempt as AnySystemAttempt
from rules.engine.conditions import Blow as AnySystemBlow
from rules.engine.play import Play as AnySystemPlay
from rules.state.creature import Creature as BaseCreature
from rules.state.game import Game as AnySystemGame
from rules.systems.sightline.options import Options
from rules.systems.sightline.sheet import Sheet
from rules.systems.sightline.triggers import Watch


class Hold(Struct, frozen=True):
    """A grapple, kept by the one who is held."""

    grappler: str
    result: int
    restrains: bool
    """The hold is the only reason that it is Restrained."""


class Timer(NamedTuple):
    """`condition` lasts until the turn of `user` starts in `round`."""

    condition: str
    user: str | None
    round: int


class Creature(BaseCreature, frozen=True, kw_only=True):
    sheet: Sheet
    spared: bool = False
    """Grasping, it loses no turn as this round ends."""
    watch: Watch | None = None
    stealth: int = 0
    """The result that a Search must reach."""
    hold: Hold | None = None
    escape_dc: int | None = None
    """Grappled with no `hold`, by a power that has a save: the DC of that save."""
    holding: tuple[str, ...] = ()
    slipped_free: bool = False
    """It has escaped a grapple since its turn last started."""
    noticed: tuple[str, ...] | None = ()
    """The hostiles that it has become aware of since it was Surprised; None for all."""

    @property
    def timers(self) -> tuple[Timer, ...]:
        """Its timed effects, as programs written for 1.0.0 read them."""
        timed = ((one, one.round) for one in self.effects)
        return tuple(Timer(one.name, one.source, last) for one, last in timed if last is not None)

    def renamed(self, ids: Mapping[str, str]) -> Self:
        hold = self.hold and replace(self.hold, grappler=ids[self.hold.grappler])
        holding = tuple(ids[held] for held in self.holding)
        return replace(super().renamed(ids), hold=hold, holding=holding)


Game = AnySystemGame[Options, Creature]
Play = AnySystemPlay[Options, Creature]
Attempt = AnySystemAttempt[Options, Creature]
Blow = AnySystemBlow[Options, Creature]
