"""The whole state of one encounter."""

from typing import Literal

from msgspec import Struct

from rules.grid.board import Board
from rules.state.creature import Creature
from rules.state.fog import Fog, Memory
from rules.state.options import Options

PromptKind = Literal["opportunity", "brace", "yield", "overwatch_move", "charge_target"]


class Prompt(Struct, frozen=True):
    actor: str
    kind: PromptKind
    subject: str | None = None
    """The creature that the decision is about."""


class Combat(Struct, frozen=True, kw_only=True):
    order: tuple[str, ...]
    initiative: dict[str, int] = {}
    round: int = 1
    turn: str | None = None
    actions: int = 0
    """What the creature whose turn it is has left."""


class Game(Struct, frozen=True, kw_only=True, dict=True):
    options: Options
    board: Board
    creatures: dict[str, Creature] = {}
    combat: Combat | None = None
    prompt: Prompt | None = None
    fog: Fog = Fog()
    memories: dict[str, Memory] | None = None
    """By side. None means that every side knows the whole map, as in a scenario file."""
