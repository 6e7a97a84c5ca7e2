"""What this system keeps on a creature, and the engine's types as they are with it."""

from typing import NamedTuple

from rules.combat.tactical import TacticalCreature
from rules.engine.attempt import Attempt as AnySystemAttempt
from rules.engine.conditions import Blow as AnySystemBlow
from rules.engine.play import Play as AnySystemPlay
from rules.state.game import Game as AnySystemGame
from rules.systems.sightline.options import Options
from rules.systems.sightline.sheet import Sheet


class Timer(NamedTuple):
    """`condition` lasts until the turn of `user` starts in `round`."""

    condition: str
    user: str | None
    round: int


class Creature(TacticalCreature, frozen=True, kw_only=True):
    sheet: Sheet
    spared: bool = False
    """Grasping, it loses no turn as this round ends."""
    slipped_free: bool = False
    """It has escaped a grapple since its turn last started."""
    noticed: tuple[str, ...] | None = ()
    """The hostiles that it has become aware of since it was Surprised; None for all."""

    @property
    def timers(self) -> tuple[Timer, ...]:
        """Its timed effects, as programs written for 1.0.0 read them."""
        timed = ((one, one.round) for one in self.effects)
        return tuple(Timer(one.name, one.source, last) for one, last in timed if last is not None)


Game = AnySystemGame[Options, Creature]
Play = AnySystemPlay[Options, Creature]
Attempt = AnySystemAttempt[Options, Creature]
Blow = AnySystemBlow[Options, Creature]
