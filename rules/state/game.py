"""The whole state of one encounter."""

from types import GenericAlias
from typing import TYPE_CHECKING, Any, Generic

import msgspec
from msgspec import Struct, field
from msgspec.structs import force_setattr

from rules.grid.board import Board, Square
from rules.grid.grid import Grid
from rules.grid.grids import grid_of
from rules.state.creature import Creature
from rules.state.fog import Fog, Memory
from rules.state.options import BaseOptions
from rules.state.regions import Regions
from rules.state.systems import default_system, load_system
from rules.state.upgrades import upgrade_creature
from rules.state.zones import Zones

MOST_CREATURES = 500

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    OptionsT = TypeVar("OptionsT", bound=BaseOptions, default=BaseOptions, covariant=True)
    CreatureT = TypeVar("CreatureT", bound=Creature, default=Creature, covariant=True)
else:
    from typing import TypeVar

    # With no bound, msgspec leaves these fields as plain data for `Game.__post_init__`.
    OptionsT, CreatureT = TypeVar("OptionsT"), TypeVar("CreatureT")


class Prompt(Struct, frozen=True):
    actor: str
    kind: str
    subject: str | None = None
    """The creature that the decision is about."""


class Spent(Struct, frozen=True, kw_only=True):
    """What has been used of the present turn, Actions aside."""

    feet: int = 0
    moves: tuple[int, ...] = ()
    """For each Move Action, the feet that had been spent when it was taken."""
    diagonals: int = 0
    master: bool = False
    """It has taken the one action of which a turn allows no second."""
    door: bool = False
    aided: tuple[str, ...] = ()
    """Those that it has tried to help."""
    balked: tuple[Square, ...] = ()
    """The places that something unforeseen has kept it from stepping to."""
    bonus: bool = False
    """It has taken its Bonus Action."""
    notes: tuple[str, ...] = ()
    """What a system needs to remember until the turn ends, such as what it allows once a turn."""


class Away(Struct, frozen=True):
    """The fighters who have gone to another scene, and whose places are kept (TURN-6)."""

    squares: dict[str, Square] = {}
    """Where each stood."""
    order: tuple[str, ...] = ()
    """The order as it was with them in it."""


class Trail(Struct, frozen=True, omit_defaults=True):
    """What one side remembers of a fight, beyond what it now sees."""

    last_seen: dict[str, Square] = {}
    """By enemy, where it went out of sight. It is forgotten once somebody has been there."""
    searched: bytes = b""
    """The squares seen since it last saw an enemy standing: one bit each, zlib-packed."""
    locked: tuple[str, ...] = ()
    """The doors that it has found locked."""


class Combat(Struct, frozen=True, kw_only=True):
    order: tuple[str, ...]
    initiative: dict[str, int] = {}
    round: int = 1
    turn: str | None = None
    actions: int = 0
    """What the creature whose turn it is has left."""
    spent: Spent = Spent()
    done: tuple[str, ...] = ()
    """Those whose turn has come in this round. The next turn goes to the first of the rest."""
    owed: tuple[str, ...] = ()
    """Those skipped in this round, who may yet get a late turn."""
    idle: bool = True
    """Every turn of this round has been skipped."""
    away: Away = Away()
    """`turn`, `done`, `owed` and `initiative` may go on naming these."""
    trails: dict[str, Trail] = {}
    """By side."""


class Game(Struct, Generic[OptionsT, CreatureT], frozen=True, kw_only=True, dict=True):
    system: str = field(default_factory=default_system)
    """The name of the system that judges it, and whose options and creatures it holds."""
    options: OptionsT
    board: Board
    creatures: dict[str, CreatureT] = {}
    combat: Combat | None = None
    prompt: Prompt | None = None
    stack: tuple[dict[str, Any], ...] = ()
    """The steps that a prompt has left unfinished, the next one last."""
    drawn: tuple[int, ...] = ()
    """The cards flipped since the last shuffle, by their places in the deck."""
    fog: Fog = Fog()
    memories: dict[str, Memory] | None = None
    """By side. None means that every side knows the whole map, as in a scenario file."""
    regions: Regions = {}
    zones: Zones = {}

    def __post_init__(self) -> None:
        """Gives a game that has just been decoded the types of its system."""
        stored: Any = self
        if type(stored.options) is dict:
            types = self.field_types()
            creatures = {id: upgrade_creature(one) for id, one in stored.creatures.items()}
            force_setattr(self, "options", msgspec.convert(stored.options, types["options"]))
            force_setattr(self, "creatures", msgspec.convert(creatures, types["creatures"]))

    @property
    def grid(self) -> Grid:
        return grid_of(self.board.grid, self.options.diagonals, self.options.footprints)

    def field_types(self) -> dict[str, Any]:
        """The types of the fields that depend on the system."""
        system = load_system(self.system)
        return {"options": system.options, "creatures": GenericAlias(dict, (str, system.creature))}


GameT = TypeVar("GameT", bound="Game[Any, Any]")
