"""Everything on a campaign's table. The log stores changes to this, and nothing else holds it."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr

from rules import Game
from rules.host import (
    PARTY,
    BaseOptions,
    Colour,
    Creature,
    Name,
    Point,
    Spent,
    Square,
    System,
    default_system,
    system_named,
)
from vtt.maps.placement import Frame, Placement
from vtt.site.limits import SEATS
from vtt.table.autoplay import Autoplay
from vtt.table.soundtrack import Ambience, PlacedSound, Soundtrack
from vtt.table.staging import Exhibit, Pin, Portraits, Still, Weather

FORMAT = 2
"""The version of the stored form of this state, its changes and its events. See `upgrades`."""
UPLOADED = "upload:"
"""How a portrait that is an upload begins; its id follows."""

if TYPE_CHECKING:
    StoredOptions = BaseOptions
    StoredCreature = Creature
else:
    StoredOptions = StoredCreature = Any

Seq = Annotated[int, Meta(ge=0, lt=2**53)]
SeatNumber = Annotated[int, Meta(ge=1, le=SEATS)]
Text = Annotated[str, Meta(max_length=4000)]

MOST_CHARACTERS = 200
MOST_GEAR = 200
MOST_COINS = 20
MOST_OF_A_THING = 1_000_000_000
NOTES_LENGTH = 20_000
Count = Annotated[int, Meta(ge=0, le=MOST_OF_A_THING)]
Money = Annotated[dict[Name, Count], Meta(max_length=MOST_COINS)]
Notes = Annotated[str, Meta(max_length=NOTES_LENGTH)]
ItemNote = Annotated[str, Meta(max_length=500)]


class Note(Struct, frozen=True, forbid_unknown_fields=True):
    """A pin on the map that only the GM sees."""

    at: Point
    text: Text


class Drawing(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A freehand line, a label at its one point, or a template from its first point to its last."""

    shape: Literal["freehand", "label", "burst", "cone", "line"]
    points: Annotated[tuple[Point, ...], Meta(min_length=1, max_length=2000)]
    colour: Colour = "#f2c14e"
    text: Annotated[str, Meta(max_length=80)] = ""


class Mark(Struct, frozen=True):
    drawing: Drawing
    seat: int
    side: str | None
    """The side that sees it; None for the GM's, which everybody sees."""


class Scene(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    game: Game
    serial: int = 0
    picture: Placement | None = None
    frame: Frame | None = None
    """Where an imported map's picture belongs. None means over the whole board."""
    revision: int = 0
    """Counts changes to the picture and its grid, so that browsers drop their tiles."""
    notes: dict[str, Note] = {}
    marks: dict[str, Mark] = {}
    open_portals: tuple[str, ...] = ()
    """Imported walls that may be windows or open doors: the file cannot say which."""
    deleted: bool = False
    last_showing: int = 0
    """The table's `showing` when the players last left it."""
    unexplored: bool = False
    """A copy that has yet to be shown. Whatever is seen in it until then is forgotten."""
    ambience: Ambience | None = None
    sounds: dict[str, PlacedSound] = {}
    still: Still | None = None
    portraits: Portraits = ()
    pins: dict[str, Pin] = {}
    weather: Weather | None = None


class Handout(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(min_length=1, max_length=80)]
    markdown: Annotated[str, Meta(max_length=50_000)] = ""
    picture: Annotated[str, Meta(max_length=80)] | None = None
    seats: tuple[int, ...] = ()


MOST_PICTURES = 2000


class Picture(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """An upload in the GM's library. A folder exists for as long as a picture names it."""

    name: Name
    folder: Annotated[str, Meta(max_length=80)] = ""


class Item(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    count: Count = 1
    note: ItemNote = ""


class Proposal(Struct, frozen=True):
    """A sheet that waits for the GM's approval, and the one that it was made from."""

    seq: int
    base: dict[str, Any]
    sheet: dict[str, Any]


class Character(Struct, frozen=True, kw_only=True):
    """It belongs to the campaign. Its tokens name it, and dispatch keeps them all alike."""

    system: str
    creature: StoredCreature
    """Its sheet, player, Health, effects and pools, as `carried` gives them."""
    gear: dict[str, Item] = {}
    money: dict[str, int] = {}
    notes: dict[int, str] = {}
    """By the seat that played it when they were written, or 0, so that no later one reads them."""
    approved: bool = True
    """If not, it is new and cannot be played yet."""
    proposal: Proposal | None = None
    declined: bool = False
    """The GM declined its last proposal."""

    def __post_init__(self) -> None:
        """Gives a creature that has just been decoded the type of its system."""
        stored: Any = self.creature
        if type(stored) is dict:
            force_setattr(self, "creature", msgspec.convert(stored, self.field_types()["creature"]))

    def field_types(self) -> dict[str, Any]:
        return {"creature": system_named(self.system).creature}


class Settings(Struct, frozen=True, kw_only=True):
    open_statistics: bool = False
    players_edit_sheets: bool = False
    approve_changes: bool = False
    """A player's new character, or change to a character's sheet, waits for the GM."""
    turn_seconds: int | None = None
    paused: bool = False
    tutorial: bool = False
    wait_for_gm: bool = False
    """While no GM is at the table, the board is paused for players."""


class Spectating(Struct, frozen=True, kw_only=True):
    side: str | None = PARTY
    """Whose view spectators get; None for everything."""
    delay: int = 0
    chat: bool = True


class Change(Struct, frozen=True, kw_only=True):
    """What an undo would take back, or a redo restore, in words for the GM alone."""

    seq: int
    """The entry that first made it. Of a turn that the table played, the first of its entries."""
    text: str
    """It completes "Undo …"."""
    scene: str | None
    """Where it shows; None for a change to the campaign as a whole."""


class Cue(Struct, frozen=True, kw_only=True):
    """The `seq` at which a scene's present turn (or time outside combat) and prompt began."""

    turn: int = 0
    prompt: int = 0


class LastMove(Struct, frozen=True, kw_only=True):
    """A player's move that can still be taken back, and how its creature stood before it."""

    seq: int
    actor: str
    start: Square
    actions: int
    spent: Spent
    altitude: int = 0


class Group(Struct, frozen=True):
    """A scene other than the one shown, and the players who have a creature to play in it."""

    scene: str
    seats: tuple[int, ...]


class Place(Struct, frozen=True, kw_only=True):
    """Where a seat is looking."""

    scene: str | None = None
    """None is the one shown."""
    visit: int = 0
    """Counts the times that it has changed, which tells the seat nothing of anybody else."""
    since: int = 0


class Split(Struct, frozen=True, kw_only=True):
    """A party in several scenes: see `whereabouts`. Undo passes over all of it but `groups`."""

    groups: tuple[Group, ...] = ()
    places: dict[int, Place] = {}
    """Of each seat that has ever been apart."""
    turn_ends: dict[str, float] = {}
    last_moves: dict[str, dict[str, LastMove]] = {}
    """These two are the table's fields of the same names, for each of the groups' scenes."""


class Table(Struct, frozen=True, kw_only=True):
    system: str = field(default_factory=default_system)
    """The game that the campaign plays. It never changes."""
    options: StoredOptions = field(default_factory=dict)  # type: ignore[assignment]
    settings: Settings = Settings()
    spectating: Spectating = Spectating()
    scenes: dict[str, Scene] = {}
    shown: str | None = None
    showing: int = 0
    """Counts scenes shown. Players get this for an id, since it tells nothing of other scenes."""
    sides: dict[int, str] = {}
    """The side of each seat that has been given a creature."""
    characters: dict[str, Character] = {}
    handouts: dict[str, Handout] = {}
    pictures: dict[str, Picture] = {}
    """The library, by upload."""
    published: tuple[tuple[int, int], ...] = ()
    """The first and last `seq` of each fight that anybody may replay with nothing hidden."""
    portraits_seen: dict[str, frozenset[str]] = {}
    """By side, the uploaded portraits that its log shows, of creatures perhaps long out of view."""
    aired: int = 0
    """How far spectators had got when their delay last changed. They never go back from there."""
    turn_ends: float | None = None
    undo: int | None = None
    """The `seq` that an undo takes back."""
    redo: int | None = None
    """The `seq` of the undo that a redo takes back."""
    to_undo: Change | None = None
    to_redo: Change | None = None
    """These two describe `undo` and `redo`, except where release 1.0.0 wrote the entry."""
    cues: dict[str, Cue] = {}
    """By scene."""
    last_moves: dict[str, LastMove] = {}
    """By side."""
    split: Split = Split()
    soundtrack: Soundtrack = Soundtrack()
    exhibit: Exhibit | None = None
    autoplay: Autoplay = Autoplay()
    voices: tuple[str, ...] = ()
    """The uploaded portraits that somebody has spoken as."""
    muted: tuple[int, ...] = ()
    """The seats that may not talk or draw."""

    def __post_init__(self) -> None:
        """Gives options that have just been decoded the type of their system."""
        stored: Any = self.options
        if type(stored) is dict:
            force_setattr(self, "options", msgspec.convert(stored, self.rules.options))

    def field_types(self) -> dict[str, Any]:
        """The types of the fields that depend on the system."""
        return {"options": self.rules.options}

    @property
    def rules(self) -> System:
        return system_named(self.system)

    def scene(self, wanted: str | None = None) -> Scene | None:
        """The scene with this id, or with none the one that is shown."""
        scene = self.scenes.get(wanted or self.shown or "")
        return None if scene is None or scene.deleted else scene

    def side_kept_by(self, seat: int) -> str:
        """The seat's side, for as long as it has a creature of that side in some scene."""
        side = self.sides.get(seat, PARTY)
        return side if side == PARTY or side in self.sides_played_by(seat) else PARTY

    def sides_played_by(self, seat: int) -> Counter[str]:
        """How many creatures of each side the seat has, in all scenes."""
        return Counter(
            creature.side
            for scene in self.scenes.values()
            if not scene.deleted
            for creature in scene.game.creatures.values()
            if creature.owner == seat
        )

    def needs_a_gm(self) -> bool:
        """Whether the board is paused while no GM is at the table."""
        return self.settings.wait_for_gm and not self.autoplay.no_gm

    def watched_sides(self) -> tuple[str, ...]:
        """The sides through whose eyes a player or a spectator may be looking."""
        return tuple(sorted({PARTY, self.spectating.side or PARTY, *self.sides.values()}))
