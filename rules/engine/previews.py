"""What a question is answered with: what may be done, at what cost, and at what odds."""

from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from rules.engine.looks import Button
from rules.events import Edge, Modifier
from rules.grid.board import Square
from rules.refusal import Refusal
from rules.state.sheet import Mode

Aim = Literal["none", "path", "lane", "creature", "corner", "direction", "square", "door", "form"]


class Picks(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What else may be chosen for a feature, each under the command's key of a like name."""

    levels: tuple[int, ...] = ()
    """The slots that are left for it."""
    choices: tuple[str, ...] = ()
    targets: int = 1
    """The most, at the level that its command has."""
    targets_per_level: int = 0
    repeats: bool = False
    """One creature may be among its `targets` several times."""
    amount: int = 0
    """The most that may be spent on it, if its user picks how much."""
    attacks: int = 0
    """How many times it can still be used in this turn, as attacks of one action."""
    ritual: bool = False
    cost: str = ""
    """The system's own word for what it takes."""
    group: str = ""
    """A heading to list it under."""
    judged: Literal["full", "partly", "not"] = "full"


class ActionOffer(Struct, frozen=True, kw_only=True):
    """One button of the action bar. `command` lacks only what `aim` says must be picked."""

    command: dict[str, Any]
    button: Button
    label: str
    about: str
    rule: str | None
    actions: int
    feet: int = 0
    """Its price in feet of movement. Any `actions` are then the Move Action that pays for them."""
    master: bool = False
    bonus: bool = False
    """It takes the Bonus Action."""
    spends: dict[str, int] = {}
    """What it takes from the actor's pools, by their names."""
    left: int | None = None
    aim: Aim
    targets: tuple[str, ...] = ()
    """The creatures or doors for which it would be accepted."""
    harms: bool = False
    """It is bad for its target."""
    may_respond: bool = False
    """It can be readied as a response."""
    picks: Picks | UnsetType = UNSET
    refusal: Refusal | None = None


class Reach(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A node of the tree of cheapest paths. Of nodes on one square, the first is the cheapest."""

    at: Square
    parent: int
    """Its place in the list; -1 for a first step."""
    feet: int
    actions: int
    """The Move Actions that it would newly take."""
    difficult: bool = False
    pass_only: bool = False
    provokes: tuple[str, ...] = ()


class LaneCheck(Struct, frozen=True, kw_only=True):
    at: Square
    purpose: Literal["charge_turn", "charge_terrain"]
    dc: int
    modifier: int
    chance: float


class Lane(Struct, frozen=True, kw_only=True):
    target: str | None
    actions: int
    waypoints: tuple[Square, ...]
    path: tuple[Square, ...]
    feet: int
    checks: tuple[LaneCheck, ...]
    true_nearest: bool
    provokes: tuple[str, ...]
    chance: float
    """Of passing every turn and terrain check."""
    feet_left: int = 0
    """How much farther its Actions would carry it, as to a target that is named late."""


class AttackOffer(Struct, frozen=True, kw_only=True):
    target: str
    weapon: str
    modifiers: tuple[Modifier, ...] = ()
    dice: tuple[str, ...] | UnsetType = UNSET
    """Those that are added to the roll, in words: "Bless +1d4"."""
    edges: tuple[Edge, ...] = ()
    defences: tuple[Modifier, ...] = ()
    """Cover and the like; never the target's own AC."""
    chance: float | None = None
    """To hit, where the target's statistics are open to the asker."""
    refusal: Refusal | None = None


class SaveOffer(Struct, frozen=True):
    target: str
    ability: str
    dc: int
    chance: float | None
    """That the target fails, where its statistics are open to the asker."""


class AreaOffer(Struct, frozen=True, kw_only=True):
    squares: tuple[Square, ...]
    creatures: tuple[str, ...]
    edges: tuple[Edge, ...] = ()
    chance: float | None = None
    scatter: dict[str, tuple[Square, ...]] = {}
    """Where a miss may land, by `yellow`, `orange` and `red`."""


class Choice(Struct, frozen=True):
    """One button of a prompt. It sends an `answer` with this `accept` and `choice`."""

    label: str
    accept: bool
    choice: str | None = None


class PromptText(Struct, frozen=True, kw_only=True):
    """A prompt in words."""

    title: str
    text: str
    choices: tuple[Choice, ...]
    aim: Aim = "none"
    """What is picked on the board to accept it, in place of a button."""
    rule: str | None = None


@dataclass
class Findings:
    """What the actions add to a turn's preview as each is explored."""

    via: tuple[Square, ...]
    open_statistics: bool
    reach: tuple[Reach, ...] = ()
    lanes: list[Lane] = field(default_factory=list)
    attacks: list[AttackOffer] = field(default_factory=list)
    shared: dict[str, Any] = field(default_factory=dict)
    """Work that one action has done and another can reuse."""


class TurnPreview(Struct, frozen=True, kw_only=True, tag="turn"):
    actions: tuple[ActionOffer, ...]
    modes: tuple[Mode, ...]
    reach: tuple[Reach, ...]
    lanes: tuple[Lane, ...]
    attacks: tuple[AttackOffer, ...]


class Route(Struct, frozen=True):
    """The steps that a move would take."""

    path: tuple[Square, ...]
    feet: int


class Fall(Struct, frozen=True, kw_only=True):
    """What would follow a jump, or a push that succeeds."""

    creature: str
    at: Square
    feet: int
    dice: str
    prone: bool


class CommandPreview(Struct, frozen=True, kw_only=True, tag="command"):
    refusal: Refusal | None = None
    lane: Lane | None = None
    attack: AttackOffer | None = None
    area: AreaOffer | None = None
    saves: tuple[SaveOffer, ...] | UnsetType = UNSET
    about: str | UnsetType = UNSET
    """What it does, where that depends on what has been picked."""
    route: Route | UnsetType = UNSET
    falls: tuple[Fall, ...] = ()


class ZonePreview(Struct, frozen=True, kw_only=True, tag="zone"):
    squares: tuple[Square, ...]


Preview = TurnPreview | CommandPreview | ZonePreview
