"""What happened, in full, with a note of what each side saw of it at that moment."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from rules.grid.board import Point, Square
from rules.state.scale import Scale
from rules.state.sheet import Resistance, Size

How = Literal[
    "walk",
    "fly",
    "swim",
    "charge",
    "pushed",
    "dragged",
    "pivot",
    "back",
    "placed",
    "teleport",
    "jump",
]


class Modifier(Struct, frozen=True):
    source: str
    value: int
    rule: str | None = None


class Edge(Struct, frozen=True):
    """One cause of Advantage or Disadvantage."""

    kind: Literal["advantage", "disadvantage"]
    source: str
    rule: str | None = None


class Die(Struct, frozen=True):
    sides: int
    value: int
    kept: bool = True
    card: int | None = None
    """Where a card was flipped instead: its place in the unshuffled deck."""
    mark: Literal["success", "failure", "rerolled"] | UnsetType = UNSET
    """What a pool that counts made of it, or why it was not kept."""
    fudge: bool | UnsetType = UNSET
    """Its `value` is -1, 0 or 1."""


class Roll(Struct, frozen=True):
    dice: tuple[Die, ...]
    total: int
    modifiers: tuple[Modifier, ...] = ()
    edges: tuple[Edge, ...] = ()
    expression: str = ""


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The log stores each kind under its tag."""

    actor: str | None = None
    target: str | None = None
    rule: str | None = None


class Stepped(Event, frozen=True, kw_only=True, tag="stepped"):
    start: Square
    end: Square
    how: How
    feet: int = 0
    scale: Scale | None = None
    """The campaign's unit at the time, unless it was feet."""


class Declared(Event, frozen=True, kw_only=True, tag="declared"):
    """An action begins. `verb` follows the actor's name: "takes cover", "charges"."""

    action: str
    verb: str
    using: str | None = None
    ranged: bool = False
    private: bool = False
    """Only those who may know the actor's numbers are told."""
    concerns: tuple[str, ...] = ()
    """The creatures on which the GM is left to judge it."""
    damage_type: str = ""
    """The first that it may deal, for how it looks."""


class Reacted(Event, frozen=True, kw_only=True, tag="reacted"):
    """`actor` interrupts `target`."""

    kind: str


class Checked(Event, frozen=True, kw_only=True, tag="checked"):
    purpose: str
    roll: Roll
    against: int | None = None
    against_parts: tuple[Modifier, ...] = ()
    against_from: Literal["rules", "target", "gm"] = "rules"
    """Whose number it is: the rulebook's, `target`'s (AC, a contest, a power's DC), or a secret."""
    opposed: Roll | None = None
    success: bool | None = None
    critical: bool = False
    ability: str | None = None
    """For a check or a save that is called for by name."""
    secret: bool = False
    """Only the GM is told."""


class DamagePart(Struct, frozen=True, omit_defaults=True):
    damage_type: str
    amount: int
    resistance: Resistance | None = None
    """What has already changed `amount`."""


class Damaged(Event, frozen=True, kw_only=True, tag="damaged"):
    """`amount` is what was dealt, however little Health `target` had left."""

    amount: int
    roll: Roll | None = None
    parts: tuple[DamagePart, ...] = ()
    """By type, where any of it has one."""
    halved: bool = False
    """Only half of the roll counted, as after a save."""


class Healed(Event, frozen=True, kw_only=True, tag="healed"):
    amount: int
    roll: Roll | None = None


class Affected(Event, frozen=True, kw_only=True, tag="affected"):
    """`target` gains or loses a condition, or another effect."""

    condition: str
    on: bool
    secret: bool = False
    """Other sides are not told."""


class Halted(Event, frozen=True, kw_only=True, tag="halted"):
    """What `actor` was doing ends early. `reason` is a sentence that names nobody."""

    reason: str


class Swung(Event, frozen=True, kw_only=True, tag="swung"):
    """A door opens or closes."""

    door: str
    at: Point
    open: bool


class Scattered(Event, frozen=True, kw_only=True, tag="scattered"):
    zone: Literal["yellow", "orange", "red"]
    direction: str
    distance_roll: Roll
    direction_roll: Roll


class Burst(Event, frozen=True, kw_only=True, tag="burst"):
    using: str
    squares: tuple[Square, ...]
    shape: str = ""
    damage_type: str = ""
    """These two are for how it looks."""


class Began(Event, frozen=True, kw_only=True, tag="began"):
    what: Literal["combat", "round", "turn"]
    round: int


class Ended(Event, frozen=True, kw_only=True, tag="ended"):
    """The combat is over."""


class Overruled(Event, frozen=True, kw_only=True, tag="overruled"):
    """The GM did something to `target`, or to the table.

    `what` is safe for anyone who sees the target ("sets the Health of"); `detail` is not ("to 12").
    """

    what: str
    detail: str = ""
    secret: bool = False
    """Only the GM is told."""


class Sprung(Event, frozen=True, kw_only=True, tag="sprung"):
    """`actor` has to do with the region called `name`."""

    what: Literal["sets off", "enters", "finds", "waits", "goes on"]
    name: str
    secret: bool = False
    """Only the GM is told."""


class Recited(Event, frozen=True, kw_only=True, tag="recited"):
    """A region's text, for whoever sees `actor` enter it."""

    text: str


class Led(Event, frozen=True, kw_only=True, tag="led"):
    """The region called `name` leads `actor` to another scene. The host is to move it there."""

    name: str
    scene: str
    at: Square | None = None


class Faded(Event, frozen=True, kw_only=True, tag="faded"):
    """The zone called `name` is gone."""

    name: str


AnyEvent = (
    Stepped
    | Declared
    | Reacted
    | Checked
    | Damaged
    | Healed
    | Affected
    | Halted
    | Swung
    | Scattered
    | Burst
    | Began
    | Ended
    | Overruled
    | Sprung
    | Recited
    | Led
    | Faded
)


class Figure(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A creature as it stood when an event happened, so that the event reads without the game."""

    id: str
    name: str
    side: str
    at: Square
    alias: str = ""
    portrait: str = ""
    size: Size = "medium"
    span: tuple[int, int] = (1, 1)
    owner: int | None = None
    seen_by: tuple[str, ...] = ()
    """The sides that knew of it, its own among them unless the GM has hidden it."""


class Witnessed(Struct, frozen=True, kw_only=True, omit_defaults=True, tag="witnessed"):
    event: AnyEvent
    actor: Figure | None = None
    target: Figure | None = None
    start_seen_by: tuple[str, ...] = ()
    """For a step: the sides that knew of the mover before it."""
    door_seen_by: tuple[str, ...] = ()
    squares_seen_by: dict[str, tuple[Square, ...]] = {}
    """For a burst: the part of it that each side saw. For a zone: the sides that knew of it."""
