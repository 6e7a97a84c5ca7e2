"""The whole state of one encounter."""

from typing import Any, Literal

from msgspec import Struct

from rules.grid.board import Board, Square
from rules.state.creature import Creature
from rules.state.fog import Fog, Memory
from rules.state.options import Options

MOST_CREATURES = 500

PromptKind = Literal["opportunity", "brace", "yield", "overwatch_move", "charge_target"]


class Prompt(Struct, frozen=True):
    actor: str
    kind: PromptKind
    subject: str | None = None
    """The creature that the decision is about."""


class Spent(Struct, frozen=True, kw_only=True):
    """What has been used of the present turn, Actions aside."""

    feet: int = 0
    moves: tuple[int, ...] = ()
    """For each Move Action, the feet that had been spent when it was taken."""
    diagonals: int = 0
    master: bool = False
    door: bool = False
    aided: tuple[str, ...] = ()


class Away(Struct, frozen=True):
    """The fighters who have gone to another scene, and whose places are kept (TURN-6)."""

    squares: dict[str, Square] = {}
    """Where each stood."""
    order: tuple[str, ...] = ()
    """The order as it was with them in it."""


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
    """Those skipped for Surprise in this round, who may yet get a late turn."""
    idle: bool = True
    """Every turn of this round has been skipped."""
    away: Away = Away()
    """`turn`, `done`, `owed` and `initiative` may go on naming these."""


class Game(Struct, frozen=True, kw_only=True, dict=True):
    options: Options
    board: Board
    creatures: dict[str, Creature] = {}
    combat: Combat | None = None
    prompt: Prompt | None = None
    stack: tuple[dict[str, Any], ...] = ()
    """The steps that a prompt has left unfinished, the next one last."""
    drawn: tuple[int, ...] = ()
    """The cards flipped since the last shuffle, by their places in the deck."""
    fog: Fog = Fog()
    memories: dict[str, Memory] | None = None
    """By side. None means that every side knows the whole map, as in a scenario file."""
