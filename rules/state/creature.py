"""A creature on the board."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.grid.board import Square
from rules.state.effects import Effect
from rules.state.sheet import BaseSheet


class Call(Struct, frozen=True, omit_defaults=True):
    """A check or a save that the GM has called for, and the creature's player has yet to roll."""

    ability: str
    kind: Literal["check", "save"]
    dc: int | None = None


class Senses(NamedTuple):
    """What a creature has besides ordinary sight. Each number is a range in feet."""

    in_the_dark: int = 0
    """It sees without light so far. For one that is `blind`, this is all that it sees."""
    the_invisible: int = 0
    """It sees those who are invisible or hidden."""
    tremorsense: int = 0
    hearing: int = 0
    """It can tell where an unseen creature is, unless that one is hiding."""
    blind: bool = False
    farthest: int = 0
    """The greatest of `the_invisible`, `tremorsense` and `hearing`."""
    through_fog: int = 0
    through_darkness: int = 0
    """Of the magical kind."""


class Creature(Struct, frozen=True, kw_only=True):
    """A system that keeps more on a creature subclasses this."""

    id: str
    side: str
    at: Square
    sheet: BaseSheet
    health: int
    serial: int = 0
    """Counts up as creatures are added: the order of a dict does not survive storage."""
    turned: bool = False
    """An oblong footprint has its long side east to west."""
    ground: int = 0
    """The height in feet of what it stands on or flies over. The engine keeps it true."""
    altitude: int = 0
    """In feet above that."""
    offset: tuple[float, float] | None = None
    """On a map with no grid, how far its token is drawn from the middle of its squares."""
    hidden: bool = False
    """The GM keeps it from every other side."""
    owner: int | None = None
    """The seat that plays it; the GM's creatures have none."""
    character: str | None = None
    """The id of the campaign's character that it stands for. The rules never read it."""
    conditions: frozenset[str] = frozenset()
    """Every condition that it has, by the names that an outcome lists."""
    effects: tuple[Effect, ...] = ()
    """One that is named for a condition says how long that lasts."""
    pools: dict[str, int] = {}
    """What is left of each of its sheet's pools. One that is absent is full."""
    calls: tuple[Call, ...] = ()
    has_reaction: bool = True
    death_turns: int | None = None
    """The turns that it has left, in a system where a creature lingers at 0 Health."""

    @property
    def max_health(self) -> int:
        return self.sheet.max_health

    @property
    def elevation(self) -> int:
        return self.ground + self.altitude

    @property
    def holding(self) -> tuple[str, ...]:
        """Those that it has hold of, which it need not see to act on."""
        return ()

    @property
    def senses(self) -> Senses | None:
        """None in a system that has only sight and darkvision. Equal ones must be one object."""
        return None

    def renamed(self, ids: Mapping[str, str]) -> Self:
        """The creature with its id, and every id that it keeps, changed as `ids` says."""
        effects = (replace(e, source=ids.get(e.source or "", e.source)) for e in self.effects)
        return replace(self, id=ids[self.id], effects=tuple(effects))


AnyCreature = TypeVar("AnyCreature", bound=Creature)


def secret_names(creature: Creature) -> set[str]:
    """Its effects and conditions that have been given in secret."""
    return {effect.name for effect in creature.effects if effect.secret}
