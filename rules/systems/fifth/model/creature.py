"""What this system keeps on a creature, and the engine's types as they are with it."""

from functools import cached_property

from msgspec import Struct

from rules.combat.tactical import TacticalCreature
from rules.engine.attempt import Attempt as AnySystemAttempt
from rules.engine.play import Play as AnySystemPlay
from rules.grid.board import Square
from rules.state.creature import Senses
from rules.state.effects import Effect as BaseEffect
from rules.state.game import Game as AnySystemGame
from rules.systems.fifth.model.feature import Feature, Outcome, Repeat
from rules.systems.fifth.model.grants import Flag, Grant
from rules.systems.fifth.model.options import Options
from rules.systems.fifth.model.sheet import Attacks, Sheet
from rules.systems.fifth.model.using import Break, Until

MORE_HEALTH = "more_health"
"""A flag by which an effect raises the Hit Point maximum."""


class Figures(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The numbers that a feature was used with, which its effects keep."""

    dc: int = 10
    bonus: int = 0
    mod: int = 0
    slot: int = 0
    steps: int = 0
    amount: int = 0
    choice: str = ""
    spell: bool = False


class Effect(BaseEffect, frozen=True, kw_only=True):
    """One that gives conditions is named for the first. Each other condition has an effect of its
    own, with the same `origin` and `source`, and they end together."""

    origin: str = ""
    """The name of what gave it."""
    figures: Figures = Figures()
    grants: tuple[Grant, ...] = ()
    features: tuple[Feature, ...] = ()
    repeat: Repeat | None = None
    afterwards: tuple[Outcome, ...] = ()
    lasts: Until = "removed"
    waits: bool = False
    """The turn at whose end it ends has yet to begin."""
    ends: tuple[Break, ...] = ()
    sustained: bool = False
    """It lasts only while `source` concentrates."""
    concentration: bool = False
    """Its bearer is concentrating on `origin`."""


class Creature(TacticalCreature, frozen=True, kw_only=True, dict=True):
    sheet: Sheet
    effects: tuple[Effect, ...] = ()
    temp_health: int = 0
    counted: bool = False
    """The experience for defeating it has been shared out."""
    drained: int = 0
    """How far its Hit Point maximum is below its sheet's."""
    owed: tuple[Attacks, ...] = ()
    """Attacks that it has paid for in some other way, and may still make in this turn."""
    trail: tuple[Square, ...] = ()
    """Where it has been since its turn began or it attacked, if a feature of its cares."""
    exhaustion: int = 0
    death_saves: tuple[int, int] = (0, 0)
    """Those that it has passed, and those that it has failed."""
    implied: frozenset[str] = frozenset()
    """The conditions that it has only because others imply them."""

    @cached_property
    def senses(self) -> Senses:
        found: Senses = self.sheet.system.senses_of(self)
        return found

    @property
    def max_health(self) -> int:
        flags = (one for effect in self.effects for one in effect.grants if type(one) is Flag)
        more = sum(one.amount for one in flags if one.name == MORE_HEALTH) if self.effects else 0
        return max(self.sheet.max_health + more - self.drained, 0)


Game = AnySystemGame[Options, Creature]
Play = AnySystemPlay[Options, Creature]
Attempt = AnySystemAttempt[Options, Creature]
