"""The ground that a fight is played on."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Square = tuple[int, int]
"""A cell's column and row, whatever its shape."""
Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
Point = tuple[Coordinate, Coordinate]
Height = Annotated[int, Meta(ge=-500, le=500, multiple_of=5)]
_Half = Annotated[float, Meta(ge=-0.5, le=0.5)]
Offset = tuple[_Half, _Half]
"""From the middle of a cell to a point within it."""
Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$", max_length=7)]
WallKind = Literal["wall", "door", "window", "curtain", "low"]
DoorState = Literal["open", "closed", "locked"]
GridKind = Literal["squares", "hex-rows", "hex-columns", "none"]
Terrain = Literal[".", "~", "w", "o", "s", "_", "#"]


class Wall(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A segment between two points, in squares. Only a door uses `state` and `secret`."""

    start: Point = field(name="from")
    end: Point = field(name="to")
    kind: WallKind = "wall"
    id: Annotated[str, Meta(max_length=80)] = ""
    state: DoorState = "closed"
    secret: bool = False


class Light(Struct, frozen=True, forbid_unknown_fields=True):
    at: Point
    feet: Annotated[float, Meta(gt=0, le=2500)]

    colour: Colour = "#ffd9a0"


Words = Annotated[str, Meta(min_length=1, max_length=80)]
Extent = Annotated[float, Meta(ge=0.1, le=40)]


class Loot(Struct, frozen=True, forbid_unknown_fields=True):
    name: Words
    count: Annotated[int, Meta(ge=1, le=1_000_000)] = 1


class Thing(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Furniture, a cart, a chest, a roof. `at` is its middle, and `size` is in cells."""

    id: Annotated[str, Meta(max_length=80)] = ""
    name: Words
    at: Point
    look: Annotated[str, Meta(pattern=r"^(icon:[a-z-]{1,30}|upload:[0-9a-f]{24})(?![\s\S])")] = (
        "icon:crate"
    )
    size: tuple[Extent, Extent] = (1.0, 1.0)
    turn: Annotated[float, Meta(ge=0, lt=360)] = 0.0
    """In degrees, clockwise."""
    layer: Annotated[int, Meta(ge=-1000, le=1000)] = 0
    """A higher one is drawn on top."""
    roof: bool = False
    """It is drawn over creatures, and neither blocks nor gives cover."""
    blocks: bool = False
    cover: bool = False
    light: Annotated[float, Meta(ge=0, le=2500)] = 0.0
    """How many feet its light reaches."""
    motion: Literal["none", "spin", "pulse", "flicker"] = "none"
    hidden: bool = False
    """Only the GM sees it, and it does nothing."""
    loot: Annotated[tuple[Loot, ...], Meta(max_length=50)] | None = None
    """None for a thing that cannot be opened."""


class Board(Struct, frozen=True, dict=True, weakref=True):
    """`terrain` holds a row of GRID-4 letters for each y. Smoke lies over it, so is kept apart."""

    width: int
    height: int
    terrain: tuple[str, ...]
    smoke: frozenset[Square] = frozenset()
    walls: dict[str, Wall] = {}
    lights: dict[str, Light] = {}
    dark: bool = False
    grid: GridKind = "squares"
    grid_lines: bool = True
    """Whether the grid is drawn."""
    heights: dict[str, Height] = {}
    """By "x,y", the ground's height in feet wherever it is not 0."""
    things: dict[str, Thing] = {}

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height
