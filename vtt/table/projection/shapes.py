"""All that a viewer can ever be sent about a table. What has no field here cannot leak."""

from typing import Any, Literal

from msgspec import Struct, field

from rules.host import (
    BaseOptions,
    BaseSheet,
    Die,
    DoorState,
    Edge,
    FogMode,
    GridKind,
    Light,
    Loot,
    Mask,
    Modifier,
    Murk,
    Point,
    PromptText,
    Refill,
    Region,
    Scale,
    Size,
    Square,
    Thing,
    Until,
    WallKind,
)
from vtt.table.autoplay import Pace
from vtt.table.projection.sound import GmSoundView, SoundView
from vtt.table.projection.stage import GmStageView, PictureView, StageView
from vtt.table.state import Change, Drawing, Note, Picture, Settings, Spectating

Wounds = Literal["unhurt", "hurt", "bloodied", "down", "dead"]


class EffectView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    rounds: int | None = None
    """How many are left to run. This and the rest go only with a creature's numbers."""
    until: Until = "removed"
    about: str = ""
    """What it adjusts, in words."""
    secret: bool = False


class PoolView(Struct, frozen=True, kw_only=True):
    name: str
    left: int
    most: int
    refill: Refill


class CallView(Struct, frozen=True, kw_only=True):
    """A `check` command with these keys answers it."""

    ability: str
    kind: Literal["check", "save"]


class CreatureView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    side: str
    at: Square
    span: tuple[int, int]
    size: Size
    portrait: str
    conditions: tuple[str, ...]
    wounds: Wounds
    offset: tuple[float, float] | None = None
    """With no grid, how far its token rests from the middle of its squares."""
    owner: int | None = None
    altitude: int = 0
    torch: int = 0
    health: int | None = None
    sheet: BaseSheet | None = None
    public: dict[str, Any] = {}
    """The fields of its sheet that its system lets anybody know."""
    effects: tuple[EffectView, ...] = ()
    pools: tuple[PoolView, ...] = ()
    calls: tuple[CallView, ...] = ()
    death_turns: int | None = None
    counts: dict[str, int] = {}
    """Those of its system's own counts that are not zero, such as temporary Hit Points."""
    details: dict[str, str] = {}
    """By condition, what follows its name, such as its level; and other figures, by label."""
    has_reaction: bool | None = None
    initiative: int | None = None
    watch: str | None = None
    """Its Overwatch as a sentence, for its own side and the GM."""
    called: bool = False
    """Its Overwatch waits for the GM's word."""
    hidden: bool = False
    seen_by: tuple[str, ...] | None = None
    """For the GM: the players' sides that know of it."""
    walled_in: bool = False
    """For the GM: walls close round it, with no door."""


class GlowView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Outlines of how far a creature's light and darkvision reach, from its middle, walls aside."""

    torch: tuple[Point, ...] = ()
    darkvision: tuple[Point, ...] = ()


class WallView(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """The GM gets whole walls with ids. Others get explored pieces, and ids on doors alone."""

    start: Point = field(name="from")
    end: Point = field(name="to")
    kind: WallKind
    id: str | None = None
    state: DoorState | None = None
    secret: bool = False


class LootView(Struct, frozen=True, kw_only=True):
    items: tuple[Loot, ...]
    beside: tuple[str, ...]
    """The audience's creatures that are next to it."""


class SceneView(Struct, frozen=True, kw_only=True):
    key: str
    """Changes when the board is another one. For the GM it is the scene's id."""
    size: tuple[int, int]
    dark: bool
    grid: GridKind
    grid_lines: bool
    picture: PictureView | None


class FogView(Struct, frozen=True, kw_only=True):
    mode: FogMode
    explored: Mask | None
    """What the viewer may see of the map, or None for all of it."""
    visible: bytes | None
    """The squares in sight now, one bit each, row by row with no padding, zlib-packed."""


class PromptView(Struct, frozen=True, kw_only=True):
    actor: str
    kind: str
    subject: str | None
    question: PromptText


class MarkView(Struct, frozen=True, kw_only=True):
    drawing: Drawing
    seat: int


class RegionView(Struct, frozen=True, kw_only=True):
    """A region that is plain to see, or has been found or sprung. What it does is not told."""

    name: str
    cells: tuple[Square, ...]


class ZoneView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A lasting area, as much of it as is known. Who made it and what it does are not told."""

    name: str
    cells: tuple[Square, ...]
    colour: str
    difficult: bool = False
    murk: Murk | None = None
    light: Light | None = None
    id: str | None = None
    """For the GM, to remove it by."""


class SceneSummary(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    size: tuple[int, int]
    creatures: int
    has_picture: bool
    revision: int
    open_portals: int
    deleted: bool
    heroes: int = 0
    """Living creatures that are of the party or have a player."""
    last_showing: int = 0
    still: bool = False


Awaited = Literal["turn", "prompt"]


class GroupView(Struct, frozen=True, kw_only=True):
    """One of the scenes that a split party is in."""

    scene: str
    seats: tuple[int, ...]
    """The players who have a creature to play there."""
    heroes: dict[str, str]
    """The names of the living, by id."""
    awaited: Awaited | None
    """What waits there for the GM."""
    followed: bool
    """Spectators are shown it."""


class ElsewhereView(Struct, frozen=True, kw_only=True):
    """Another scene that a player may go to, by a `turn_to` command with this `target`."""

    target: str | None
    names: tuple[str, ...]
    """Of the player's creatures there."""
    awaited: Awaited | None


class AutoplayView(Struct, frozen=True, kw_only=True):
    creatures: tuple[str, ...]
    """Those that the table plays: all for the GM, and otherwise those of the viewer's side."""
    sides: tuple[str, ...]
    no_gm: bool
    pace: Pace | None
    """This and `paused` are only for those who may set them."""
    paused: bool


class GmView(Struct, frozen=True, kw_only=True):
    scenes: tuple[SceneSummary, ...]
    shown: str | None
    notes: dict[str, Note]
    party_explored: Mask | None
    """What the party may see of this scene, so that the GM can draw its fog."""
    covered: Mask
    can_undo: bool
    can_redo: bool
    to_undo: Change | None
    to_redo: Change | None
    proposals: int = 0
    """How many characters wait for approval."""
    groups: tuple[GroupView, ...] = ()
    pictures: dict[str, Picture] = {}
    regions: dict[str, Region] = {}
    sound: GmSoundView
    stage: GmStageView
    muted: tuple[int, ...] = ()


class View(Struct, frozen=True, kw_only=True):
    side: str | None
    """Whose knowledge this is; None where nothing is hidden."""
    system: str
    options: BaseOptions
    actions_per_turn: int
    """How many Actions a turn has, whether or not that is among the `options`."""
    settings: Settings
    spectating: Spectating
    scene: SceneView | None = None
    """Of a picture scene, only the GM has this, and nobody has the board."""
    round: int | None = None
    turn: str | None = None
    order: tuple[str, ...] = ()
    actions: int | None = None
    bonus: bool | None = None
    """Whether the turn's Bonus Action is left, in a system that has one."""
    feet: int | None = None
    turn_ends: float | None = None
    prompt: PromptView | None = None
    gm_acting: bool = False
    """The turn or the prompt belongs to a creature that the viewer does not know of."""
    take_back: str | None = None
    """The creature of this side whose last move its player may still take back."""
    creatures: dict[str, CreatureView] = {}
    walls: tuple[WallView, ...] = ()
    terrain: dict[str, str] = {}
    """By "x,y", each known square that is not open ground: its letter, then `s` under smoke."""
    heights: dict[str, int] = {}
    """By "x,y", the known ground's height in feet wherever it is not 0."""
    lights: dict[str, Light] = {}
    things: dict[str, Thing] = {}
    """As last seen. A side is not sent what they hold, but only an empty `loot`."""
    loot: dict[str, LootView] = {}
    """By thing, for those that one of the audience's creatures is next to."""
    glows: dict[str, GlowView] = {}
    regions: tuple[RegionView, ...] = ()
    """The GM has them whole, in `gm`, instead."""
    zones: tuple[ZoneView, ...] = ()
    fog: FogView | None = None
    marks: dict[str, MarkView] = {}
    elsewhere: tuple[ElsewhereView, ...] = ()
    sound: SoundView | None = None
    stage: StageView | None = None
    autoplay: AutoplayView | None = None
    """None in a system whose creatures cannot play themselves."""
    gm: GmView | None = None


def in_earshot(view: View) -> set[str]:
    """The sounds on the map that are heard."""
    return set(view.sound.nearby if view.sound else ())


class FigureView(Struct, frozen=True, kw_only=True):
    """Enough to draw a creature that may be in no view, having only crossed a doorway."""

    id: str
    name: str
    side: str
    at: Square
    span: tuple[int, int]
    size: Size
    portrait: str


class RollView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Numbers that would give away a sheet are left out."""

    dice: tuple[Die, ...]
    expression: str = ""
    modifiers: tuple[Modifier, ...] = ()
    edges: tuple[Edge, ...] = ()
    total: int | None = None


class SpeechView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a line of chat has besides its words."""

    html: str | None = None
    """Its Markdown, if it has any, with all else escaped."""
    portrait: str | None = None
    """Given when it is spoken as somebody, who is then the `speaker`."""
    player: str | None = None
    """The player who speaks as that somebody."""
    token: str | None = None
    """The creature that speaks, if it is in view."""
    emote: bool = False
    rolls: tuple[RollView, ...] = ()


class EventView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One line of the log. `text` says it all; the rest is for drawing it."""

    type: Literal[
        "move",
        "vanish",
        "action",
        "reaction",
        "check",
        "damage",
        "healing",
        "condition",
        "halt",
        "door",
        "scatter",
        "burst",
        "combat",
        "round",
        "turn",
        "combat_end",
        "gm",
        "chat",
        "roll",
        "handout",
    ]
    text: str
    rule: str | None = None
    actor: FigureView | None = None
    target: FigureView | None = None
    kind: str | None = None
    """How it moved, which action, reaction or condition, a check's purpose, a chat's channel."""
    path: tuple[Square, ...] = ()
    """For a move, each place where the mover was seen, in order."""
    squares: tuple[Square, ...] = ()
    ranged: bool = False
    shape: str | None = None
    damage_type: str | None = None
    """These two say how an attack, a burst or a wound looks."""
    roll: RollView | None = None
    opposed: RollView | None = None
    against: int | None = None
    against_parts: tuple[Modifier, ...] = ()
    success: bool | None = None
    critical: bool = False
    amount: int | None = None
    """Damage, healing, feet moved, or the round's number."""
    concerns: tuple[str, ...] = ()
    """For the GM: the creatures on which the rules have left something to be judged."""
    reverts: tuple[int, ...] = ()
    """The entries of the viewer's log that it takes back. A redo takes back its undo."""
    speaker: str | None = None
    speech: SpeechView | None = None
    scale: Scale | None = None
    """For a move, the campaign's unit unless it is feet. `amount` is still 5 to a square."""


class LogEntry(Struct, frozen=True, kw_only=True):
    seq: int
    events: tuple[EventView, ...]


class HandoutView(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str
    html: str
    picture: str | None
    markdown: str | None = None
    seats: tuple[int, ...] | None = None
