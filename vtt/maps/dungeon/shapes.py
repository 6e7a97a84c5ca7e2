"""The parts of a dungeon's file that are used. Coordinates are in squares, and may be negative."""

from enum import IntEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from vtt.maps.lenient import Number

Whole = Annotated[int, Meta(ge=-(10**9), le=10**9)]
Length = Annotated[int, Meta(ge=1, le=10**9)]
Text = Annotated[str, Meta(max_length=3900)]
"""It leaves room in a note for a number or a heading."""


class Way(IntEnum):
    """A door's `type`."""

    OPENING = 0
    DOOR = 1
    ARCHWAY = 2
    ENTRANCE = 3
    PORTCULLIS = 4
    LOCKED = 5
    SECRET = 6
    BARRED = 7
    STAIRS_DOWN = 8
    STEPS = 9


class Rect(Struct, frozen=True):
    x: Whole
    y: Whole
    w: Length
    h: Length
    rotunda: bool = False


class Direction(Struct, frozen=True):
    x: Literal[-1, 0, 1]
    y: Literal[-1, 0, 1]

    def __post_init__(self) -> None:
        if abs(self.x) + abs(self.y) != 1:
            raise ValueError("must point north, south, east or west")


class Door(Struct, frozen=True):
    """A whole square. `dir` is the way through it, leading away from the entrance."""

    x: Whole
    y: Whole
    dir: Direction
    type: Annotated[int, Meta(ge=0, le=9)] = Way.DOOR.value


class Place(Struct, frozen=True):
    x: Number
    y: Number


class Remark(Struct, frozen=True):
    text: Text
    pos: Place
    ref: Annotated[str, Meta(max_length=20)] | Whole | None = None


class Dungeon(Struct, frozen=True, kw_only=True):
    title: str | None = None
    story: Text | None = None
    rects: Annotated[list[Rect], Meta(min_length=1, max_length=10_000)]
    doors: Annotated[list[Door], Meta(max_length=5_000)]
    notes: list[Remark] | None = None
    columns: Annotated[list[Place], Meta(max_length=2_000)] | None = None
    water: Annotated[list[Place], Meta(max_length=90_000)] | None = None
