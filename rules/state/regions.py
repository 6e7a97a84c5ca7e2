"""A region as data: some cells, and what befalls a creature that enters them (REGION-1)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.grid.board import Square
from rules.state.creature import Creature
from rules.state.powers import DamageOutcome, EffectOutcome, HealOutcome, Save
from rules.state.sheet import Bonus, Name
from rules.state.sides import NEUTRAL, PARTY

MOST_REGIONS = 200
MOST_REGION_CELLS = 1000

RegionOutcome = DamageOutcome | HealOutcome | EffectOutcome
_Ids = Annotated[tuple[Name, ...], Meta(max_length=100)]


class Destination(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    scene: Name
    at: Square | None = None
    """None is a region there that leads back, or else beside the creature's side."""


class Region(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: Name
    cells: Annotated[tuple[Square, ...], Meta(min_length=1, max_length=MOST_REGION_CELLS)]
    who: Literal["heroes", "foes", "anybody"] = "heroes"
    aloft: bool = False
    """It also catches those who fly or jump over it."""
    once: bool = False
    shown: Literal["found", "always", "never"] = "found"
    """When a side may know of it: once sprung or found, as soon as it is seen, or not at all."""
    find_dc: Bonus | None = None
    """For a search. None means that no search finds it."""

    stop: bool = False
    wait: bool = False
    """The rest happens only at the GM's word, and until then the creature cannot act."""
    text: Annotated[str, Meta(max_length=2000)] = ""
    doors: _Ids = ()
    """Those that it opens."""
    reveal: _Ids = ()
    """The hidden creatures that it shows."""
    save: Save | None = None
    """Against `outcomes` and `leads_to`."""
    outcomes: Annotated[tuple[RegionOutcome, ...], Meta(max_length=10)] = ()
    rest: Literal["short_rest", "long_rest"] | None = None
    """The creature takes it, outside combat."""
    milestone: Annotated[int, Meta(ge=2, le=100)] | None = None
    """The level that a character has earned by coming here, where its system has milestones."""
    leads_to: Destination | None = None

    armed: bool = True
    found_by: tuple[Name, ...] = ()
    """The sides that have found it or seen it sprung."""
    waiting: tuple[Name, ...] = ()
    """The creatures that wait for the GM's word."""

    @property
    def halts(self) -> bool:
        return self.stop or self.wait or self.leads_to is not None

    def is_for(self, creature: Creature) -> bool:
        is_hero = creature.side == PARTY or creature.owner is not None
        is_foe = not is_hero and creature.side != NEUTRAL
        return {"heroes": is_hero, "foes": is_foe, "anybody": True}[self.who]

    def is_known_to(self, side: str) -> bool:
        return self.shown == "always" or (self.shown == "found" and side in self.found_by)


Regions = Annotated[dict[Name, Region], Meta(max_length=MOST_REGIONS)]
